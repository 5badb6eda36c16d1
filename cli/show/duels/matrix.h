// A slate's results as a grid, a heat map, and data.
#pragma once

#include "analysis/matchup/probe.h"
#include "cli/frame/print.h"
#include "cli/frame/slate.h"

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

// The same in words: "fight in good going, for at most 12 bounds".
const char *slate_words(Arena *arena, const Slate *slate);

// An object with `measure` and `outcomes`.
json_t *stage_json(const Slate *slate, const Pool *pool, Stage stage);

// A compared matrix summed up, from the exact odds.
typedef struct {
    double mean_size;
    const char *words;
} MatrixChanges;

MatrixChanges matrix_changes(Arena *arena, const Slate *slate, const Probe *probes);
