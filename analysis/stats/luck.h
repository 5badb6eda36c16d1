// Takes the luck of the dice out of a score, as a control variate. docs/statistics.md has the
// method.
#pragma once

#include "analysis/stats/interval.h"
#include "analysis/stats/measure.h"
#include "sim/run/tally.h"

// Whether the play measures luck, and the measure is a score that does not ask to be left as
// counted.
bool measure_allows_for_luck(const Play *play, const Measure *measure);

// `counted` is the estimate of such a measure from the outcomes alone.
Estimate estimate_less_luck(const Tally *tally, const Measure *measure, Stage stage,
                            Estimate counted);
