#include "analysis/report/study/context.h"

#include "analysis/methods/base_patches.h"
#include "analysis/methods/corrections.h"
#include "analysis/render/wording.h"

#include <string.h>

enum { MOST_RULE_SETS = 5000, MOST_COMPARISONS = 250000 };

static const RuleSet *load(StudyContext *context, RuleChoice choice, GError **error) {
    RuleSet *set = ARENA_NEW(context->arena, RuleSet, 1);
    set->choice = choice;
    set->rules = arena_rules(context->arena, &choice, error);
    if (!set->rules) {
        return NULL;
    }
    set->choice.files = set->rules->files;
    g_ptr_array_add(context->rule_sets, set);
    return set;
}

bool context_load(StudyContext *context, const RuleChoice *tested, GError **error) {
    context->rule_sets = arena_list(context->arena);
    context->mistakes = arena_list(context->arena);
    context->notes = arena_list(context->arena);
    context->widths = arena_list(context->arena);
    context->plays = arena_list(context->arena);
    context->known = arena_index(context->arena);
    context->shared = arena_list(context->arena);
    context->booked = arena_list(context->arena);
    context->named =
        arena_own(context->arena, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                  (GDestroyNotify)g_hash_table_unref);
    context->tested = load(context, *tested, error);
    if (context->tested) {
        context->base =
            rules_base(context->arena, &context->tested->choice, context->tested->rules);
    }
    return context->tested;
}

// Equal only for equal choices.
static char *key_of(const char *name, const GArray *changes) {
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%zu %s", name ? strlen(name) + 1 : 0, name ? name : "");
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        const char *value = change->value ? change->value : "";
        g_string_append_printf(key, "%d %zu %zu %s%s", change->kind, strlen(change->name),
                               strlen(value), change->name, value);
    }
    return g_string_free(key, FALSE);
}

bool context_count_rules(StudyContext *context, const char *name, const GArray *changes,
                         GError **error) {
    g_autofree char *key = key_of(name, changes);
    if ((name || changes->len) && !g_hash_table_contains(context->named, key)) {
        g_hash_table_insert(context->named, g_steal_pointer(&key), NULL);
    }
    return g_hash_table_size(context->named) <= MOST_RULE_SETS ||
           bad_input(error, "a study has at most %d versions of the rules", MOST_RULE_SETS);
}

// Those of the newest rule set of that name, or NULL.
static struct RuleFiles *files_named(const StudyContext *context, const char *name) {
    for (guint i = context->rule_sets->len; name && i--;) {
        const RuleSet *set = context->rule_sets->pdata[i];
        if (g_strcmp0(set->choice.name, name) == 0) {
            return set->choice.files;
        }
    }
    return NULL;
}

// A study that names a file itself may mean to test its entries against the set that it extends.
static bool check_corrections(StudyContext *context, const Rules *other, GError **error) {
    const RuleSet *tested = context->tested;
    const char *fault = tested->choice.name || !same_numbered_rules(tested->rules, other)
                            ? one_sided_correction(context->arena, tested->rules, other)
                            : NULL;
    return !fault || bad_input(error, "%s", fault);
}

const RuleSet *context_rules(StudyContext *context, const char *name, Place place,
                             const GArray *changes, GError **error) {
    g_autofree char *key = key_of(name, changes);
    const RuleSet *set =
        name || changes->len ? g_hash_table_lookup(context->named, key) : context->tested;
    if (set) {
        return set;
    }
    GArray *kept = g_array_append_vals(arena_array(context->arena, sizeof(Change)), changes->data,
                                       changes->len);
    set =
        load(context,
             (RuleChoice){.name = name,
                          .beside = context->folder,
                          .place = place,
                          .changes = (Change *)kept->data,
                          .change_count = (int)kept->len,
                          .under = name ? rules_base_patches(context->arena, context->tested->rules)
                                        : &context->tested->choice,
                          .files = files_named(context, name)},
             error);
    if (set && name && !check_corrections(context, set->rules, error)) {
        return NULL;
    }
    g_hash_table_insert(context->named, g_steal_pointer(&key), (void *)set);
    return set;
}

uint64_t context_trials(const StudyContext *context, uint64_t asked) {
    uint64_t run = context->experiment->options.trials;
    if (asked == context->usual_trials || run == context->usual_trials) {
        return run == context->usual_trials ? asked : run;
    }
    double scaled = (double)asked * (double)run / (double)context->usual_trials;
    return (uint64_t)CLAMP(scaled, 1, (double)MOST_TRIALS);
}

uint64_t context_games(const StudyContext *context, const Play *play, uint64_t asked) {
    enum { FEWEST = 2 };
    double games = fmin((double)asked * context->share, 2.0 * (double)play->most_trials);
    return MAX(FEWEST, play->round * (uint64_t)round(games / play->round));
}

void context_note_play(StudyContext *context, const Play *play) {
    if (!context_has(context, play)) {
        g_ptr_array_add(context->plays, (void *)play);
    }
}

bool context_check_size(const StudyContext *context, size_t match_ups, Place place,
                        GError **error) {
    return match_ups <= MOST_COMPARISONS ||
           bad_input_at(
               error, place, "with this the study has %s match-ups and gaps, and the most is %s",
               say_count(context->arena, match_ups), say_count(context->arena, MOST_COMPARISONS));
}
