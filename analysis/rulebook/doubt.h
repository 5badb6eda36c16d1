// What a look in the rulebook would settle.
#pragma once

#include "sim/rules/rules.h"

// A reading, or an unchecked entry. A reading that only gives one number another value has both.
typedef struct {
    const Patch *reading;
    const Entry *entry; // a number or a condition of the base rules
} Doubt;

static inline bool doubts_are_same(Doubt a, Doubt b) {
    return a.entry ? a.entry == b.entry : a.reading == b.reading;
}

// What follows from one answer other than ours.
typedef struct {
    const char *value; // of the entry: a number, or "never"; NULL if there is only a reading
    const char *words; // full sentences
} Consequence;

// A question that is worth looking up.
typedef struct {
    Doubt doubt;
    GArray *consequences;
} Lookup;
