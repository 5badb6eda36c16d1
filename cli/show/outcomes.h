// What the outcomes of duels, lines and battles are shown with alike.
#pragma once

#include "analysis/matchup/pool.h"
#include "cli/frame/print.h"

// From an array of ChartPoint, with a series for each stage from `first` to AFTER.
Chart outcomes_dots(GPtrArray *rows, const GArray *points, Stage first);

// Puts `count` in place of `estimate`.
void outcome_counted(json_t *share, uint64_t count);
