// A slate's results as a grid, a heat map, and data.
#pragma once

#include "analysis/matchup/probe.h"
#include "cli/frame/slate.h"
#include "cli/show/print.h"

// In each of these `stage` is AFTER, or DIFFERENCE for a comparison.
void matrix_print(Arena *arena, const Slate *slate, const Probe *probes, Stage stage);
Chart matrix_chart(Arena *arena, const Slate *slate, const Probe *probes, Stage stage);

// A row for each match-up: the measure, and then every outcome.
Table *matrix_table(Arena *arena, const Slate *slate, const Probe *probes, Stage stage);
json_t *matrix_json(const Slate *slate, const Probe *probes, Stage stage);

// One stage of a pool's outcomes, in the form that a single match-up's JSON has.
json_t *pool_json(const Pool *pool, const Outcomes *outcomes, Stage stage);
json_t *measured_json(const Pool *pool, const Measure *measure, Stage stage);

// Adds to an object what all of the slate's match-ups share.
void slate_json(const Slate *slate, json_t *json);
