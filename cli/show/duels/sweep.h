// A sweep of duels or lines: a point for each setting.
#pragma once

#include "cli/show/duels/matrix.h"
#include "cli/show/settings.h"

// For readers, or else as data. A matrix is summed up, except as data.
Table *sweep_table(Arena *arena, const Sweep *sweep);
Table *sweep_data(Arena *arena, const Sweep *sweep);

// Adds `vary` and `points` to an object.
void sweep_json(Arena *arena, const Sweep *sweep, json_t *json);

// Lines for one number, and a heat map for two.
Chart sweep_chart(Arena *arena, const Sweep *sweep);
