// Plays the scenarios that a request has prepared.
#include "analysis/methods/gaps.h"
#include "analysis/methods/precision.h"
#include "analysis/render/wording.h"
#include "analysis/request/outputs.h"
#include "analysis/results/playing.h"
#include "sim/base/words.h"

static const Scenario **variant_at(const Results *results, guint index) {
    return results->variants->pdata[index];
}

// An approach starts beyond the longest range under any of the settings, so that all meet the same
// gaps.
static bool find_gaps(Results *results, guint setup, GError **error) {
    Reach reach = {0};
    for (guint i = 0; i < results->variants->len; i++) {
        if (variant_at(results, i)[setup]->setup.approaches) {
            reach_add(&reach, variant_at(results, i)[setup]);
        }
    }
    for (guint i = 0; i < results->variants->len; i++) {
        const Scenario **scenario = &variant_at(results, i)[setup];
        Setup approach = (*scenario)->setup;
        if (approach.approaches) {
            setup_approach(&approach, reach);
            *scenario = scenario_new(results->arena, NULL, (*scenario)->rules, &approach, error);
        }
        if (!*scenario) {
            return false;
        }
    }
    return true;
}

// Lists of the same troops have one key, but the set-ups of a run are pooled as independent.
static uint64_t earlier_twins(const Results *results, guint setup) {
    const Scenario **scenarios = variant_at(results, 0);
    uint64_t twins = 0;
    for (guint i = 0; scenarios[setup]->key && i < setup; i++) {
        twins += scenarios[i]->key == scenarios[setup]->key;
    }
    return twins;
}

static bool add_comparisons(const Results *results, uint64_t salt, Played *played, GError **error) {
    Arena *arena = results->arena;
    const Setup *setup = &played->scenarios[AFTER]->setup;
    int gaps = setup_gap_count(setup);
    uint64_t trials = results_trials(results);
    if (gaps != setup_gap_count(&played->scenarios[BEFORE]->setup)) {
        return bad_input(error, "before and after need the same number of starting gaps");
    }
    for (int gap = 0; gap < gaps; gap++) {
        const Scenario *before = scenario_at_gap(arena, played->scenarios[BEFORE], gap, error);
        const Scenario *after = !before || played->scenarios[BEFORE] == played->scenarios[AFTER]
                                    ? before
                                    : scenario_at_gap(arena, played->scenarios[AFTER], gap, error);
        if (!after) {
            return false;
        }
        g_ptr_array_add(played->comparisons,
                        comparison_new(arena, after == before ? NULL : before, after,
                                       results->request->run.seed, salt,
                                       gaps > 1 ? trials_a_gap(setup, trials) : trials,
                                       !results->view->is_many || results->measure.metric));
    }
    return true;
}

static bool plan(Results *results, GError **error) {
    enum { MOST_COMPARISONS = 250000 };
    guint setups = results->setups->len;
    double comparisons = 0;
    for (guint i = 0; i < setups; i++) {
        if (!find_gaps(results, i, error)) {
            return false;
        }
        comparisons +=
            (double)results->settings * setup_gap_count(&variant_at(results, 0)[i]->setup);
    }
    if (comparisons > MOST_COMPARISONS) {
        return bad_input(error, "this has %s match-ups and gaps, and the most is %s",
                         say_large(results->arena, comparisons),
                         say_count(results->arena, MOST_COMPARISONS));
    }
    results->played = ARENA_NEW(results->arena, Played, results->settings * setups);
    for (size_t i = 0; i < results->settings * setups; i++) {
        guint variant = (guint)(i / setups) + (results->method != PLAYED_ALONE);
        results->played[i] =
            (Played){{variant_at(results, 0)[i % setups], variant_at(results, variant)[i % setups]},
                     .comparisons = arena_list(results->arena)};
        if (!add_comparisons(results, earlier_twins(results, (guint)(i % setups)),
                             &results->played[i], error)) {
            return false;
        }
    }
    return true;
}

// Without a percent sign, only what can hardly be a percentage is taken as a share of 1.
static bool read_width(const Setting *given, Unit unit, double *width, GError **error) {
    g_autofree char *text = g_strdup(given->text);
    bool is_percentage = unit_factor(unit) == 100;
    bool percent = is_percentage && g_str_has_suffix(g_strstrip(text), "%");
    text[strlen(text) - percent] = 0;
    if (!read_number("--precision", g_strstrip(text), 0, is_percentage ? 100 : 10000, 0, width,
                     error)) {
        return false;
    }
    if (*width == 0) {
        return bad_input(error, "--precision must be more than 0");
    }
    if (is_percentage && !percent && *width > 0.02) {
        return bad_input(error, "--precision %s may be a share or a percentage; write %s%%", text,
                         text);
    }
    *width /= percent ? 100 : 1;
    return true;
}

// A copy of the results as they now stand. Its request has the most trials that any set-up has.
static Results *pooled(Arena *arena, const Results *results) {
    size_t count = results->settings * results->setups->len;
    Results *now = arena_own(arena, g_memdup2(results, sizeof *results), g_free);
    Request *request = arena_own(arena, g_memdup2(results->request, sizeof *request), g_free);
    now->arena = arena;
    now->request = request;
    now->played = arena_own(arena, g_memdup2(results->played, count * sizeof(Played)), g_free);
    request->run.trials = 0;
    for (Played *played = now->played; played < now->played + count; played++) {
        played->tally = comparisons_pool(arena, (Comparison *const *)played->comparisons->pdata,
                                         played->comparisons->len);
        request->run.trials = MAX(request->run.trials, tally_trials(played->tally));
    }
    return now;
}

void results_describe(void *context, Document *document) {
    const Results *results = context;
    Results *now = pooled(document->arena, results);
    const Comparison *first = now->played->comparisons->pdata[0];
    now->watched = NULL;
    results_write(now, FORMAT_ALL, document);
    if (tally_trials(first->tally) < first->trials) {
        document_note(document,
                      arena_printf(now->arena,
                                   "the file holds %s, of %s that were asked for; the command that "
                                   "saved it plays the rest",
                                   say_many(now->arena, tally_trials(first->tally), "trial"),
                                   say_count(now->arena, first->trials)));
    }
}

static bool run(Results *results, GError **error) {
    const Request *request = results->request;
    Experiment *experiment = results->experiment;
    const Setting *precision = request_find(request, &OPTION_PRECISION);
    const char *save = request_text(request, &OPTION_SAVE, NULL);
    GPtrArray *groups = arena_list(results->arena), *all = arena_list(results->arena);
    double width = 0;
    if ((precision && !read_width(precision, measure_unit(&results->measure), &width, error)) ||
        (save && !experiment->saved &&
         !(experiment->saved = saved_open(
               results->arena, (SavedOptions){save, true, results_describe, results}, error)))) {
        return false;
    }
    for (size_t i = 0; i < results->settings * results->setups->len; i++) {
        g_ptr_array_add(groups, results->played[i].comparisons);
        g_ptr_array_extend(all, results->played[i].comparisons, NULL, NULL);
    }
    if (precision) {
        experiment_run_to(experiment, groups, &results->measure, results_stage(results), width);
    } else {
        experiment_expect(experiment, all);
        experiment_run(experiment, all);
    }
    return experiment_check(experiment, error);
}

// Plays again the trial that --number or --replay asks for, if either does.
static bool watch(Results *results, Document *document, GError **error) {
    const Request *request = results->request;
    const char *path = request_text(request, &OPTION_REPLAY, NULL);
    const PlayView *view = results->view->of_play;
    if (!view->watch || (!path && !request_find(request, &OPTION_NUMBER))) {
        return true;
    }
    Watched *watched = ARENA_NEW(results->arena, Watched, 1);
    watched->with_page = path;
    results->watched = watched;
    bool played =
        read_count("--number", request_text(request, &OPTION_NUMBER, "0"), 0, MOST_TRIALS,
                   &watched->number, error) &&
        view->watch(results->arena, results->played->comparisons->pdata[0], AFTER, watched, error);
    if (watched->page) {
        document_add_file(document, path, watched->page);
    }
    return played;
}

bool results_are_of_one_trial(const Results *results) {
    return results->watched && results->method == PLAYED_ALONE &&
           !request_find(results->request, &OPTION_TRIALS) &&
           !request_find(results->request, &OPTION_PRECISION);
}

bool results_play(Results *results, Document *document, GError **error) {
    const Request *request = results->request;
    if (!plan(results, error) || !watch(results, document, error)) {
        return false;
    }
    if (results_trials(results) % results->play->unit && !results_are_of_one_trial(results)) {
        results_note(results,
                     "with an odd number of trials, the army named first attacks once more "
                     "than the other");
    }
    if (results->view->add_notes) {
        results->view->add_notes(results);
    }
    if (results_are_of_one_trial(results)) {
        const Observation *trial = &results->watched->observation;
        const Comparison *comparison = results->played->comparisons->pdata[0];
        tally_count(comparison->tally, results->watched->number, 1, trial, trial, 1);
        if (request_find(request, &OPTION_SAVE)) {
            results_note(results, "--save has no effect on one trial played alone; give --trials "
                                  "to play the run as well");
        }
    } else if (!run(results, error)) {
        return false;
    }
    *results = *pooled(results->arena, results);
    results_write(results, request->format, document);
    if (!request_find(request, &OPTION_SVG) ||
        (results->view->draws_its_own && results->method == PLAYED_ALONE)) {
        return true;
    }
    Chart chart = results_chart(results);
    return output_chart(request, &chart, document, error);
}
