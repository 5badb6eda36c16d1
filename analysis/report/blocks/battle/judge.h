// Intervals that hold for many figures at once, and what they allow to be said. The methods are in
// docs/statistics.md, under "Corrected intervals".
#pragma once

#include "analysis/report/blocks/battle/pairings.h"

// A measure of battles, by its name.
Estimate battle_estimate(const Tally *tally, const char *measure, Stage stage);

// Bits for types of troops.
typedef struct {
    uint64_t by, lost;
} Killing;

#define ANY_TYPE UINT64_MAX

// Elements destroyed a battle, BEFORE and AFTER.
double kills_rate(const GArray *pairings, Killing killing, Stage stage);

// The change in that. Tallies keep no spread of kills, so it is taken from the differences between
// pairings, and the interval is infinite if only one pairing had any.
Estimate kills_change(const GArray *pairings, Killing killing, int tests);

typedef enum {
    SHIFT_LOSES,
    SHIFT_GAINS,
    SHIFT_UNSURE,
    SHIFT_SMALL,
    SHIFT_IDLE,    // the rule came into play, and no battle went differently
    SHIFT_UNTRIED, // a draft left out the pairings in which it can arise
    SHIFT_NEVER,
    SHIFT_COUNT
} Shift;

extern const char *const SHIFT_WORDS[];

// The key `margin`, as a share of 1: the most that a change can be and still be no real difference.
bool margin_read(const Node *map, double *margin, GError **error);

// A change is small if its whole interval is within `margin`, whether or not that holds 0.
Shift shift_of(Estimate change, double margin);

// The same for a rule, which came into play `arose` times and altered so many battles.
Shift shift_of_rule(Estimate change, double margin, uint64_t arose, uint64_t altered);

static inline bool shift_has_figure(Shift shift) {
    return shift < SHIFT_IDLE;
}

// How often a patch came into play, if the engine counts it.
static inline bool patch_is_counted(const Patch *patch) {
    return patch->number > 0 && patch->number < RULE_NUMBERS;
}
static inline uint64_t patch_arose(const Patch *patch, const Tally *tally, Stage stage) {
    return patch_is_counted(patch) ? battle_counts(tally, stage)->arose[patch->number] : 0;
}
