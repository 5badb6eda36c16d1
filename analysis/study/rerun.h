// A grid again, with one more change to each of its rule sets.
#pragma once

#include "analysis/study/grid.h"

// The different rule sets that a grid uses.
GPtrArray *grid_rule_sets(Arena *arena, const Grid *grid);

// A copy of the grid's probes, unplayed where the change touches them, which is in each rule set
// that `applies` to. NULL if the changed rules cannot be loaded or the match-ups played under them.
Probe *grid_altered(Arena *arena, const Grid *grid, const Change *change,
                    bool (*applies)(const Rules *rules, const Change *change));
