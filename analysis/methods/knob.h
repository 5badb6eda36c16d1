// A number of the rules, and the values to try for it.
#pragma once

#include "sim/base/arena.h"
#include "sim/rules/choice.h"
#include "sim/rules/rules.h"

typedef struct {
    const char *path;
    const char *words; // for readers, as say_number_at gives them
    Place place;
    GPtrArray *values; // as plain numbers in text, rising
    double now;        // under the rules in force; 0 if they give none
} Knob;

// `values` are ranges or single numbers. The rules are those of the choice.
bool knob_read(Arena *arena, const RuleChoice *choice, const Rules *rules, const char *path,
               const char *const *values, Place place, Knob *knob, GError **error);

// How many settings an array of Knob has in all, or an error if a path is there twice.
bool knobs_count(const GArray *knobs, double *count, GError **error);

// One of those settings, as a change for each knob. The last knob turns fastest.
Change *knobs_setting(Arena *arena, const GArray *knobs, size_t index);

// "3, 100": one setting's values or, with `paths`, what they are of.
const char *knobs_words(Arena *arena, const GArray *knobs, size_t index, bool paths);
