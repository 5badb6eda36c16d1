// Prepares many scenarios at once. A battle's takes a tenth as long as fighting it, and a study may
// fight only a few under each version of the rules.
#pragma once

#include "sim/run/runner.h"

typedef struct {
    const Rules *rules;
    Setup setup;
    const Scenario *scenario; // what came of them
} Preparation;

// As scenario_new, for a list of Preparation. Returns how many come before the first that fails,
// whose error it gives.
guint scenarios_prepare(Arena *arena, Armies *armies, const GPtrArray *preparations,
                        const RunOptions *options, GError **error);
