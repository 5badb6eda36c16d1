#include "analysis/study/lab.h"

#include "analysis/matchup/base_patches.h"
#include "sim/rules/load.h"

#include <string.h>

static const RuleSet *load(Lab *lab, RuleChoice choice, GError **error) {
    RuleSet *set = ARENA_NEW(lab->arena, RuleSet, 1);
    set->choice = choice;
    set->rules = arena_own(lab->arena, rules_load(&choice, error), (GDestroyNotify)rules_free);
    if (!set->rules) {
        return NULL;
    }
    g_ptr_array_add(lab->rule_sets, set);
    return set;
}

bool lab_load(Lab *lab, const RuleChoice *tested, GError **error) {
    lab->rule_sets = arena_list(lab->arena);
    lab->tested = load(lab, *tested, error);
    return lab->tested;
}

static bool same_choice(const RuleChoice *choice, const char *name, const GArray *changes) {
    bool same = g_strcmp0(choice->name, name) == 0 && choice->change_count == (int)changes->len;
    for (int i = 0; same && i < choice->change_count; i++) {
        const Change *a = &choice->changes[i], *b = &g_array_index(changes, Change, i);
        same = a->kind == b->kind && strcmp(a->name, b->name) == 0 &&
               g_strcmp0(a->value, b->value) == 0;
    }
    return same;
}

const RuleSet *lab_rules(Lab *lab, const char *name, Place place, const GArray *changes,
                         GError **error) {
    if (!name && !changes->len) {
        return lab->tested;
    }
    for (guint i = 1; i < lab->rule_sets->len; i++) {
        if (same_choice(&((RuleSet *)lab->rule_sets->pdata[i])->choice, name, changes)) {
            return lab->rule_sets->pdata[i];
        }
    }
    GArray *kept =
        g_array_append_vals(arena_array(lab->arena, sizeof(Change)), changes->data, changes->len);
    return load(lab,
                (RuleChoice){.name = name,
                             .beside = lab->folder,
                             .place = place,
                             .changes = (Change *)kept->data,
                             .change_count = (int)kept->len,
                             .under = name ? rules_base_patches(lab->arena, lab->tested->rules)
                                           : &lab->tested->choice},
                error);
}

uint64_t lab_trials(const Lab *lab, uint64_t asked) {
    uint64_t run = lab->runner.options.trials;
    if (asked == lab->usual_trials || run == lab->usual_trials) {
        return run == lab->usual_trials ? asked : run;
    }
    double scaled = (double)asked * (double)run / (double)lab->usual_trials;
    return (uint64_t)CLAMP(scaled, 1, (double)MOST_TRIALS);
}
