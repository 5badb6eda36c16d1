// The share of some true values that lie in a range, when each was measured with noise. Counting
// the measurements would take the noise for a real spread. The method is in docs/statistics.md,
// under "Plausible rulebooks".
#pragma once

#include "analysis/stats/interval.h"

// Both ends belong to it, and either may be infinite.
typedef struct {
    double least, most;
} ValueRange;

// That of a measurement, from its 95% interval. It is 0 if that is not finite.
double standard_error(Estimate estimate);

// Each measurement has its own 95% interval, of no width if it is exact. One that is NAN is outside
// the range. Sets each of `chances` to the chance that the value behind that measurement is inside.
Estimate share_within(const Estimate *measured, int count, ValueRange range, double *chances);
