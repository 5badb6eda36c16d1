// The one number taken from a play's trials: a metric, such as "mean_bounds", or a sum of outcomes,
// such as "a_destroyed", "a_wins - b_wins" or "a_wins of decided".
#pragma once

#include "sim/run/play.h"

typedef struct {
    const Metric *metric; // NULL for a sum of outcomes
    int figure;           // of that metric
    // A sum is each outcome's share times its weight, over the sum of the shares that are counted.
    double weights[MAX_OUTCOMES];
    bool counted[MAX_OUTCOMES];
    bool as_counted; // as in Metric
    bool is_signed;  // it takes one share from another, so it is given in points
    const char *key, *words;
} Measure;

// The scenario names the items of arrays, as in "by_army swiss" or just "swiss".
bool measure_read(Arena *arena, const Scenario *scenario, const char *text, Measure *measure,
                  GError **error);

// The same for a text that the program gives, and that names no item.
Measure measure_named(Arena *arena, const Play *play, const char *text);

Measure measure_of_outcome(const Play *play, int outcome);

// A's wins, and half of what neither side wins.
Measure measure_of_score(const Play *play);

Measure measure_of_figure(Arena *arena, const Play *play, int figure);

// The measures that are given of every run, as an array: its figures, but for arrays and extras.
GArray *measures_shown(Arena *arena, const Play *play);

static inline Unit measure_unit(const Measure *measure) {
    return measure->metric ? measure->metric->unit : UNIT_SHARE;
}

// An outcome's index, or -1.
int outcome_index(const Play *play, const char *key);

// "A destroyed", for "a_destroyed".
const char *outcome_words(Arena *arena, const char *key);
