#include "analysis/report/study/grid.h"

#include "analysis/render/quantity.h"
#include "analysis/render/wording.h"
#include "analysis/report/study/comparisons.h"
#include "analysis/report/study/gaps.h"
#include "sim/base/words.h"
#include "sim/run/plays/plays.h"

enum { MOST_CELLS = 50000 };

const char *const AXIS_KEYS[] = {"panels", "rows", "series", "over"};

bool grid_read_stage(StudyContext *context, const Node *node, GArray *settings, const char **label,
                     GError **error) {
    if (!node || node->blank) {
        return true;
    }
    if (node->kind == NODE_MAP) {
        return node_text(node, "label", label, error) &&
               settings_read(node, (const char *const[]){"label", NULL}, context->variants,
                             settings, error);
    }
    *label = node->text;
    return node_is_text(node, "a variant's name", error) &&
           settings_add((Setting){"variant", node->text, node->place}, node->place,
                        context->variants, settings, error);
}

typedef struct {
    StudyContext *context;
    Place place;
    const Node *map;
    const GArray *common, *stages[2];
    GHashTable *used;
    const GArray *before; // that the map's own `before` adds to; or NULL
    double left_out;      // the share of the cases under `over` that are not played
} Plan;

static GridIndex spot_of(const Grid *grid, size_t index) {
    GridIndex spot;
    for (int role = AXIS_COUNT - 1; role >= 0; role--) {
        spot.at[role] = (int)(index % axis_size(&grid->axes[role]));
        index /= axis_size(&grid->axes[role]);
    }
    return spot;
}

static Stage first_stage(const Grid *grid) {
    return grid->stage == DIFFERENCE ? BEFORE : AFTER;
}

// Without `cases`, this only counts their rule sets.
static bool resolve_cell(const Plan *plan, const Grid *grid, GridIndex spot, Case *cases,
                         Setting *measures, GError **error) {
    g_autoptr(GArray) settings = g_array_new(FALSE, FALSE, sizeof(Setting));
    g_array_append_vals(settings, plan->common->data, plan->common->len);
    for (AxisRole role = 0; role < AXIS_COUNT; role++) {
        const GArray *more = axis_level(&grid->axes[role], spot.at[role])->settings;
        g_array_append_vals(settings, more->data, more->len);
    }
    guint shared = settings->len;
    for (Stage stage = first_stage(grid); stage <= AFTER; stage++) {
        g_array_set_size(settings, shared);
        g_array_append_vals(settings, plan->stages[stage]->data, plan->stages[stage]->len);
        if (cases ? !case_resolve(plan->context, settings, shared, plan->place, plan->used,
                                  &cases[stage], &measures[stage], error)
                  : !case_count(plan->context, settings, shared, plan->place, error)) {
            return false;
        }
    }
    return true;
}

static bool same_measure(const Case *a, const Case *b) {
    return a->setup.play == b->setup.play && g_str_equal(a->measure.words, b->measure.words);
}

static bool check_cell(const Plan *plan, const Grid *grid, const GridCell *cell, GError **error) {
    const Case *after = &cell->cases[AFTER];
    const GridCell *first_over = cell - cell->spot.at[AXIS_OVER];
    if (grid->stage == DIFFERENCE && !same_measure(&cell->cases[BEFORE], after)) {
        return bad_input_at(error, plan->place, "before and after need the same play and measure");
    }
    if (grid->stage == DIFFERENCE && cell->cases[BEFORE].approaches != after->approaches) {
        return bad_input_at(error, plan->place, "'gap: approach' must hold both before and after");
    }
    if (grid->stage == DIFFERENCE &&
        setup_gap_count(&cell->cases[BEFORE].setup) != setup_gap_count(&after->setup)) {
        return bad_input_at(error, plan->place,
                            "before and after need the same number of starting gaps");
    }
    if (grid->stage == DIFFERENCE &&
        (cell->cases[BEFORE].scenario->setup.players != after->scenario->setup.players ||
         cell->cases[BEFORE].scenario->army_count != after->scenario->army_count)) {
        return bad_input_at(error, plan->place,
                            "before and after need the same number of players and of armies");
    }
    if (grid->stage == DIFFERENCE && cell->cases[BEFORE].trials != after->trials) {
        return bad_input_at(error, plan->place, "before and after need the same trials");
    }
    if (!same_measure(&first_over->cases[AFTER], after) ||
        first_over->cases[AFTER].trials != after->trials) {
        return bad_input_at(error, plan->place,
                            "what is averaged over needs the same play, measure and trials");
    }
    if (!cases_check_alike(&first_over->cases[AFTER], after, true, plan->place, error) ||
        (grid->stage == DIFFERENCE &&
         !(cases_check_alike(&cell->cases[BEFORE], after, false, plan->place, error) &&
           cases_check_alike(&first_over->cases[BEFORE], &cell->cases[BEFORE], true, plan->place,
                             error)))) {
        return false;
    }
    if (!g_str_equal(unit_suffix(measure_unit(&after->measure), false),
                     unit_suffix(measure_unit(&grid_first(grid)->measure), false))) {
        return bad_input_at(error, plan->place,
                            "one figure cannot show measures in different units");
    }
    return after->measure.is_signed == grid->cells->cases[AFTER].measure.is_signed ||
           bad_input_at(error, plan->place, "one figure cannot show both shares and differences");
}

static bool check_setting(const Plan *plan, const Grid *grid, const Setting *setting,
                          GError **error) {
    if (setting_is_variable(setting->key)) {
        return g_hash_table_contains(plan->used, setting->key) ||
               bad_input_at(error, setting->place, "no setting uses %s", setting->key);
    }
    const Parameter *parameter = plays_parameter(setting->key);
    bool taken = !parameter;
    bool approach = parameter == &PARAMETER_GAP && same_word(setting->text, "approach");
    for (size_t i = 0; !taken && i < grid->cell_count; i++) {
        const Play *play = grid->cells[i].cases[AFTER].setup.play;
        taken = approach ? play_approaches(play) : play_takes(play, parameter);
    }
    return taken || bad_input_at(error, setting->place, "'%s: %s' means nothing to %s",
                                 setting->key, setting->text, grid_first(grid)->setup.play->name);
}

// A setting that nothing uses would give a row of equal values, which looks like a finding. What a
// block inherits may be meant for its neighbours, so only its own settings are checked.
static bool check_settings(const Plan *plan, const Grid *grid, GError **error) {
    GArray *own = settings_copy(plan->context->arena, plan->stages[BEFORE]);
    g_array_append_vals(own, plan->stages[AFTER]->data, plan->stages[AFTER]->len);
    for (AxisRole role = 0; role < AXIS_COUNT; role++) {
        for (int i = 0; i < axis_size(&grid->axes[role]); i++) {
            const GArray *settings = axis_level(&grid->axes[role], i)->settings;
            g_array_append_vals(own, settings->data, settings->len);
        }
    }
    for (guint i = 0; i < plan->common->len; i++) {
        const Setting *setting = &g_array_index(plan->common, Setting, i);
        if (!setting_is_variable(setting->key) && node_get(plan->map, setting->key)) {
            g_array_append_val(own, *setting);
        }
    }
    for (guint i = 0; i < own->len; i++) {
        if (!check_setting(plan, grid, &g_array_index(own, Setting, i), error)) {
            return false;
        }
    }
    return true;
}

static bool count_cells(const Plan *plan, Grid *grid, GError **error) {
    Arena *arena = plan->context->arena;
    grid->cell_count = 1;
    for (AxisRole role = 0; role < AXIS_COUNT; role++) {
        grid->cell_count *= axis_size(&grid->axes[role]);
    }
    if (grid->cell_count > MOST_CELLS) {
        return bad_input_at(error, plan->place, "this has %s match-ups, and the most is %s",
                            say_count(arena, grid->cell_count), say_count(arena, MOST_CELLS));
    }
    return true;
}

static bool count_rule_sets(const Plan *plan, const Grid *grid, GError **error) {
    for (size_t i = 0; i < grid->cell_count; i++) {
        if (!resolve_cell(plan, grid, spot_of(grid, i), NULL, NULL, error)) {
            return false;
        }
    }
    return true;
}

static bool plan_some_cells(const Plan *plan, Grid *grid, size_t first, size_t count,
                            GError **error) {
    StudyContext *context = plan->context;
    GridCell *cells = &grid->cells[first];
    Setting measures[CELLS_AT_ONCE][2];
    g_autoptr(GArray) preparations = g_array_new(FALSE, FALSE, sizeof(Preparation));
    for (size_t i = 0; i < count; i++) {
        cells[i].spot = spot_of(grid, first + i);
        if (!resolve_cell(plan, grid, cells[i].spot, cells[i].cases, measures[i], error)) {
            return false;
        }
        for (Stage stage = first_stage(grid); stage <= AFTER; stage++) {
            const Case *own = &cells[i].cases[stage];
            g_array_append_vals(preparations, &(Preparation){own->set->rules, own->setup, NULL}, 1);
        }
    }
    bool planned =
        context_scenarios(context, context->arena, preparations, true, plan->place, error);
    const Preparation *next = (Preparation *)preparations->data;
    for (size_t i = 0; planned && i < count; i++) {
        for (Stage stage = first_stage(grid); planned && stage <= AFTER; stage++) {
            planned = case_finish(context, next++->scenario, measures[i][stage],
                                  &cells[i].cases[stage], error);
        }
        planned = planned && check_cell(plan, grid, &cells[i], error);
    }
    return planned;
}

static bool plan_cells(const Plan *plan, Grid *grid, GError **error) {
    grid->cells = ARENA_NEW(plan->context->arena, GridCell, grid->cell_count);
    for (size_t i = 0; i < grid->cell_count; i += CELLS_AT_ONCE) {
        if (!plan_some_cells(plan, grid, i, MIN(CELLS_AT_ONCE, grid->cell_count - i), error)) {
            return false;
        }
    }
    return check_settings(plan, grid, error);
}

// Those that are kept are evenly spread, and there is at least one.
static void leave_out(GArray *levels, double share) {
    guint kept = (guint)fmax(1, round(levels->len * (1 - share)));
    for (guint i = 0; i < kept; i++) {
        g_array_index(levels, Level, i) = g_array_index(levels, Level, i * levels->len / kept);
    }
    g_array_set_size(levels, kept);
}

// Its axes and stages, and how many cells it has.
static bool read_grid(Plan *plan, const char *after_key, Grid *grid, GError **error) {
    StudyContext *context = plan->context;
    *grid = (Grid){.stage = plan->before || node_get(plan->map, "before") ? DIFFERENCE : AFTER};
    for (AxisRole role = 0; role < AXIS_COUNT; role++) {
        if (!axis_read(context, node_get(plan->map, AXIS_KEYS[role]), &grid->axes[role], error)) {
            return false;
        }
    }
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        GArray *own = stage == BEFORE && plan->before
                          ? settings_copy(context->arena, plan->before)
                          : arena_array(context->arena, sizeof(Setting));
        plan->stages[stage] = own;
        if (!grid_read_stage(context, node_get(plan->map, stage == BEFORE ? "before" : after_key),
                             own, &grid->labels[stage], error)) {
            return false;
        }
    }
    leave_out(grid->axes[AXIS_OVER].levels, plan->left_out);
    grid->named = grid->labels[BEFORE] && grid->labels[AFTER];
    return count_cells(plan, grid, error);
}

bool grid_count(StudyContext *context, const Node *map, const GArray *settings, GError **error) {
    Plan plan = {context, map->place, map, settings, {0}, .used = NULL};
    Grid grid;
    if (!read_grid(&plan, "after", &grid, error)) {
        return false;
    }
    context->cells_counted += grid.cell_count;
    return context_check_size(context, context->cells_counted, plan.place, error) &&
           count_rule_sets(&plan, &grid, error);
}

static bool plan_grid(Plan plan, const char *after_key, const Grid *whole, Grid *grid,
                      GError **error) {
    StudyContext *context = plan.context;
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    plan.used = used;
    if (!read_grid(&plan, after_key, grid, error) || !count_rule_sets(&plan, grid, error) ||
        !plan_cells(&plan, grid, error)) {
        return false;
    }
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        const RuleSet *set = grid->cells->cases[stage].set;
        grid->labels[stage] = grid->labels[stage] || !set ? grid->labels[stage] : set->rules->name;
    }
    gaps_plan(context->arena, whole, grid);
    const GridCell *last = &grid->cells[grid->cell_count - 1];
    context->comparisons_planned += last->first_comparison + last->gaps;
    return context_check_size(context, context->comparisons_planned, plan.place, error) &&
           (grid->comparisons = grid_comparisons(context, context->arena, grid,
                                                 &(Alteration){.with_trials = true}, error));
}

bool grid_plan(StudyContext *context, const Node *map, const GArray *settings,
               const char *after_key, Grid *grid, GError **error) {
    return plan_grid((Plan){context, map->place, map, .common = settings}, after_key, NULL, grid,
                     error);
}

bool grid_plan_against(StudyContext *context, const Node *map, const GArray *settings,
                       const GArray *before, double left_out, Grid *grid, GError **error) {
    return plan_grid(
        (Plan){context, map->place, map, settings, .before = before, .left_out = left_out}, "after",
        NULL, grid, error);
}

bool grid_plan_via(StudyContext *context, const Node *map, const GArray *settings,
                   const Grid *whole, Grid *via, GError **error) {
    return plan_grid((Plan){context, map->place, map, .common = settings}, "via", whole, via,
                     error);
}

bool grid_is_slow(const Grid *grid) {
    bool is_slow = false;
    for (size_t i = 0; !is_slow && i < grid->cell_count; i++) {
        is_slow = !grid->cells[i].cases[AFTER].setup.play->game;
    }
    return is_slow;
}
