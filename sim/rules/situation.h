// A side, and all that a rule can ask about it at one moment.
#pragma once

#include "sim/rules/catalogue.h"

enum { MAX_RANKS = 8, MAX_FLAGS = 24 };

typedef enum { GOING_GOOD, GOING_ROUGH, GOING_DIFFICULT, GOING_COUNT } Going;
typedef enum { STANCE_DEFAULT, STANCE_HOLD, STANCE_SHOOT, STANCE_ADVANCE, STANCE_STALK } Stance;

// The flags that engines set or read themselves. Rule files may add more after them.
typedef enum {
    FLAG_GENERAL,
    FLAG_OVERLAPS,
    FLAG_FLANKED,
    FLAG_TURNED,
    FLAG_AIDED,
    KNOWN_FLAG_COUNT
} KnownFlag;

extern const char *const GOING_WORDS[];
extern const char *const STANCE_WORDS[];

// A column of elements, from front to back.
typedef struct {
    uint8_t depth;
    uint8_t troops[MAX_RANKS];
    uint8_t drills[MAX_RANKS];
    uint8_t flags[MAX_FLAGS];
    uint8_t stance;
} Side;

typedef enum {
    IN_CLOSE_COMBAT = 1 << 0,
    SHOOTING = 1 << 1,
    SHOT_AT = 1 << 2,
    IN_OWN_BOUND = 1 << 3,
    MOVED = 1 << 4,              // this bound; a pursuit does not count
    MOVED_INTO_CONTACT = 1 << 5, // likewise
    SUPPORTED = 1 << 6,          // its second rank gives rear support
} Fact;

typedef struct {
    const Side *side;
    Going going;
    unsigned facts;
    int ranks_skipped; // "behind" is the second rank, or this many further back
} Situation;
