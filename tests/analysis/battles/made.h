// Tallies of battles that were never fought, so that the truth is known.
#pragma once

#include "analysis/battles/estimate.h"

// Counts `units` alike. A battle is a letter: a or b for a win, A or B for one from baggage, d for
// a draw and u for unresolved. A unit is one or two of those. `before` is NULL for no change.
void made_units(BattleTally *tally, int units, const char *before, const char *after);

// From 0 up to 1.
double made_uniform(Dice *dice);

// A unit in which A wins each battle with that chance; with the chance `tied`, by the same luck.
void made_luck(Dice *dice, double tied, double luck[2]);
const char *made_result(const double luck[2], double chance);

static inline bool made_holds(Estimate estimate, double truth) {
    return estimate.low <= truth && truth <= estimate.high;
}
