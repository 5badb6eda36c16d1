// The results of a part of a grid, taken together: one point, one row, or all of it.
#pragma once

#include "analysis/render/quantity.h"
#include "analysis/report/study/grid.h"

// From this share unresolved, a figure says so, since it may pass for an effect.
#define UNRESOLVED_FLAG 0.01

typedef struct {
    const GridCell *first;
    const Measure *measure;
    int cells;
    Tally *tally;       // each cell weighs the same, however many gaps it has
    bool has_spread;    // over the starting gaps, from the exact solver
    double least, most; // of the measure at the grid's stage
    double unresolved;  // the most of any cell, before or after
} Slice;

static inline void slice_clear(Slice *slice) {
    g_clear_pointer(&slice->tally, tally_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slice, slice_clear)

// `comparisons` are the grid's own, or a copy played under other rules.
Slice grid_slice(const Grid *grid, const GPtrArray *comparisons, GridIndex spot);

static inline Quantity slice_quantity(const Slice *slice, Stage stage) {
    return quantity_of(slice->tally, slice->measure, stage);
}

// Whether the exact solver finds no difference in any match-up, at any gap.
static inline bool slice_is_unmoved(const Slice *slice, Stage stage) {
    return stage == DIFFERENCE && tally_is_exact(slice->tally) && slice->least == 0 &&
           slice->most == 0;
}

// The AP of one side throughout a part of the grid, or -1 if it varies.
double grid_ap(const Grid *grid, GridIndex spot, Stage stage, int side);
