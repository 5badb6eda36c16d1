#include "analysis/report/study/sharing.h"

#include "analysis/render/wording.h"
#include "analysis/views/table/armies.h"

#include <inttypes.h>

enum { MOST_SHARED = 5000 }; // a tally of battles may hold over half a megabyte

static void note_armies(StudyContext *context, const Scenario *scenario) {
    GPtrArray *notes = arena_list(context->arena);
    scenario_army_mistakes(context->arena, scenario, context->mistakes);
    scenario_army_notes(context->arena, scenario, notes);
    for (guint i = 0; i < notes->len; i++) {
        list_add_once(context->notes, notes->pdata[i]);
    }
}

static char *key_of(Arena *arena, const Preparation *one) {
    return arena_printf(arena, "scenario %p %s", (const void *)one->rules,
                        setup_spelling(arena, &one->setup));
}

// Those that the study lacks are prepared, each once.
static bool prepare_shared(StudyContext *context, const GPtrArray *wanted, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *keys = arena_list(arena), *lacking = arena_list(arena);
    GHashTable *firsts = arena_index(arena);
    for (guint i = 0; i < wanted->len; i++) {
        char *key = key_of(arena, wanted->pdata[i]);
        g_ptr_array_add(keys, key);
        if (!g_hash_table_contains(context->known, key) && g_hash_table_add(firsts, key)) {
            g_ptr_array_add(lacking, wanted->pdata[i]);
        }
    }
    Experiment *experiment = context->experiment;
    guint made =
        scenarios_prepare(context->arena, experiment->armies, lacking, &experiment->options, error);
    for (guint i = 0; i < wanted->len; i++) {
        Preparation *one = wanted->pdata[i];
        if (made < lacking->len && one == lacking->pdata[made]) {
            return false;
        }
        if (one->scenario) {
            g_hash_table_insert(context->known,
                                arena_printf(context->arena, "%s", (char *)keys->pdata[i]),
                                (void *)one->scenario);
            context_note_play(context, one->setup.play);
            note_armies(context, one->scenario);
        }
        one->scenario = g_hash_table_lookup(context->known, keys->pdata[i]);
    }
    return true;
}

bool context_scenarios(StudyContext *context, Arena *arena, GArray *preparations, bool shared,
                       Place place, GError **error) {
    g_autoptr(GPtrArray) own = g_ptr_array_new(), kept = g_ptr_array_new();
    for (guint i = 0; i < preparations->len; i++) {
        Preparation *one = &g_array_index(preparations, Preparation, i);
        one->setup.beside = context->folder;
        one->setup.encoding = one->setup.encoding ? one->setup.encoding : context->encoding;
        g_ptr_array_add(shared && !one->setup.play->game ? kept : own, one);
    }
    Experiment *experiment = context->experiment;
    if (scenarios_prepare(arena, experiment->armies, own, &experiment->options, error) < own->len) {
        return false;
    }
    GError *problem = NULL;
    if (!kept->len || prepare_shared(context, kept, &problem)) {
        return true;
    }
    if (place.file && !g_str_has_prefix(problem->message, place.file)) {
        error_at(&problem, place);
    }
    g_propagate_error(error, problem);
    return false;
}

const Scenario *context_scenario(StudyContext *context, Arena *arena, const Rules *rules,
                                 Setup setup, Place place, GError **error) {
    g_autoptr(GArray) one = g_array_new(FALSE, FALSE, sizeof(Preparation));
    g_array_append_vals(one, &(Preparation){rules, setup, NULL}, 1);
    return context_scenarios(context, arena, one, true, place, error)
               ? ((Preparation *)one->data)->scenario
               : NULL;
}

static bool check_size(const StudyContext *context, const Play *play, uint64_t trials,
                       GError **error) {
    if (context->shared->len >= MOST_SHARED) {
        return bad_input(error,
                         "the study has over %s pairings, counting each again under each rule; "
                         "name fewer armies or rules",
                         say_count(context->arena, MOST_SHARED));
    }
    for (guint i = 0; i < context->shared->len; i++) {
        const Comparison *other = context->shared->pdata[i];
        trials += comparison_play(other) == play ? other->trials : 0;
    }
    return trials <= play->most_trials ||
           bad_input(error, "the study has more than %s %ss, which are too many to finish",
                     say_count(context->arena, play->most_trials), play->noun);
}

Comparison *context_comparison(StudyContext *context, Arena *arena, Comparison wanted,
                               bool with_figures, GError **error) {
    const Play *play = comparison_play(&wanted);
    if (play->game) {
        return comparison_new(arena, wanted.before, wanted.after, wanted.seed, wanted.salt,
                              wanted.trials, with_figures);
    }
    const Scenario *before = wanted.before == wanted.after ? NULL : wanted.before;
    char *key = arena_printf(context->arena, "comparison %p %p %" PRIx64 " %" PRIx64 " %" PRIx64,
                             (const void *)before, (const void *)wanted.after, wanted.seed,
                             wanted.salt, wanted.trials);
    Comparison *comparison = g_hash_table_lookup(context->known, key);
    if (!comparison && check_size(context, play, wanted.trials, error)) {
        comparison = comparison_new(context->arena, before, wanted.after, wanted.seed, wanted.salt,
                                    wanted.trials, true);
        g_hash_table_insert(context->known, key, comparison);
        g_ptr_array_add(context->shared, comparison);
    }
    return comparison;
}

Comparison *context_book(StudyContext *context, const Scenario *before, const Scenario *after,
                         uint64_t salt, uint64_t trials, GError **error) {
    Comparison wanted = {before, after, context->experiment->options.seed, salt, .trials = trials};
    Comparison *comparison = context_comparison(context, context->arena, wanted, true, error);
    if (comparison && !g_ptr_array_find(context->booked, comparison, NULL)) {
        g_ptr_array_add(context->booked, comparison);
    }
    return comparison;
}

static const Rules *first_alike(StudyContext *context, const Rules *rules) {
    char *checksum = arena_text(context->arena, rules_checksum(rules));
    if (!g_hash_table_contains(context->known, checksum)) {
        g_hash_table_insert(context->known, checksum, (void *)rules);
    }
    return g_hash_table_lookup(context->known, checksum);
}

const Rules *context_keep_rules(StudyContext *context, const RuleChoice *choice) {
    first_alike(context, context->tested->rules);
    g_autoptr(Rules) loaded = rules_load(choice, NULL);
    const Rules *kept = loaded ? first_alike(context, loaded) : NULL;
    return kept == loaded
               ? arena_own(context->arena, g_steal_pointer(&loaded), (GDestroyNotify)rules_free)
               : kept;
}
