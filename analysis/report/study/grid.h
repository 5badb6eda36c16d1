// Every pairing of a figure's panels, rows, series and cases, and the comparisons that play them.
#pragma once

#include "analysis/methods/gaps.h"
#include "analysis/report/study/axis.h"
#include "analysis/report/study/case.h"

#define GRID_KEYS "panels", "rows", "series", "over", "before", "after"

// The scenarios of so many cells are prepared together, on all threads.
enum { CELLS_AT_ONCE = 64 };

typedef enum { AXIS_PANELS, AXIS_ROWS, AXIS_SERIES, AXIS_OVER, AXIS_COUNT } AxisRole;

extern const char *const AXIS_KEYS[];

enum { EVERY = -1 };

// A level of each axis, or EVERY.
typedef struct {
    int at[AXIS_COUNT];
} GridIndex;

#define GRID_INDEX(panel, row, series) ((GridIndex){{panel, row, series, EVERY}})

typedef struct {
    GridIndex spot;
    Case cases[2]; // by Stage; no rule set BEFORE if nothing is compared
    size_t first_comparison;
    int gaps; // it has a comparison for each starting gap
} GridCell;

typedef struct {
    Axis axes[AXIS_COUNT];
    Stage stage;           // AFTER, or DIFFERENCE
    const char *labels[2]; // of before and after
    bool named;            // the study gave those, so they hold for every cell
    GridCell *cells;
    size_t cell_count;
    GPtrArray *comparisons;
} Grid;

// Reads GRID_KEYS from a map, over the settings that it has and inherits. `after_key` is "after",
// or another key to stand in its place.
bool grid_plan(StudyContext *context, const Node *map, const GArray *settings,
               const char *after_key, Grid *grid, GError **error);

// The same with a `before` of these settings, to which the map's own may add. A share of the cases
// under `over` may be left out.
bool grid_plan_against(StudyContext *context, const Node *map, const GArray *settings,
                       const GArray *before, double left_out, Grid *grid, GError **error);

// Adds the settings of a `before` or an `after`, which may be NULL: a variant's name, or a map.
bool grid_read_stage(StudyContext *context, const Node *node, GArray *settings, const char **label,
                     GError **error);

// Only counts the map's match-ups and versions of the rules towards the study's limits.
bool grid_count(StudyContext *context, const Node *map, const GArray *settings, GError **error);

// The same map's grid from "before" to "via". It starts from the gaps of `whole`, so that the two
// steps add up.
bool grid_plan_via(StudyContext *context, const Node *map, const GArray *settings,
                   const Grid *whole, Grid *via, GError **error);

static inline const Case *grid_first(const Grid *grid) {
    return &grid->cells->cases[AFTER];
}

// Whether it plays any tables, battles or rumbles.
bool grid_is_slow(const Grid *grid);
