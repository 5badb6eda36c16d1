#include "analysis/report/study/case.h"

#include "analysis/methods/gaps.h"
#include "sim/base/words.h"
#include "sim/run/plays/plays.h"

typedef struct {
    Case *resolved;
    GArray *changes;
    GArray *parameters; // of Setting, which wait until the play is known
    Setting rules, measure;
} Draft;

// A later change to the same patch or path replaces the earlier.
static void add_change(GArray *changes, Change change) {
    for (guint i = changes->len; i--;) {
        if (same_word(g_array_index(changes, Change, i).name, change.name)) {
            g_array_remove_index(changes, i);
        }
    }
    g_array_append_val(changes, change);
}

static void add_patches(Arena *arena, GArray *changes, Setting setting) {
    ChangeKind kind = same_word(setting.key, "with") ? CHANGE_WITH : CHANGE_WITHOUT;
    GStrv names = arena_own(arena, split_list(setting.text, ","), (GDestroyNotify)g_strfreev);
    for (char **name = names; *name; name++) {
        add_change(changes, (Change){kind, *name, NULL, setting.place});
    }
}

static bool apply(Arena *arena, Draft *draft, Setting setting, GError **error) {
    Case *resolved = draft->resolved;
    const char *key = setting.key, *text = setting.text;
    bool read = true;
    if (setting_is_path(key)) {
        add_change(draft->changes, (Change){CHANGE_SET, key, text, setting.place});
    } else if (same_word(key, "with") || same_word(key, "without")) {
        add_patches(arena, draft->changes, setting);
    } else if (same_word(key, "rules") || same_word(key, "measure")) {
        *(same_word(key, "rules") ? &draft->rules : &draft->measure) = setting;
    } else if (same_word(key, "play")) {
        read = play_read(text, &resolved->setup.play, error);
    } else if (same_word(key, "trials")) {
        read = read_count("trials", text, 1, MOST_TRIALS, &resolved->trials, error);
    } else if (plays_parameter(key)->path) {
        add_change(draft->changes,
                   (Change){CHANGE_SET, plays_parameter(key)->path, text, setting.place});
    } else {
        g_array_append_val(draft->parameters, setting);
    }
    return read || error_at(error, setting.place);
}

static bool apply_all(StudyContext *context, const GArray *settings, guint fresh, GHashTable *used,
                      Draft *draft, GError **error) {
    bool renamed = false;
    for (guint i = fresh; i < settings->len; i++) {
        renamed |= same_word(g_array_index(settings, Setting, i).key, "rules");
    }
    for (guint i = 0; i < settings->len; i++) {
        Setting setting = g_array_index(settings, Setting, i);
        if (renamed && i == fresh) {
            g_array_set_size(draft->changes, 0);
        }
        if (setting_is_variable(setting.key)) {
            continue;
        }
        setting.text = settings_fill(context->arena, settings, &setting, used, error);
        if (!setting.text || !apply(context->arena, draft, setting, error)) {
            return false;
        }
    }
    return true;
}

bool case_count(StudyContext *context, const GArray *settings, guint fresh, Place place,
                GError **error) {
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(GArray) parameters = g_array_new(FALSE, FALSE, sizeof(Setting));
    Draft draft = {&(Case){0}, changes, .parameters = parameters};
    return apply_all(context, settings, fresh, NULL, &draft, error) &&
           (context_count_rules(context, draft.rules.text, changes, error) ||
            error_at(error, place));
}

// What a case inherits may be meant for another play, and is then only checked.
static bool set_parameters(Arena *arena, const GArray *settings, Setup *setup, GError **error) {
    for (guint i = 0; i < settings->len; i++) {
        const Setting *setting = &g_array_index(settings, Setting, i);
        const Parameter *parameter = plays_parameter(setting->key);
        Setup changed = *setup;
        if (!setup_set(arena, parameter, setting, &changed, error)) {
            return false;
        }
        // The order of a map's keys means nothing, so an army does not undo its options.
        for (int side = 0; !parameter->is_list && side < 2; side++) {
            changed.sides[side].packages = setup->sides[side].packages;
        }
        *setup = play_takes(setup->play, parameter) ? changed : *setup;
    }
    setup->approaches &= play_approaches(setup->play);
    return true;
}

static bool check_setup(const Setup *setup, Place place, GError **error) {
    if (play_takes(setup->play, &PARAMETER_A) && !(setup->sides[0].text && setup->sides[1].text)) {
        return bad_input_at(error, place, "this needs both sides; add '%s:'",
                            setup->sides[0].text ? "b" : "a");
    }
    return setup_gap_count(setup) == 1 || play_approaches(setup->play) ||
           bad_input_at(error, place,
                        "%s takes one gap; 'approach' and ranges of gaps are for fight and line",
                        setup->play->name);
}

bool case_resolve(StudyContext *context, const GArray *settings, guint fresh, Place place,
                  GHashTable *used, Case *resolved, Setting *measure, GError **error) {
    *resolved = (Case){.setup = {.play = &PLAY_FIGHT,
                                 .afresh = context->experiment->options.kernel == KERNEL_PLAIN}};
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(GArray) parameters = g_array_new(FALSE, FALSE, sizeof(Setting));
    Draft draft = {resolved, changes, .parameters = parameters};
    Setup *setup = &resolved->setup;
    if (!apply_all(context, settings, fresh, used, &draft, error) ||
        !set_parameters(context->arena, parameters, setup, error) ||
        !check_setup(setup, place, error) ||
        !(resolved->set =
              context_rules(context, draft.rules.text, draft.rules.place, changes, error))) {
        return false;
    }
    *measure = draft.measure;
    return true;
}

bool case_finish(StudyContext *context, const Scenario *scenario, Setting measure, Case *resolved,
                 GError **error) {
    const Play *play = resolved->setup.play;
    context_note_play(context, play);
    resolved->scenario = scenario;
    resolved->approaches = resolved->setup.approaches;
    uint64_t asked = resolved->trials ? resolved->trials
                     : play->game     ? context->usual_trials
                                      : scenario->trials;
    resolved->trials =
        play->game ? context_trials(context, asked) : context_games(context, play, asked);
    return measure_read(context->arena, scenario, measure.text ? measure.text : play->measure,
                        &resolved->measure, error) ||
           error_at(error, measure.place);
}

bool cases_check_alike(const Case *a, const Case *b, bool pooled, Place place, GError **error) {
    const Metric *metric = a->measure.metric;
    if (metric && a->measure.figure != b->measure.figure) {
        return bad_input_at(error, place, "name the measured army at the same place in every hat");
    }
    if (metric && pooled && metric->unit == UNIT_MINUTES &&
        a->scenario->minutes != b->scenario->minutes) {
        return bad_input_at(
            error, place,
            "times at different paces cannot be averaged; use a figure with a row for each");
    }
    return !metric || !metric->inequality_of ||
           a->scenario->setup.players == b->scenario->setup.players ||
           bad_input_at(
               error, place,
               "'%s' cannot be averaged over numbers of players; use a figure with a row for each",
               metric->key);
}
