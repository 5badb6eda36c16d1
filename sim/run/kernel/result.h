// The one kind of result that leaves every engine.
#pragma once

#include "sim/run/kernel/game.h"

#include <stdbool.h>

// How often each whole value from 0 to size - 1 came up, and its exact chance where known.
typedef struct {
    int size;
    uint64_t *counts;
    double *exact; // NULL without an exact answer
} Histogram;

// These lengthen the histogram as they need to. Exact chances are summed too.
void histogram_count(Histogram *histogram, int value, uint64_t times);
void histogram_add(Histogram *total, const Histogram *part);

void histogram_clear(Histogram *histogram);

typedef struct {
    const Outcomes *keys;
    uint64_t trials;
    Histogram outcomes;
    Histogram bounds; // by how many bounds a trial lasted; unresolved trials count at the limit
    Histogram half_ap_lost[2];
} Result;

// Initialises an array of pointers to all of a result's histograms.
#define RESULT_HISTOGRAMS(result)                                                                  \
    {                                                                                              \
        &(result)->outcomes, &(result)->bounds, &(result)->half_ap_lost[0],                        \
            &(result)->half_ap_lost[1]                                                             \
    }

// The same for all but its outcomes.
enum { FIGURES_OF_RESULT = 3 };
#define RESULT_FIGURES(result)                                                                     \
    { &(result)->bounds, &(result)->half_ap_lost[0], &(result)->half_ap_lost[1] }

// Two games played on the same dice, trial by trial.
typedef struct {
    Result before, after;
    uint64_t pairs[MAX_OUTCOMES][MAX_OUTCOMES];  // [outcome before][outcome after]
    uint64_t squared_changes[FIGURES_OF_RESULT]; // summed over the trials
} PairedResult;

// No trials yet, and the exact answer filled in if the game has a chain. An exact chance is 0 only
// for what cannot happen, and 1 only for what must.
Result result_new(const Game *game);
// The same without the exact answer.
Result result_new_unsolved(const Game *game);
void result_clear(Result *result);

// Counts `trials` that all ended in one way.
static inline void result_count(Result *result, Ending ending, uint64_t trials) {
    result->trials += trials;
    result->outcomes.counts[ending.outcome] += trials;
    result->bounds.counts[ending.bounds] += trials;
    result->half_ap_lost[0].counts[ending.half_ap_lost[0]] += trials;
    result->half_ap_lost[1].counts[ending.half_ap_lost[1]] += trials;
}

// Adds the counts of `part`, a result of the same game.
void result_add(Result *total, const Result *part);

PairedResult paired_result_new(const Game *before, const Game *after);
void paired_result_clear(PairedResult *paired);

// Counts `trials` that all ended in one way before, and in one way after.
static inline void paired_result_count(PairedResult *paired, Ending before, Ending after,
                                       uint64_t trials) {
    result_count(&paired->before, before, trials);
    result_count(&paired->after, after, trials);
    paired->pairs[before.outcome][after.outcome] += trials;
    const int64_t changes[FIGURES_OF_RESULT] = {after.bounds - before.bounds,
                                                after.half_ap_lost[0] - before.half_ap_lost[0],
                                                after.half_ap_lost[1] - before.half_ap_lost[1]};
    for (int figure = 0; figure < FIGURES_OF_RESULT; figure++) {
        paired->squared_changes[figure] += trials * changes[figure] * changes[figure];
    }
}

void paired_result_add(PairedResult *total, const PairedResult *part);
