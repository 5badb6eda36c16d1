// A sweep's results: a point for each setting of one or two numbers.
#pragma once

#include "analysis/matchup/knob.h"
#include "cli/show/matrix.h"

typedef struct {
    const Slate *slate;
    GArray *knobs;
    size_t count;  // of settings
    Probe *probes; // a slate's worth for each, against the rules in force
} Sweep;

// For readers, or else as data. A matrix is summed up, except as data.
Table *sweep_table(Arena *arena, const Sweep *sweep);
Table *sweep_data(Arena *arena, const Sweep *sweep);

// Adds `vary` and `points` to an object.
void sweep_json(Arena *arena, const Sweep *sweep, json_t *json);

// Lines for one number, and a heat map for two.
Chart sweep_chart(Arena *arena, const Sweep *sweep);

// The parts of those that need only the knobs and the count. A table starts with a column for each
// number, each of the `points` has only its `values`, and the chart has no words but its axes'.
Table *sweep_table_new(const Sweep *sweep, const char *const *columns);
void sweep_add_values(Arena *arena, Table *table, const Sweep *sweep, size_t setting);
json_t *sweep_json_points(Arena *arena, const Sweep *sweep, json_t *json);
Chart sweep_axes(const Sweep *sweep, const ChartPoint *points);
