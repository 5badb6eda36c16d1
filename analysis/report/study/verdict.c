#include "analysis/report/study/verdict.h"

#include "analysis/render/wording.h"

#include <float.h>
#include <math.h>

static bool read_band(const Node *node, Unit unit, bool last, GArray *bands, GError **error) {
    static const char *const keys[] = {"up_to", "say", NULL};
    double most = unit_factor(unit) == 100 ? 200 : 1e6;
    Band band = {.stated = INFINITY};
    if (!node_has_only(node, "a band", keys, error) || !node_needs(node, "a band", "say", error) ||
        !node_text(node, "say", &band.words, error) ||
        (!last && !node_needs(node, "every band but the last", "up_to", error)) ||
        !node_number(node, "up_to", -most, most, &band.stated, error)) {
        return false;
    }
    band.top = band.stated / unit_factor(unit);
    if (last && isfinite(band.top)) {
        return bad_input_at(error, node->place,
                            "the last band takes all the rest, so it has no up_to");
    }
    if (bands->len && band.top <= g_array_index(bands, Band, bands->len - 1).top) {
        return bad_input_at(error, node->place, "bands go from the lowest to the highest");
    }
    g_array_append_val(bands, band);
    return true;
}

bool bands_read(Arena *arena, const Node *bands, Unit unit, Criteria *criteria, GError **error) {
    if (node_count(bands) < 2) {
        return bad_input_at(error, bands->place, "a verdict needs at least two bands");
    }
    criteria->bands = arena_array(arena, sizeof(Band));
    for (int i = 0; i < node_count(bands); i++) {
        if (!read_band(node_item(bands, i), unit, i + 1 == node_count(bands), criteria->bands,
                       error)) {
            return false;
        }
    }
    return true;
}

const char *bands_words(Arena *arena, const GArray *bands, Unit unit, bool is_signed) {
    const char *suffix = is_signed && unit_factor(unit) == 100 ? "" : unit_suffix(unit, false);
    GString *words = g_string_new("");
    for (guint i = 0; i < bands->len; i++) {
        const Band *band = &g_array_index(bands, Band, i);
        bool last = i + 1 == bands->len;
        double edge = last ? band[-1].stated : band->stated;
        g_string_append_printf(words, "%s %s%g%s, “%s”",
                               last ? "; above"
                               : i  ? "; then up to"
                                    : "up to",
                               is_signed && edge > 0 ? "+" : "", edge, suffix, band->words);
    }
    return arena_text(arena, g_string_free(words, FALSE));
}

static bool check_grid(const Node *map, const Grid *grid, GError **error) {
    const Case *first = &grid->cells->cases[AFTER];
    for (size_t i = 0; i < grid->cell_count; i++) {
        const Case *other = &grid->cells[i].cases[AFTER];
        if (other->setup.play != first->setup.play || other->trials != first->trials ||
            !g_str_equal(other->measure.words, first->measure.words)) {
            return bad_input_at(error, map->place,
                                "a question has one play, measure and number of trials");
        }
        for (Stage stage = grid->stage == DIFFERENCE ? BEFORE : AFTER; stage <= AFTER; stage++) {
            if (!cases_check_alike(&grid->cells->cases[stage], &grid->cells[i].cases[stage], true,
                                   map->place, error)) {
                return false;
            }
        }
    }
    return true;
}

bool criteria_read(Arena *arena, const Node *map, const Grid *grid, Criteria *criteria,
                   GError **error) {
    const Node *bands = node_get(map, "bands");
    *criteria = (Criteria){0};
    if (!check_grid(map, grid, error) || !node_text(map, "nearest", &criteria->nearest, error)) {
        return false;
    }
    if (!bands == !criteria->nearest) {
        return bad_input_at(error, map->place, "a question needs either 'bands' or 'nearest'");
    }
    if (!bands) {
        return node_needs(map, "a question with 'nearest'", "before", error) &&
               node_needs(map, "a question with 'nearest'", "rows", error);
    }
    return bands_read(arena, bands, measure_unit(&grid_first(grid)->measure), criteria, error);
}

const Band *criteria_band(const Criteria *criteria, double value) {
    const Band *band = (Band *)criteria->bands->data;
    while (value > band->top + 1e-12) {
        band++;
    }
    return band;
}

ValueRange bands_range(const Criteria *criteria, const Band *lowest, const Band *highest) {
    bool has_bottom = lowest > (Band *)criteria->bands->data;
    return (ValueRange){has_bottom ? lowest[-1].top + 1e-12 : -INFINITY, highest->top + 1e-12};
}

// An interval that has no upper end may reach any band.
static const Band *highest_band(const Criteria *criteria, Estimate estimate) {
    return criteria_band(criteria,
                         isnan(estimate.high) && !isnan(estimate.value) ? DBL_MAX : estimate.high);
}

const char *criteria_words(Arena *arena, const Criteria *criteria, const Slice *slice,
                           Stage stage) {
    Estimate estimate = tally_estimate(slice->tally, slice->measure, stage);
    if (isnan(estimate.value)) {
        return "Never decided";
    }
    if (slice_is_unmoved(slice, stage)) {
        return criteria_band(criteria, 0)->words;
    }
    const Band *low = criteria_band(criteria, estimate.low),
               *high = highest_band(criteria, estimate);
    if (low == high) {
        return low->words;
    }
    return arena_printf(arena, "Too few trials to tell “%s” from “%s”", low->words, high->words);
}

Estimate grid_distance(const Grid *grid, const GPtrArray *comparisons, int row, int series) {
    int panels = axis_size(&grid->axes[AXIS_PANELS]), cases = axis_size(&grid->axes[AXIS_OVER]);
    Estimate sum = {0};
    for (int i = 0; i < panels * cases; i++) {
        g_auto(Slice) slice =
            grid_slice(grid, comparisons, (GridIndex){{i / cases, row, series, i % cases}});
        Estimate one = tally_estimate(slice.tally, slice.measure, DIFFERENCE);
        if (isnan(one.value)) {
            return (Estimate){INFINITY, INFINITY, INFINITY};
        }
        sum.value += fabs(one.value) / (panels * cases);
        sum.low += fmax(0, fmax(one.low, -one.high)) / (panels * cases);
        sum.high += fmax(-one.low, one.high) / (panels * cases);
    }
    return sum;
}

static int nearest_row(const Grid *grid, const GPtrArray *comparisons, int series) {
    int best = 0;
    double least = INFINITY;
    for (int row = 0; row < axis_size(&grid->axes[AXIS_ROWS]); row++) {
        double distance = grid_distance(grid, comparisons, row, series).value;
        best = distance < least ? row : best;
        least = fmin(least, distance);
    }
    return best;
}

static bool may_be_nearest(const Grid *grid, const GPtrArray *comparisons, int series, int row,
                           int best) {
    return grid_distance(grid, comparisons, row, series).low <=
           grid_distance(grid, comparisons, best, series).high + 1e-12;
}

int grid_nearest(Arena *arena, const Grid *grid, const GPtrArray *comparisons, int series,
                 const char **labels) {
    const Axis *rows = &grid->axes[AXIS_ROWS];
    int best = nearest_row(grid, comparisons, series);
    *labels = "";
    for (int row = 0; row < axis_size(rows); row++) {
        if (may_be_nearest(grid, comparisons, series, row, best)) {
            *labels = arena_printf(arena, "%s%s%s", *labels, **labels ? " or " : "",
                                   axis_level(rows, row)->label);
        }
    }
    return best;
}

static Verdict nearest_verdict(Arena *arena, const Criteria *criteria, const Grid *grid,
                               const GPtrArray *comparisons) {
    const Axis *series = &grid->axes[AXIS_SERIES];
    Verdict verdict = {.words = "", .unsure = true};
    for (int i = 0; i < axis_size(series); i++) {
        const char *labels = NULL, *target = axis_level(series, i)->label;
        int row = grid_nearest(arena, grid, comparisons, i, &labels);
        if (isinf(grid_distance(grid, comparisons, row, i).value)) {
            return (Verdict){"Never decided", .estimate = NO_ESTIMATE};
        }
        for (int other = 0; other < axis_size(&grid->axes[AXIS_ROWS]); other++) {
            verdict.unsure &= may_be_nearest(grid, comparisons, i, other, row);
        }
        verdict.nearest = i ? verdict.nearest : row;
        verdict.words = arena_printf(arena, "%s%s%s %s %s", verdict.words, i ? "; " : "", labels,
                                     criteria->nearest, *target ? target : grid->labels[BEFORE]);
    }
    // The nearest of several rows was partly lucky.
    Estimate distance = grid_distance(grid, comparisons, verdict.nearest, 0);
    verdict.estimate =
        estimate_clamped(estimate_among(distance, axis_size(&grid->axes[AXIS_ROWS])), 0, INFINITY);
    return verdict;
}

Verdict verdict_of(Arena *arena, const Criteria *criteria, const Grid *grid,
                   const GPtrArray *comparisons) {
    if (!criteria->bands) {
        return nearest_verdict(arena, criteria, grid, comparisons);
    }
    g_auto(Slice) all = grid_slice(grid, comparisons, GRID_INDEX(EVERY, EVERY, EVERY));
    Verdict verdict = {.words = criteria_words(arena, criteria, &all, grid->stage),
                       .estimate = tally_estimate(all.tally, all.measure, grid->stage),
                       .unmoved = slice_is_unmoved(&all, grid->stage)};
    verdict.unsure = !verdict.unmoved && criteria_band(criteria, verdict.estimate.low) !=
                                             highest_band(criteria, verdict.estimate);
    return verdict;
}

Estimate nearest_lead(const Grid *grid, const GPtrArray *others) {
    Estimate least = {INFINITY, INFINITY, INFINITY};
    for (int series = 0; series < axis_size(&grid->axes[AXIS_SERIES]); series++) {
        int best = nearest_row(grid, grid->comparisons, series);
        Estimate nearest[2] = {{INFINITY, INFINITY, INFINITY}, {INFINITY, INFINITY, INFINITY}};
        for (int row = 0; row < axis_size(&grid->axes[AXIS_ROWS]); row++) {
            Estimate *kept = &nearest[may_be_nearest(grid, grid->comparisons, series, row, best)];
            *kept = estimate_least(*kept, grid_distance(grid, others, row, series));
        }
        least = estimate_least(least, estimate_less(nearest[false], nearest[true]));
    }
    return least;
}

double verdict_shift(const Verdict *verdict, const Verdict *other, const Grid *grid,
                     const GPtrArray *comparisons) {
    double value = other->nearest == verdict->nearest
                       ? other->estimate.value
                       : grid_distance(grid, comparisons, verdict->nearest, 0).value;
    double shift = value - verdict->estimate.value;
    return fabs(shift) < 1e-12 ? 0 : shift;
}
