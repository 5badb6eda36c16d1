// The share of some true values that lie in a range, when each was measured with much noise and the
// true values can be taken as normal. The method is in docs/statistics.md, under "Decisions".
#pragma once

#include "analysis/stats/deconvolution.h"

// It takes and gives what share_within does, but no measurement may be exact.
Estimate share_within_normal(const Estimate *measured, int count, ValueRange range,
                             double *chances);
