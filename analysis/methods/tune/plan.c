// Reads what to vary and what to aim at, and refuses a search that would not finish.
#include "analysis/methods/tune/tuning.h"

#include "analysis/render/wording.h"
#include "analysis/report/study/comparisons.h"
#include "analysis/views/rumble/rumble.h"
#include "sim/base/words.h"

#include <math.h>

enum { MOST_CANDIDATES = 100000, MOST_SLOW_CANDIDATES = 1000 };

#define MOST_WORK 4e12 // about an hour of one core
#define LOADING_WORK 4e6

bool knob_read_node(StudyContext *context, const Node *path, const Node *list, Knob *knob,
                    GError **error) {
    GPtrArray *values = arena_list(context->arena);
    for (int i = 0; i < node_count(list); i++) {
        if (!node_is_text(node_item(list, i), path->text, error)) {
            return false;
        }
        g_ptr_array_add(values, node_item(list, i)->text);
    }
    return knob_read(context->arena, &context->tested->choice, context->tested->rules, path->text,
                     list_words(values), path->place, knob, error);
}

static bool read_knobs(StudyContext *context, const Node *map, Tuning *tuning, GError **error) {
    if (!node_is_map(map, "vary", error)) {
        return false;
    }
    for (int i = 0; i < node_size(map); i++) {
        Knob knob;
        if (!knob_read_node(context, node_key(map, i), node_value(map, i), &knob, error)) {
            return false;
        }
        g_array_append_val(tuning->knobs, knob);
        tuning->moves_duels |=
            !g_str_has_prefix(knob.path, "rumble.") && !g_str_has_prefix(knob.path, "battle.");
    }
    return tuning->knobs->len || bad_input_at(error, map->place, "there is nothing to vary");
}

static bool read_limits(const Node *node, Target *target, GError **error) {
    bool compared = target->grid.stage == DIFFERENCE;
    const Measure *measure = target_measure(target);
    double factor = unit_factor(measure_unit(measure));
    double least = measure->is_signed ? -100 : 0,
           most = measure_unit(measure) == UNIT_SHARE ? 100 : 1e6;
    target->low = -INFINITY;
    target->high = INFINITY;
    if (!node_number(node, "at_least", least, most, &target->low, error) ||
        !node_number(node, "at_most", least, most, &target->high, error)) {
        return false;
    }
    // Unfairness is itself a distance, so it too may be asked to be `within` so much.
    bool is_distance = compared || (target_is_fairness(target) && !isfinite(target->high));
    target->high = is_distance && !compared ? 100 * FAIR_MARGIN : target->high;
    if (compared ? isfinite(target->low) || isfinite(target->high)
                 : !is_distance && node_get(node, "within")) {
        return bad_input_at(error, node->place,
                            "a target takes either at_least and at_most, or before and within");
    }
    if (!node_number(node, "within", 0, 2 * most, &target->high, error)) {
        return false;
    }
    target->low /= factor;
    target->high /= factor;
    target->nearest = !isfinite(target->low) && !isfinite(target->high);
    if (target->nearest && !compared) {
        return bad_input_at(error, node->place,
                            "a target needs at_least, at_most, or a 'before' to come near");
    }
    return target->low <= target->high ||
           bad_input_at(error, node->place,
                        "the target's range is reversed: at_least is above at_most");
}

// A target that has `players` is of rumbles, and is of their fairness, unless it says otherwise.
// Its trials may be called `rumbles`.
static bool add_rumble_settings(const Node *node, GArray *settings, GError **error) {
    const Setting usual[] = {{"play", "rumble", node->place},
                             {"measure", "unfairness", node->place},
                             {"trials", "1000", node->place}};
    g_array_append_vals(settings, usual,
                        node_get(node, "play") || !node_get(node, "players") ? 0
                                                                             : G_N_ELEMENTS(usual));
    for (const char *const *key = (const char *const[]){"players", "rumbles", NULL}; *key; key++) {
        const Node *list = node_get(node, *key);
        if (node_count(list) > 1) {
            return bad_input_at(error, list->place, "a target has one number of %s", *key);
        }
        const Node *number = node_count(list) ? node_item(list, 0) : NULL;
        if (number && !node_is_text(number, *key, error)) {
            return false;
        }
        if (number) {
            Setting setting = {same_word(*key, "rumbles") ? "trials" : *key, number->text,
                               number->place};
            g_array_append_val(settings, setting);
        }
    }
    return true;
}

static bool read_target(StudyContext *context, const Node *node, const GArray *inherited,
                        Target *target, GError **error) {
    static const char *const keys[] = {"target", "at_least", "at_most", "within",  "over",
                                       "before", "after",    "players", "rumbles", NULL};
    GArray *settings = settings_copy(context->arena, inherited);
    if (!node_is_map(node, "a target", error) || !node_needs(node, "a target", "target", error) ||
        !node_text(node, "target", &target->name, error) ||
        !add_rumble_settings(node, settings, error) ||
        !settings_read(node, keys, context->variants, settings, error) ||
        !grid_plan(context, node, settings, "after", &target->grid, error)) {
        return false;
    }
    for (size_t i = 0; i < target->grid.cell_count; i++) {
        const RuleSet *set = target->grid.cells[i].cases[AFTER].set;
        if (set != context->tested && set->choice.name) {
            return bad_input_at(
                error, node->place,
                "a target is played under the rules being tuned; name other rules under 'before'");
        }
    }
    return read_limits(node, target, error);
}

static bool check_size(StudyContext *context, const Node *map, Tuning *tuning, GError **error) {
    double count = 0, each = 0, trials = 0;
    if (!knobs_count(tuning->knobs, &count, error)) {
        return false;
    }
    for (guint i = 0; i < tuning->targets->len; i++) {
        each += LOADING_WORK + grid_work_again(&tuning_target(tuning, i)->grid, &trials);
    }
    double most = tuning->is_slow ? MOST_SLOW_CANDIDATES : MOST_CANDIDATES;
    if (count > most || count * each > MOST_WORK) {
        return bad_input_at(error, map->place,
                            "this search has %s candidates and %s trials, too many to finish; "
                            "narrow it to %s candidates or fewer",
                            say_large(context->arena, count),
                            say_large(context->arena, count * trials),
                            say_large(context->arena, floor(fmin(most, MOST_WORK / each))));
    }
    tuning->count = (size_t)count;
    tuning->work = each;
    context->experiment->work_planned +=
        each *
        (count + CONFIRM_TIMES * fmin(count, tuning->is_slow ? FEW_CONFIRMED + 1 : MOST_RANKED));
    return true;
}

bool tuning_plan(StudyContext *context, const Node *map, const GArray *settings, Tuning *tuning,
                 GError **error) {
    *tuning = (Tuning){.knobs = arena_array(context->arena, sizeof(Knob)),
                       .targets = arena_array(context->arena, sizeof(Target))};
    if (!node_needs(map, "a tune", "vary", error) || !node_needs(map, "a tune", "targets", error) ||
        !read_knobs(context, node_get(map, "vary"), tuning, error)) {
        return false;
    }
    const Node *targets = node_get(map, "targets");
    for (int i = 0; i < node_count(targets); i++) {
        Target target = {0};
        if (!read_target(context, node_item(targets, i), settings, &target, error)) {
            return false;
        }
        tuning->is_slow |= grid_is_slow(&target.grid);
        tuning->going =
            grid_is_slow(&target.grid) ? tuning->going : grid_first(&target.grid)->setup.going;
        g_array_append_val(tuning->targets, target);
    }
    if (!tuning->targets->len) {
        return bad_input_at(error, targets->place, "there are no targets");
    }
    return check_size(context, node_get(map, "vary"), tuning, error);
}
