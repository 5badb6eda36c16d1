#include "analysis/methods/sensitivity/leverage.h"

#include "analysis/report/study/comparisons.h"
#include "sim/rules/schema.h"

#include <math.h>
#include <string.h>

typedef struct {
    StudyContext *context;
    const Criteria *criteria;
    const Grid *grid, *via;
    const GPtrArray *solved; // the grid's comparisons, without trials
    GHashTable **cited;      // the paths of each cell
    Verdict verdict;
    bool is_empty; // under our base rules
} Inquiry;

static bool step_is_empty(const Inquiry *inquiry, Arena *arena, const Alteration *alteration,
                          const GPtrArray *whole, const Verdict *verdict) {
    if (!inquiry->via) {
        return verdict->unmoved;
    }
    const GPtrArray *via =
        grid_comparisons(inquiry->context, arena, inquiry->via, alteration, NULL);
    const Measure *measure = &grid_first(inquiry->grid)->measure;
    bool empty = via && via->len == whole->len;
    for (guint i = 0; empty && i < whole->len; i++) {
        comparison_solve(via->pdata[i]);
        double end = tally_value(((Comparison *)whole->pdata[i])->tally, measure, AFTER);
        double step = tally_value(((Comparison *)via->pdata[i])->tally, measure, AFTER);
        empty = fabs(end - step) < 1e-13 || (isnan(end) && isnan(step));
    }
    return empty;
}

static void try_lever(const Inquiry *inquiry, Lever *lever, char **words) {
    const Grid *grid = inquiry->grid;
    const Doubt *doubt = &lever->alternative.doubt;
    g_autoptr(Arena) arena = arena_new();
    Change change = alternative_change(&lever->alternative);
    Alteration alteration = {.rulebook =
                                 g_array_append_val(arena_array(arena, sizeof(Change)), change)};
    GPtrArray *comparisons = grid_comparisons(inquiry->context, arena, grid, &alteration, NULL);
    if (!comparisons) {
        return;
    }
    for (size_t i = 0; i < grid->cell_count; i++) {
        const GridCell *cell = &grid->cells[i];
        for (size_t at = cell->first_comparison; at < cell->first_comparison + cell->gaps; at++) {
            if (doubt->reading || g_hash_table_contains(inquiry->cited[i], doubt->entry->path)) {
                comparison_solve(comparisons->pdata[at]);
            } else {
                comparisons->pdata[at] = inquiry->solved->pdata[at];
            }
        }
    }
    Verdict verdict = verdict_of(arena, inquiry->criteria, grid, comparisons);
    lever->shift = verdict_shift(&inquiry->verdict, &verdict, grid, comparisons);
    lever->empties =
        !inquiry->is_empty && step_is_empty(inquiry, arena, &alteration, comparisons, &verdict);
    *words = g_str_equal(verdict.words, inquiry->verdict.words) ? NULL : g_strdup(verdict.words);
}

// Those that change the verdict come first.
static int by_strength(const void *a, const void *b) {
    const Lever *x = a, *y = b;
    if (!x->words != !y->words) {
        return x->words ? -1 : 1;
    }
    if (fabs(fabs(x->shift) - fabs(y->shift)) > 1e-9) {
        return fabs(x->shift) > fabs(y->shift) ? -1 : 1;
    }
    return strcmp(alternative_change(&x->alternative).name,
                  alternative_change(&y->alternative).name);
}

static GArray *try_levers(const Inquiry *inquiry, const GArray *alternatives) {
    StudyContext *context = inquiry->context;
    const RunOptions *options = &context->experiment->options;
    Lever *tried = ARENA_NEW(context->arena, Lever, alternatives->len + 1);
    char **words = ARENA_NEW(context->arena, char *, alternatives->len + 1);
#pragma omp parallel for schedule(dynamic) num_threads(run_threads(options, alternatives->len))
    for (guint i = 0; i < alternatives->len; i++) {
        tried[i].alternative = g_array_index(alternatives, Alternative, i);
        if (!run_is_cancelled(options)) {
            try_lever(inquiry, &tried[i], &words[i]);
        }
    }
    GArray *levers = arena_array(context->arena, sizeof(Lever));
    for (guint i = 0; i < alternatives->len; i++) {
        tried[i].words = arena_text(context->arena, words[i]);
        g_array_append_vals(levers, &tried[i], tried[i].shift != 0 || words[i] || tried[i].empties);
    }
    g_array_sort(levers, by_strength);
    return levers;
}

static void add_alternatives(StudyContext *context, const Entry *entry, GArray *alternatives) {
    if (schema_is_number(entry->schema)) {
        number_alternatives(context->arena, entry, context->off_by_one, alternatives);
    } else if (entry->schema->kind == VALUE_CONDITION) {
        Alternative off = {{.entry = entry}, "never", context->off_by_one / 2, alternatives->len};
        g_array_append_val(alternatives, off);
    }
}

GArray *levers_of(StudyContext *context, const Criteria *criteria, const Grid *grid,
                  const Grid *via) {
    Arena *arena = context->arena;
    const GPtrArray *solved = grid_first(grid)->setup.play->is_solvable
                                  ? grid_play_altered(context, arena, grid, &(Alteration){0})
                                  : NULL;
    if (!solved) {
        return arena_array(arena, sizeof(Lever));
    }
    Inquiry inquiry = {context,
                       criteria,
                       grid,
                       via,
                       solved,
                       ARENA_NEW(arena, GHashTable *, grid->cell_count),
                       verdict_of(arena, criteria, grid, solved),
                       false};
    inquiry.is_empty = step_is_empty(&inquiry, arena, &(Alteration){0}, solved, &inquiry.verdict);
    GHashTable *cited = arena_index(arena);
    for (size_t i = 0; i < grid->cell_count; i++) {
        grid_cite(grid, &grid->cells[i], inquiry.cited[i] = arena_index(arena));
        grid_cite(grid, &grid->cells[i], cited);
    }
    GArray *alternatives = readings_unsettled(arena, context->base);
    g_autoptr(GPtrArray) leaves = entry_leaves(context->base->entries);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i];
        if (status_is_unseen(entry->origin.status) && !entry->origin.patch &&
            g_hash_table_contains(cited, entry->path)) {
            add_alternatives(context, entry, alternatives);
        }
    }
    return try_levers(&inquiry, alternatives);
}
