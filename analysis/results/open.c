// Reads the set-ups that a request asks for, and prepares their scenarios.
#include "analysis/methods/gaps.h"
#include "analysis/request/outputs.h"
#include "analysis/results/parts.h"
#include "analysis/results/playing.h"
#include "sim/base/words.h"
#include "sim/run/plays/plays.h"
#include "sim/run/plays/sizes.h"

enum { MOST_SETTINGS = 1000, MOST_MATCHUPS = 100000 };

// With workers, each tally is large, and each setting has a worker on every thread.
enum { MOST_WORKER_SETTINGS = 200, MOST_WORKER_TALLIES = 2000 };

const Parameter OPTION_MEASURE =
    OPTION("measure", "WHAT", "a figure, such as b_destroyed, 'a_wins - b_wins' or mean_bounds");
const Parameter OPTION_PRECISION =
    OPTION("precision", "WIDTH", "play until the measure's interval is this narrow, as 0.1%");
const Parameter OPTION_PLAY = OPTION("play", "KIND", "a matrix of odds, shoot or fight (odds)");
const Parameter OPTION_NUMBER = OPTION("number", "N", "which trial to tell of or show (0)");
const Parameter OPTION_REPLAY =
    OPTION("replay", "FILE.html", "write a page that plays through that trial");

static bool view_takes(const View *view, const Play *play, const Parameter *parameter) {
    return play_takes(play, parameter) && !(view->lacks_sides && parameter->side);
}

static void add_options(const Parameter *const *more, GPtrArray *options) {
    for (; more && *more; more++) {
        if (!g_ptr_array_find(options, *more, NULL)) {
            g_ptr_array_add(options, (void *)*more);
        }
    }
}

void view_add_options(const View *view, GPtrArray *options) {
    // Words give the sides and the armies, and every command has the going.
    const Parameter *const *given =
        PARAMETERS(&PARAMETER_A, &PARAMETER_B, &PARAMETER_ARMIES, &PARAMETER_GOING);
    add_options(view->options, options);
    for (const Play *const *play = PLAYS; *play; play++) {
        bool is_played = view->play ? *play == view->play : (*play)->is_solvable;
        for (const Parameter *const *one = (*play)->parameters; is_played && *one; one++) {
            if (view_takes(view, *play, *one) && !parameter_named(given, (*one)->name)) {
                add_options(PARAMETERS(*one), options);
            }
        }
    }
    add_options(PARAMETERS(&OPTION_MEASURE, &OPTION_PRECISION, &OPTION_SAVE, &OPTION_SVG), options);
    if (view->of_play->watch && !view->is_many) {
        add_options(PARAMETERS(&OPTION_REPLAY, &OPTION_NUMBER), options);
    }
}

// compare and sweep take the options of every play, and a matrix those of three.
static bool check_option(const Results *results, const Setting *setting, GError **error) {
    const View *view = results->view;
    const char *key = setting->key;
    bool is_after = g_str_has_prefix(key, AFTER_PREFIX);
    const Parameter *parameter = plays_parameter(key + (is_after ? strlen(AFTER_PREFIX) : 0));
    GPtrArray *options = arena_list(results->arena);
    view_add_options(view, options);
    add_options(results->request->command->options, options);
    add_options(COMMON_OPTIONS, options);
    bool is_taken =
        parameter ? view_takes(view, results->play, parameter)
                  : parameter_named((const Parameter *const *)list_words(options), key) != NULL;
    if (is_taken || (parameter == &PARAMETER_GOING && !is_after)) {
        return true;
    }
    const char *name = view->play || !parameter ? view->name : results->play->name;
    return parameter && play_takes(results->play, parameter)
               ? bad_input(error, "--%s is for one %s, and not a %s", key,
                           results->play->game ? "match-up" : "pairing", view->name)
               : bad_input(error, "--%s means nothing to %s", key, name);
}

// The play lists an option for both sides before those for one, which therefore win.
static bool apply_options(const Results *results, const char *prefix, Setup *setup,
                          GError **error) {
    Arena *arena = results->arena;
    for (const Parameter *const *parameter = setup->play->parameters; *parameter; parameter++) {
        Parameter option = {.name = arena_printf(arena, "%s%s", prefix, (*parameter)->name)};
        const Setting *last = request_find(results->request, &option);
        const char *const *texts = request_all(results->request, &option);
        const char *const joined[] = {arena_text(arena, g_strjoinv("\n", (char **)texts)), NULL};
        texts = last && (*parameter)->is_list ? joined : texts;
        for (; last && *texts; texts++) {
            if (!setup_set(arena, *parameter, &(Setting){last->key, *texts, last->place}, setup,
                           error)) {
                return false;
            }
        }
    }
    return (!setup->approaches && setup->last_gap <= setup->gap) || play_approaches(setup->play) ||
           bad_input(error,
                     "%s takes one gap; 'approach' and ranges of gaps are for fight and line",
                     setup->play->name);
}

bool results_read_sides(const Results *results, char *const *words, Setup *setup, GError **error) {
    guint count = g_strv_length((char **)words);
    if (count != 2) {
        return bad_input(error, "%s %s needs %s%s", results->request->command->name,
                         results->view->name, setup->play->game ? "A B" : "ARMY ARMY",
                         count > 2 ? "; put quotes round a side that has a space in it" : "");
    }
    for (int side = 0; side < 2; side++) {
        setup->sides[side].text = words[side];
    }
    return true;
}

static bool list_pair(Results *results, char *const *words, Setup setup, GError **error) {
    bool read = results_read_sides(results, words, &setup, error);
    g_array_append_val(results->setups, setup);
    return read;
}

static const Scenario **prepare(Results *results, const Rules *rules, const char *prefix,
                                GError **error) {
    const Scenario **scenarios = ARENA_NEW(results->arena, const Scenario *, results->setups->len);
    for (guint i = 0; i < results->setups->len; i++) {
        Setup setup = g_array_index(results->setups, Setup, i);
        if ((prefix && !apply_options(results, prefix, &setup, error)) ||
            !(scenarios[i] = scenario_new(results->arena, results->experiment->armies, rules,
                                          &setup, error))) {
            return NULL;
        }
        if (results->view->of_play->notes) {
            GPtrArray *notes = arena_list(results->arena);
            results->view->of_play->notes(results->arena, scenarios[i], notes);
            for (guint j = 0; j < notes->len; j++) {
                results_note(results, notes->pdata[j]);
            }
        }
    }
    return scenarios;
}

static bool read_play(Results *results, GError **error) {
    static const char *const duels[] = {"odds", "shoot", "fight", NULL};
    const char *name = request_text(results->request, &OPTION_PLAY, *duels);
    results->play = results->view->play;
    return results->play || (read_choice("kind of play", name, duels, &(int){0}, error) &&
                             play_read(name, &results->play, error));
}

static bool read_setups(Results *results, guint first_word, GError **error) {
    const Request *request = results->request;
    const View *view = results->view;
    Setup setup = {.play = results->play, .afresh = request->run.kernel == KERNEL_PLAIN};
    for (guint i = 0; i < request->settings->len; i++) {
        if (!check_option(results, &g_array_index(request->settings, Setting, i), error)) {
            return false;
        }
    }
    if (request_find(request, &PARAMETER_GOING) && !play_takes(setup.play, &PARAMETER_GOING)) {
        results_note(results, "--going has no effect here; the terrain gives the going");
    }
    char *const *words = (char *const *)list_words(request->words) + first_word;
    double budget = 0;
    if (!apply_options(results, "", &setup, error) ||
        !(view->list ? view->list : list_pair)(results, words, setup, error) ||
        !sizes_raise_budget(results->experiment->armies, request->rules, results->setups, &budget,
                            error)) {
        return false;
    }
    if (budget > 0) {
        results_note(results, arena_printf(results->arena,
                                           "the budget is %g AP, since not every army can be cut "
                                           "to the usual %d",
                                           budget, USUAL_BATTLE_BUDGET));
    }
    return true;
}

Results *results_open(Request *request, Document *document, const View *view, Method method,
                      guint first_word, GError **error) {
    Arena *arena = request->arena;
    Results *results = ARENA_NEW(arena, Results, 1);
    *results = (Results){.arena = arena,
                         .request = request,
                         .view = view,
                         .method = method,
                         .shows_measure = request_find(request, &OPTION_MEASURE) || !view->play,
                         .setups = arena_array(arena, sizeof(Setup)),
                         .variants = arena_list(arena),
                         .settings = method == PLAYED_ALONE,
                         .notes = arena_list(arena),
                         .experiment = experiment_new(arena, request->run)};
    if (request->run.trials && request_find(request, &OPTION_PRECISION)) {
        bad_input(error, "give --precision or --trials, but not both");
        return NULL;
    }
    const Scenario **scenarios =
        read_play(results, error) && request_load(request, document, results->play->rules, error) &&
                read_setups(results, first_word, error) && results_check_size(results, 0, error)
            ? prepare(results, request->rules, NULL, error)
            : NULL;
    if (!scenarios ||
        !measure_read(arena, *scenarios,
                      request_text(request, &OPTION_MEASURE, results->play->measure),
                      &results->measure, error) ||
        !output_check(request, &OPTION_SAVE, "the saved run", error) ||
        !output_check_kind(request, &OPTION_REPLAY, &OUTPUT_REPLAY, error)) {
        return NULL;
    }
    g_ptr_array_add(results->variants, scenarios);
    return results;
}

uint64_t results_trials(const Results *results) {
    const Scenario *const *first = results->variants->len ? results->variants->pdata[0] : NULL;
    return results->request->run.trials ? results->request->run.trials
           : results->view->trials      ? results->view->trials
           : first                      ? (*first)->trials
                                        : 0;
}

bool results_check_size(const Results *results, double settings, GError **error) {
    Arena *arena = results->arena;
    const Play *play = results->play;
    double setups = results->setups->len, tallies = settings * setups;
    int most_settings = play->game ? MOST_SETTINGS : MOST_WORKER_SETTINGS;
    int most_tallies = play->game ? MOST_MATCHUPS : MOST_WORKER_TALLIES;
    if (settings > most_settings || tallies > most_tallies) {
        return bad_input(error,
                         "this sweep has %s settings and %s %s; for %s the most are %s and %s",
                         say_large(arena, settings), say_large(arena, tallies),
                         play->unit > 1 ? "pairings in all" : "match-ups", results->view->name,
                         say_count(arena, most_settings), say_count(arena, most_tallies));
    }
    double each =
        request_find(results->request, &OPTION_PRECISION) ? 0 : (double)results_trials(results);
    if (!play->game) {
        double trials = (tallies + setups) * each;
        return trials <= (double)play->most_trials ||
               bad_input(error, "%s %ss are too many to finish; lower --trials",
                         say_large(arena, trials), play->noun);
    }
    const Scenario *const *first =
        results->method == SWEPT && settings > 0 ? results->variants->pdata[0] : NULL;
    return !first ||
           tallies * comparison_work(&(Comparison){.before = *first, .after = *first},
                                     (uint64_t)each) <=
               MOST_RUN_WORK ||
           bad_input(error,
                     "this sweep has %s match-ups and %s trials, too many to finish; narrow it, "
                     "or lower --trials",
                     say_large(arena, tallies), say_large(arena, tallies * each));
}

bool results_vary(Results *results, const Rules *rules, GError **error) {
    g_autofree char *in_force = rules_checksum(results->request->rules);
    g_autofree char *checksum = rules_checksum(rules);
    // A setting that is the rules in force is not played twice.
    const Scenario **scenarios =
        results->method == SWEPT && g_str_equal(checksum, in_force)
            ? results->variants->pdata[0]
            : prepare(results, rules, results->method == COMPARED ? AFTER_PREFIX : NULL, error);
    g_ptr_array_add(results->variants, scenarios);
    results->settings++;
    return scenarios;
}
