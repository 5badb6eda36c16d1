// Reads a decision, and refuses one that cannot be played before any trial is run.
#include "analysis/methods/decision/decision.h"

#include "analysis/render/wording.h"
#include "sim/base/words.h"

enum { USUAL_MOST_TIMES = 8, MOST_TIMES = 100 };

#define SMALL_DRAFT 0.05 // of the trials

const char *const PLAY_SCALE_KEYS[] = {"duel", "line", "battle"};
const int COST_CHANGES[COST_STEPS] = {-1, +1};

static bool read_values(StudyContext *context, const Node *map, Decision *decision,
                        GError **error) {
    Arena *arena = context->arena;
    const Node *path = node_get(map, "number"), *list = node_get(map, "values");
    Knob *knob = &decision->knob;
    if (!node_is_text(path, "number", error) || !knob_read_node(context, path, list, knob, error)) {
        return false;
    }
    // The rule as written is always tried, since it is what a tie leaves in place.
    GArray *numbers = g_array_append_val(arena_array(arena, sizeof(double)), knob->now);
    bool signs = false;
    for (guint i = 0; i < knob->values->len; i++) {
        const char *text = knob->values->pdata[i];
        double number = g_ascii_strtod(text, NULL);
        signs |= *text == '+';
        decision->now += number < knob->now;
        g_array_insert_vals(numbers, numbers->len - (number < knob->now), &number,
                            number != knob->now);
    }
    if (numbers->len > MOST_VALUES) {
        return bad_input_at(error, list->place,
                            "a decision tries at most %d values, counting the one in force",
                            MOST_VALUES);
    }
    for (; decision->count < (int)numbers->len; decision->count++) {
        TriedValue *value = &decision->values[decision->count];
        value->number = g_array_index(numbers, double, decision->count);
        value->text = arena_printf(arena, signs ? "%+.10g" : "%.10g", value->number);
        value->change = (Change){CHANGE_SET, knob->path, value->text, knob->place};
    }
    return decision->count > 1 ||
           bad_input_at(error, list->place, "a decision needs a value besides the one in force");
}

// The block has set these, and a figure that had others would not be the one that it describes.
static bool check_cases(const Node *map, const char *what, const Grid *grid, const char *play,
                        const char *measure, GError **error) {
    for (size_t i = 0; i < grid->cell_count; i++) {
        const Case *after = &grid->cells[i].cases[AFTER];
        if (!g_str_equal(after->setup.play->name, play) ||
            !g_str_equal(after->measure.words, measure)) {
            return bad_input_at(error, map->place, "%s cannot change its play or its measure",
                                what);
        }
    }
    return true;
}

static bool check_tested(const StudyContext *context, const Node *map, const Grid *grid,
                         GError **error) {
    for (size_t i = 0; i < grid->cell_count; i++) {
        if (grid->cells[i].cases[AFTER].set != context->tested) {
            return bad_input_at(error, map->place,
                                "a decision changes one number alone; change other rules at the "
                                "top of the study, or under 'before'");
        }
    }
    return true;
}

// No case has fewer than two battles, so a draft that would then play over three times its share
// leaves some cases out.
static double draft_leaves_out(const StudyContext *context, const GArray *settings) {
    uint64_t trials = 0;
    for (guint i = 0; i < settings->len; i++) {
        const Setting *setting = &g_array_index(settings, Setting, i);
        if (same_word(setting->key, "trials")) {
            read_count("trials", setting->text, 1, MOST_TRIALS, &trials, NULL);
        }
    }
    return fmax(0, 1 - 3 * context->share * (double)trials / 2);
}

bool scale_plan(StudyContext *context, PlayScale scale, const Node *map, const GArray *settings,
                const GArray *before, Grid *grid, GError **error) {
    static const char *const plays[] = {"fight", "line", "battle"};
    const char *what = arena_printf(context->arena, "'%s'", PLAY_SCALE_KEYS[scale]);
    const Setting usual[] = {{"gap", "approach", map->place},
                             {"equal", "ap", map->place},
                             {"trials", scale == IN_LINES ? "2000" : "100", map->place}};
    const Setting fixed[] = {{"play", plays[scale], map->place},
                             {"measure", "a_score", map->place}};
    GArray *all = arena_array(context->arena, sizeof(Setting));
    g_array_append_vals(all, usual, scale == IN_DUELS ? 1 : G_N_ELEMENTS(usual));
    g_array_append_vals(all, settings->data, settings->len);
    g_array_append_vals(all, fixed, G_N_ELEMENTS(fixed));
    return node_is_map(map, what, error) &&
           settings_read(map, (const char *const[]){"over", "before", NULL}, context->variants, all,
                         error) &&
           grid_plan_against(context, map, all, before,
                             scale == IN_BATTLES ? draft_leaves_out(context, all) : 0, grid,
                             error) &&
           check_cases(map, what, grid, plays[scale],
                       measure_named(context->arena, grid_first(grid)->setup.play, "a_score").words,
                       error);
}

static bool read_yardstick(const Node *map, const char *before, Yardstick *yardstick,
                           GError **error) {
    int index = YARDSTICK_BEFORE;
    bool read =
        node_choice(map, "yardstick", (const char *const[]){before, "even", NULL}, &index, error);
    *yardstick = (Yardstick)index;
    return read;
}

static bool read_scales(StudyContext *context, const Node *map, const GArray *settings,
                        Decision *decision, GError **error) {
    GArray *before = arena_array(context->arena, sizeof(Setting));
    const Node *own = node_get(map, "before");
    decision->before = own ? "the rules before" : "DBM";
    g_array_append_vals(before, &(Setting){"rules", "dbm", map->place}, !own);
    if (!grid_read_stage(context, own, before, &decision->before, error) ||
        !read_yardstick(map, own ? "before" : "DBM", &decision->rulings->yardstick, error)) {
        return false;
    }
    for (PlayScale scale = 0; scale < PLAY_SCALES; scale++) {
        const Node *node = node_get(map, PLAY_SCALE_KEYS[scale]);
        Grid *grid = &decision->grids[scale];
        if (node && !(scale_plan(context, scale, node, settings, before, grid, error) &&
                      check_tested(context, node, grid, error))) {
            return false;
        }
    }
    return true;
}

static bool read_needs(StudyContext *context, const Node *map, const GArray *inherited,
                       Decision *decision, GError **error) {
    GArray *settings = settings_copy(context->arena, inherited);
    return node_is_map(map, "'needs'", error) && node_needs(map, "'needs'", "says", error) &&
           node_needs(map, "'needs'", "measure", error) &&
           node_text(map, "says", &decision->needs_words, error) &&
           settings_read(map, (const char *const[]){"says", "over", NULL}, context->variants,
                         settings, error) &&
           grid_plan(context, map, settings, "after", &decision->needs, error) &&
           check_tested(context, map, &decision->needs, error) &&
           (grid_first(&decision->needs)->setup.play->is_solvable ||
            bad_input_at(error, map->place, "'needs' takes an exact play: odds, shoot or fight"));
}

static bool read_costs(const StudyContext *context, const Node *node, Decision *decision,
                       GError **error) {
    const Entry *costs = entry_child(context->tested->rules->entries, "costs");
    g_autofree const char **types = entry_keys(costs);
    int index = 0;
    if (!node_is_text(node, "cost", error) ||
        !(read_choice("type", node->text, types, &index, error) || error_at(error, node->place))) {
        return false;
    }
    decision->costs = entry_at(costs, index);
    if (g_str_has_prefix(decision->knob.path, decision->costs->path)) {
        return bad_input_at(error, node->place,
                            "the number is itself a cost of %s, so leave out 'cost'",
                            decision->costs->key);
    }
    g_autoptr(GPtrArray) leaves = entry_leaves(decision->costs);
    for (guint i = 0; i < leaves->len; i++) {
        if (((Entry *)leaves->pdata[i])->number + COST_CHANGES[0] <= 0) {
            return bad_input_at(error, node->place, "some %s are too cheap to cost 1 AP less",
                                decision->costs->key);
        }
    }
    return true;
}

GArray *decision_cost_changes(Arena *arena, const Decision *decision, int value, int step) {
    GArray *changes = arena_array(arena, sizeof(Change));
    g_array_append_val(changes, decision->values[value].change);
    g_autoptr(GPtrArray) leaves = entry_leaves(decision->costs);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *cost = leaves->pdata[i];
        Change change = {CHANGE_SET, cost->path,
                         arena_printf(arena, "%g", cost->number + COST_CHANGES[step]),
                         decision->knob.place};
        g_array_append_val(changes, change);
    }
    return changes;
}

// A reading of the number itself moves the yardstick, and leaves the games at each value alone.
static void add_readings(const StudyContext *context, Decision *decision) {
    const GArray *readings = readings_unsettled(context->arena, context->base);
    const Rules *before = decision->grids[IN_BATTLES].cells->cases[BEFORE].set->rules;
    const Entry *then = entry_find(before->entries, decision->knob.path);
    decision->ruling_count = 1;
    for (guint i = 0; decision->rulings->yardstick == YARDSTICK_BEFORE && i < readings->len; i++) {
        const Alternative *reading = &g_array_index(readings, Alternative, i);
        if (reading->doubt.entry && g_str_equal(reading->doubt.entry->path, decision->knob.path) &&
            then && then->number == reading->doubt.entry->number &&
            decision->ruling_count <= MOST_READINGS) {
            decision->rulings[decision->ruling_count++].reading = reading;
        }
    }
}

GPtrArray *decision_battles(StudyContext *context, Arena *arena, const Decision *decision,
                            int value, Alteration alteration, GError **error) {
    if (value != decision->now) {
        alteration.changes = &decision->values[value].change;
        alteration.change_count = 1;
    }
    return grid_comparisons(context, arena, &decision->grids[IN_BATTLES], &alteration, error);
}

static bool check_size(StudyContext *context, const Node *map, const Decision *decision,
                       GError **error) {
    double battles = 0, work = grid_work_again(&decision->grids[IN_BATTLES], &battles);
    double variants = decision->count + decision->ruling_count;
    double costed = decision->costs ? COST_STEPS * decision->count : 0;
    double most = variants * (1 + decision->most_times) + costed;
    if (work * most > MOST_RUN_WORK) {
        return bad_input_at(error, map->place,
                            "this decision may take %s battles, which are too many to finish",
                            say_large(context->arena, battles * most));
    }
    for (int i = 0; i < decision->count; i++) {
        if (!decision_battles(context, context->arena, decision, i,
                              (Alteration){.seed = decision->fresh_seed}, error)) {
            return false;
        }
    }
    // Each pair of values is a comparison, and the progress counts each as a battle of its own.
    context->experiment->work_planned +=
        work * (variants * (variants - 1) + costed + 1.5 * decision->most_times);
    return true;
}

bool decision_plan(StudyContext *context, const Node *map, const GArray *settings,
                   Decision *decision, GError **error) {
    *decision = (Decision){.most_times = USUAL_MOST_TIMES,
                           .fresh_seed = fresh_seed(context->experiment->options.seed)};
    for (const char *const *key =
             (const char *const[]){"number", "values", "yardstick", "battle", NULL};
         *key; key++) {
        if (!node_needs(map, "a decision", *key, error)) {
            return false;
        }
    }
    const Node *needs = node_get(map, "needs"), *cost = node_get(map, "cost");
    if (!read_values(context, map, decision, error) ||
        !node_int(map, "up_to", 1, MOST_TIMES, &decision->most_times, error) ||
        !read_scales(context, map, settings, decision, error) ||
        (needs && !read_needs(context, needs, settings, decision, error)) ||
        (cost && !read_costs(context, cost, decision, error))) {
        return false;
    }
    // No pairing has fewer than two battles, so a small draft already has more than its share.
    decision->most_times = context->share < SMALL_DRAFT ? 1 : decision->most_times;
    add_readings(context, decision);
    return check_size(context, map, decision, error);
}
