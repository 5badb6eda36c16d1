#include "analysis/report/study/comparisons.h"

#include "sim/run/plays/duel.h"

typedef struct {
    StudyContext *context;
    Arena *arena;
    const Alteration *alteration;
    bool is_shared; // with other blocks, which is so of whole games but for a rulebook's
    GHashTable
        *rules[2]; // by whether they take the changes: from each RuleSet to its altered rules
} Altering;

static Altering altering_new(StudyContext *context, Arena *arena, const Alteration *alteration,
                             bool is_slow) {
    Altering altering = {context, arena, alteration, is_slow && !alteration->rulebook, {0}};
    for (int i = 0; i < 2; i++) {
        altering.rules[i] =
            arena_own(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    }
    return altering;
}

static const Rules *altered_rules(const Altering *altering, const RuleSet *set, Stage stage) {
    const Alteration *alteration = altering->alteration;
    const GArray *rulebook = alteration->rulebook;
    bool changed = alteration->change_count && stage == AFTER;
    const Rules *rules = g_hash_table_lookup(altering->rules[changed], set);
    if (rules) {
        return rules;
    }
    RuleChoice read = {.changes = rulebook ? (Change *)rulebook->data : NULL,
                       .change_count = rulebook ? (int)rulebook->len : 0,
                       .under = &set->choice};
    RuleChoice choice = {.changes = alteration->changes,
                         .change_count = changed ? alteration->change_count : 0,
                         .under = &read};
    rules = !changed && !read.change_count ? set->rules
            : altering->is_shared          ? context_keep_rules(altering->context, &choice)
                                           : arena_rules(altering->arena, &choice, NULL);
    g_hash_table_insert(altering->rules[changed], (void *)set, (void *)rules);
    return rules;
}

static bool add_preparation(const Altering *altering, const RuleSet *set, Stage stage, Setup setup,
                            GArray *preparations) {
    const Rules *rules = set ? altered_rules(altering, set, stage) : NULL;
    g_array_append_vals(preparations, &(Preparation){rules, setup, NULL}, rules != NULL);
    return rules;
}

static bool prepare(const Altering *altering, GArray *preparations, GError **error) {
    return context_scenarios(altering->context, altering->arena, preparations, altering->is_shared,
                             (Place){0}, error);
}

// Takes the next scenario, or the next two.
static void take_scenarios(const Preparation **next, bool compares, const Scenario *scenarios[2]) {
    scenarios[BEFORE] = compares ? (*next)++->scenario : NULL;
    scenarios[AFTER] = (*next)++->scenario;
}

// `trials` are those that it had, over as many gaps.
static Comparison *comparison_of(const Altering *altering, const Scenario *const scenarios[2],
                                 uint64_t salt, uint64_t trials, bool with_figures,
                                 GError **error) {
    const Alteration *alteration = altering->alteration;
    const Play *play = scenarios[AFTER]->setup.play;
    double rounds =
        ceil((double)trials * (alteration->times > 0 ? alteration->times : 1) / play->round);
    trials = play->is_solvable && !alteration->with_trials ? 0 : play->round * (uint64_t)rounds;
    uint64_t seed =
        alteration->seed ? alteration->seed : altering->context->experiment->options.seed;
    if (alteration->rulebook || alteration->unkept) {
        return comparison_new(altering->arena, scenarios[BEFORE], scenarios[AFTER], seed, salt,
                              trials, with_figures);
    }
    Comparison wanted = {scenarios[BEFORE], scenarios[AFTER], seed, salt, .trials = trials};
    return context_comparison(altering->context, altering->arena, wanted, with_figures, error);
}

static bool cell_compares(const Altering *altering, const GridCell *cell) {
    return cell->cases[BEFORE].set && !altering->alteration->alone;
}

static bool add_cell(const Altering *altering, const GridCell *cell, int gap,
                     GArray *preparations) {
    for (Stage stage = cell_compares(altering, cell) ? BEFORE : AFTER; stage <= AFTER; stage++) {
        Setup setup = setup_at_gap(cell->cases[stage].setup, 0);
        setup.gap = gap;
        if (!add_preparation(altering, cell->cases[stage].set, stage, setup, preparations)) {
            return false;
        }
    }
    return true;
}

// The range that a cell's gaps lie beyond, and the move that they span. An approach has to follow
// any change to those.
static Reach reach_of(const Altering *altering, const GridCell *cell) {
    const Case *shown = &cell->cases[AFTER];
    Reach gaps = {shown->setup.gap - GAP_STEP, cell->gaps * GAP_STEP}, own = {0}, altered = {0};
    g_autoptr(GArray) preparations = g_array_new(FALSE, FALSE, sizeof(Preparation));
    if (!shown->approaches || !add_cell(altering, cell, shown->setup.gap, preparations) ||
        !prepare(altering, preparations, NULL)) {
        return gaps;
    }
    const Scenario *scenarios[2];
    take_scenarios(&(const Preparation *){(Preparation *)preparations->data},
                   cell_compares(altering, cell), scenarios);
    for (Stage stage = scenarios[BEFORE] ? BEFORE : AFTER; stage <= AFTER; stage++) {
        reach_add(&own, cell->cases[stage].scenario);
        reach_add(&altered, scenarios[stage]);
    }
    return (Reach){MAX(gaps.range, altered.range),
                   altered.move == own.move ? gaps.move : MAX(altered.move, cell->gaps)};
}

static bool prepare_cells(const Altering *altering, const GridCell *cells, size_t count,
                          GArray *preparations, GError **error) {
    for (const GridCell *cell = cells; cell < cells + count; cell++) {
        Reach reach = reach_of(altering, cell);
        for (int i = 1; i <= cell->gaps; i++) {
            if (!add_cell(altering, cell, reach.range + i * reach.move / cell->gaps,
                          preparations)) {
                return false;
            }
        }
    }
    return prepare(altering, preparations, error);
}

static bool add_comparisons(const Altering *altering, const GridCell *cells, size_t count,
                            GPtrArray *comparisons, GError **error) {
    g_autoptr(GArray) preparations = g_array_new(FALSE, FALSE, sizeof(Preparation));
    if (!prepare_cells(altering, cells, count, preparations, error)) {
        return false;
    }
    const Preparation *next = (Preparation *)preparations->data;
    for (const GridCell *cell = cells; cell < cells + count; cell++) {
        const Case *shown = &cell->cases[AFTER];
        for (int i = 0; i < cell->gaps; i++) {
            const Scenario *scenarios[2];
            take_scenarios(&next, cell_compares(altering, cell), scenarios);
            // Cases that are averaged have their own dice. Rows, series and panels share theirs.
            Comparison *comparison = comparison_of(altering, scenarios, cell->spot.at[AXIS_OVER],
                                                   trials_a_gap(&shown->setup, shown->trials),
                                                   shown->measure.metric, error);
            if (!comparison) {
                return false;
            }
            g_ptr_array_add(comparisons, comparison);
        }
    }
    return true;
}

GPtrArray *grid_comparisons(StudyContext *context, Arena *arena, const Grid *grid,
                            const Alteration *alteration, GError **error) {
    bool is_slow = grid_is_slow(grid);
    Altering altering = altering_new(context, arena, alteration, is_slow);
    GPtrArray *comparisons = arena_list(arena);
    size_t step = is_slow ? CELLS_AT_ONCE : 1;
    for (size_t i = 0; i < grid->cell_count; i += step) {
        if (!add_comparisons(&altering, grid->cells + i, MIN(step, grid->cell_count - i),
                             comparisons, error)) {
            return NULL;
        }
    }
    return comparisons;
}

GPtrArray *grid_play_altered(StudyContext *context, Arena *arena, const Grid *grid,
                             const Alteration *alteration) {
    GPtrArray *comparisons = grid_comparisons(context, arena, grid, alteration, NULL);
    return comparisons && experiment_run(context->experiment, comparisons) ? comparisons : NULL;
}

static const RuleSet *set_of(const StudyContext *context, const Scenario *scenario) {
    for (guint i = 0; i < context->rule_sets->len; i++) {
        const RuleSet *set = context->rule_sets->pdata[i];
        if (set->rules == scenario->rules) {
            return set;
        }
    }
    return NULL;
}

GPtrArray *comparisons_play_altered(StudyContext *context, Arena *arena,
                                    const GPtrArray *comparisons, const Alteration *alteration) {
    Altering altering = altering_new(context, arena, alteration, true);
    g_autoptr(GArray) preparations = g_array_new(FALSE, FALSE, sizeof(Preparation));
    for (guint i = 0; i < comparisons->len; i++) {
        const Comparison *own = comparisons->pdata[i];
        for (Stage stage = own->before ? BEFORE : AFTER; stage <= AFTER; stage++) {
            const Scenario *scenario = comparison_at(own, stage);
            if (!add_preparation(&altering, set_of(context, scenario), stage, scenario->setup,
                                 preparations)) {
                return NULL;
            }
        }
    }
    if (!prepare(&altering, preparations, NULL)) {
        return NULL;
    }
    GPtrArray *altered = arena_list(arena);
    const Preparation *next = (Preparation *)preparations->data;
    for (guint i = 0; i < comparisons->len; i++) {
        const Comparison *own = comparisons->pdata[i];
        const Scenario *scenarios[2];
        take_scenarios(&next, own->before, scenarios);
        g_ptr_array_add(altered,
                        comparison_of(&altering, scenarios, own->salt, own->trials, true, NULL));
    }
    return experiment_run(context->experiment, altered) ? altered : NULL;
}

double grid_work_again(const Grid *grid, double *trials) {
    double work = 0;
    for (guint i = 0; i < grid->comparisons->len; i++) {
        const Comparison *comparison = grid->comparisons->pdata[i];
        uint64_t again = comparison_play(comparison)->is_solvable ? 0 : comparison->trials;
        work += comparison_work(comparison, again);
        *trials += (double)again;
    }
    return work;
}

double grid_work_to_set_up(const Grid *grid) {
    double work = 0;
    for (guint i = 0; i < grid->comparisons->len; i++) {
        work += comparison_work(grid->comparisons->pdata[i], 0);
    }
    return work;
}

void grid_cite(const Grid *grid, const GridCell *cell, GHashTable *paths) {
    for (int gap = 0; gap < cell->gaps; gap++) {
        const Comparison *comparison = grid->comparisons->pdata[cell->first_comparison + gap];
        for (Stage stage = comparison->before ? BEFORE : AFTER; stage <= AFTER; stage++) {
            const Scenario *scenario = comparison_at(comparison, stage);
            duel_cite(scenario->rules, scenario_duel(scenario), paths);
        }
    }
}
