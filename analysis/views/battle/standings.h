// All against all: what a tournament's pairings come to, for the terminal and the report alike.
#pragma once

#include "analysis/stats/cycles.h"
#include "analysis/views/battle/battle.h"

typedef struct {
    Arena *arena;
    int army_count;
    const char *const *labels, *const *names; // for data, and for readers
    double *ap[2];                            // BEFORE and AFTER; NAN if it was not recorded
    size_t count;                             // of pairings
    Encounter *encounters;                    // 0 against 1, 0 against 2, ..., 1 against 2, ...
    Tally **by_army;                          // all of an army's battles, with it as A
} Standings;

// `played` are the pairings in that order, and `labels` name the armies.
Standings standings_new(Arena *arena, const Played *played, GPtrArray *labels);

// A rating for each army; see ratings_fit.
Estimate *standings_ratings(const Standings *standings, Stage stage);

// See cycles_find.
GArray *standings_cycles(const Standings *standings, Stage stage);

// The armies' numbers, from the greatest of their values to the least.
int *standings_order(const Standings *standings, const Estimate *values);

// A's score against B, by their numbers, with an interval for so many tests. They must differ.
Estimate standings_score(const Standings *standings, int a, int b, int tests);

// "a beat b (61.0%), who beat c (70.5%), who beat a (64.0%)", with the labels or the names.
const char *cycle_words(const Standings *standings, const char *const *names, const Cycle *cycle);

// Each army's rating and cost, from the highest. It has no title yet.
Chart ratings_chart(const Standings *standings);
