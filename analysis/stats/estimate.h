// Estimates from the tally of any play, with the unit as the thing sampled. The methods are in
// docs/statistics.md.
#pragma once

#include "analysis/stats/interval.h"
#include "analysis/stats/measure.h"
#include "sim/run/tally.h"

// From the trials: a share of 1, or a mean in its own unit. It is all NAN if no trial was counted.
// A DIFFERENCE is exactly 0 if no trial differed, but its interval keeps a width. A tally without
// trials gives its exact value, with no interval.
Estimate tally_estimate(const Tally *tally, const Measure *measure, Stage stage);

// The same, widened so that so many intervals all hold together (Bonferroni).
Estimate tally_estimate_among(const Tally *tally, const Measure *measure, Stage stage, int tests);

// A's score, among so many tests.
Estimate score_among(const Tally *tally, Stage stage, int tests);

static inline Estimate score_of(const Tally *tally, Stage stage) {
    return score_among(tally, stage, 1);
}

// The exact value, or NAN if there is none.
double tally_exact(const Tally *tally, const Measure *measure, Stage stage);

// The exact value where the play has one, and otherwise the simulated. NAN if it has neither.
double tally_value(const Tally *tally, const Measure *measure, Stage stage);

// The trials, or the seats, that a measure is taken over, BEFORE or AFTER.
uint64_t tally_counted(const Tally *tally, const Measure *measure, Stage stage);

// The least value of a figure that `share` of the trials do not exceed. An end of its interval is
// NAN if there are too few trials to set one.
Estimate tally_percentile(const Tally *tally, int figure, Stage stage, double share);

// The one of an array of shares that is furthest from an equal share.
typedef struct {
    int item;
    Estimate gap;   // how far, as a share of an equal share; NAN if nothing was counted
    Estimate times; // its share, as times an equal share, corrected for its being the worst
} Inequality;

Inequality tally_inequality(const Tally *tally, int first_figure, Stage stage);

// The trials to play under each variant for a player to notice the difference in a sum of outcomes.
// It is infinite if no difference is shown.
double tally_trials_to_notice(const Tally *tally, const Measure *measure);
