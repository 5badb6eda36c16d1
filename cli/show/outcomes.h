// What the outcomes of duels, lines and battles are shown with alike.
#pragma once

#include "analysis/matchup/pool.h"
#include "cli/frame/print.h"

// From an array of ChartPoint, with a series for each stage from `first` to AFTER.
Chart outcomes_dots(GPtrArray *rows, const GArray *points, Stage first);
