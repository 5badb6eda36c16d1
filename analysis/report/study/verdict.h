// The answer to a question, computed from its grid by the measure and bands in the study.
#pragma once

#include "analysis/report/study/slice.h"
#include "analysis/stats/deconvolution.h"

#define VERDICT_KEYS "bands", "nearest"

// The values up to `top`, from the top of the band before.
typedef struct {
    double top;    // a share is of 1
    double stated; // the same as the study gives it, and as charts show it
    const char *words;
} Band;

typedef struct {
    GArray *bands;       // or NULL, if the verdict is the row that comes nearest to `before`
    const char *nearest; // the words that join that row to its series
} Criteria;

typedef struct {
    const char *words;
    Estimate estimate; // the measure, or the nearest row's distance in the first series
    bool unmoved;      // before and after never differ
    int nearest;       // that row
    bool unsure;       // the trials leave more than one band open, or rule out no row
} Verdict;

bool criteria_read(Arena *arena, const Node *map, const Grid *grid, Criteria *criteria,
                   GError **error);

bool bands_read(Arena *arena, const Node *bands, Unit unit, Criteria *criteria, GError **error);

// "up to -5, “Less”; above -5, “More”".
const char *bands_words(Arena *arena, const GArray *bands, Unit unit, bool is_signed);

const Band *criteria_band(const Criteria *criteria, double value);

// The values of those bands, and of any between them.
ValueRange bands_range(const Criteria *criteria, const Band *lowest, const Band *highest);

// The words of the band that holds the whole interval, or else that the trials cannot tell.
const char *criteria_words(Arena *arena, const Criteria *criteria, const Slice *slice, Stage stage);

// The mean size of the difference over the cases of one row and series. It is infinite if one of
// them has no result.
Estimate grid_distance(const Grid *grid, const GPtrArray *comparisons, int row, int series);

// The row nearest to `before` in one series. Sets its label, with those of any that may be as near.
int grid_nearest(Arena *arena, const Grid *grid, const GPtrArray *comparisons, int series,
                 const char **labels);

Verdict verdict_of(Arena *arena, const Criteria *criteria, const Grid *grid,
                   const GPtrArray *comparisons);

// How much nearer to `before` the rows that the grid's own comparisons chose are, in another
// playing of it, than the nearest of the rest. It is that of the series in which it is least.
Estimate nearest_lead(const Grid *grid, const GPtrArray *others);

// How far the value of a verdict moves in `other`, which came from `comparisons`. A nearest row is
// held to, so that this is how much further from `before` it gets.
double verdict_shift(const Verdict *verdict, const Verdict *other, const Grid *grid,
                     const GPtrArray *comparisons);
