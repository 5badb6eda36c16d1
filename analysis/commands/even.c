// even: the sizes at which two armies give each other an even game.
#include "analysis/commands/commands.h"
#include "analysis/methods/even/present.h"
#include "analysis/report/saving.h"
#include "analysis/results/playing.h"
#include "analysis/views/battle/battle.h"
#include "analysis/views/battle/lists.h"
#include "sim/run/plays/battle.h"

static const Parameter OPTION_RANK =
    OPTION("options", NULL, "rank each army's option packages against the other");

typedef struct {
    const Results *results;
    EvenSearch search;
} EvenRun;

static void add_options(G_GNUC_UNUSED Arena *arena, G_GNUC_UNUSED const Command *command,
                        GPtrArray *options) {
    const Parameter *const *others =
        PARAMETERS(&PARAMETER_A, &PARAMETER_B, &PARAMETER_EQUAL, &PARAMETER_BUDGET);
    for (const Parameter *const *one = PLAY_BATTLE.parameters; *one; one++) {
        if (!parameter_named(others, (*one)->name)) {
            g_ptr_array_add(options, (void *)*one);
        }
    }
}

static void write_text(const EvenSearch *search, Document *document) {
    Arena *arena = document->arena;
    const Comparison *confirmed = search->confirmed;
    document_line(document, "%s", BATTLE_VIEW.terms(arena, confirmed->after));
    document_say(document, "%s. %s", even_verdict(search), even_explanation(arena, search));
    for (int side = 0; side < 2; side++) {
        document_heading(document, 2, arena_printf(arena, "# The list for %c", 'A' + side));
        even_write_list(search, side, document);
    }
    even_write_packages(search, document);
    document_say(document,
                 "Even is a score of %.0f%% to %.0f%%. The score and its 95%% interval are from %s "
                 "on the fresh seed %" G_GUINT64_FORMAT ", which the search did not use.",
                 50 - 100 * EVEN_MARGIN, 50 + 100 * EVEN_MARGIN,
                 say_many(arena, confirmed->trials, "battle"), confirmed->seed);
}

static void write_json(const EvenRun *even, Document *document) {
    const EvenSearch *search = &even->search;
    const Comparison *confirmed = search->confirmed;
    Measure score = measure_of_score(&PLAY_BATTLE);
    json_t *json = document->json, *rows = arena_json(document->arena, table_json(document->data));
    request_open_json(even->results->request, true, document);
    BATTLE_VIEW.terms_json(document->arena, confirmed->after, json);
    for (int side = 0; side < 2; side++) {
        json_t *army = resized_json(search->listed->rules, even_army(search, side));
        json_object_set_new(army, "army", json_text(search->listed->labels[side]));
        json_t *options = search->packages ? json_member(army, "options", json_array) : NULL;
        for (guint i = 0; options && i < search->packages->len; i++) {
            json_t *row = json_array_get(rows, 2 + i);
            if (g_array_index(search->packages, PackageEffect, i).side == side) {
                json_object_del(row, "list");
                json_array_append(options, row);
            }
        }
        json_object_set_new(json, side ? "b" : "a", army);
    }
    document_add_json(document,
                      json_pack("{so so sb ss so sI so}", "a_score",
                                quantity_json(quantity_of(confirmed->tally, &score, AFTER)),
                                "outcomes", outcomes_json(confirmed->tally, AFTER), "even",
                                even_is_found(search), "verdict", even_verdict(search),
                                "explanation", json_text(even_explanation(document->arena, search)),
                                "fresh_seed", (json_int_t)confirmed->seed, "notes",
                                json_of_lines(even->results->notes)));
}

static void describe(void *context, Document *document) {
    const EvenRun *even = context;
    const EvenSearch *search = &even->search;
    if (!search->confirmed) {
        comparisons_describe(search->comparisons, document);
        document_note(document, "the search is not finished; the command that saved it goes on");
        return;
    }
    Table *data = even_data(document->arena);
    even_add_data(search, data);
    document->data = data;
    write_text(search, document);
    write_json(even, document);
    for (guint i = 0; i < even->results->notes->len; i++) {
        document_note(document, even->results->notes->pdata[i]);
    }
}

static bool run(Request *request, Document *document, GError **error) {
    const Results *results = results_open(request, document, &VIEW_BATTLE, PLAYED_ALONE, 0, error);
    if (!results || !results_check_size(results, 0, error)) {
        return false;
    }
    Experiment *experiment = results->experiment;
    uint64_t battles = results_trials(results);
    if (battles % 2) {
        return bad_input(error, "--trials must be even, since each army attacks in half of them");
    }
    request->run.trials = battles;
    EvenRun *even = ARENA_NEW(request->arena, EvenRun, 1);
    *even = (EvenRun){results,
                      {experiment, *(const Scenario **)results->variants->pdata[0], battles,
                       size_limits(request->rules),
                       .ranks_packages = request_find(request, &OPTION_RANK),
                       .comparisons = arena_list(request->arena)}};
    const char *save = request_text(request, &OPTION_SAVE, NULL);
    if (!even_plan(&even->search, error) ||
        (save && !(experiment->saved = saved_open(
                       request->arena, (SavedOptions){save, false, describe, even}, error)))) {
        return false;
    }
    even_run(&even->search);
    if (!experiment_check(experiment, error) || (save && !saved_write(experiment->saved, error))) {
        return false;
    }
    describe(even, document);
    return true;
}

const Command COMMAND_EVEN = {
    .name = "even",
    .words = "ARMY ARMY",
    .least_words = 2,
    .most_words = 2,
    .summary = "the sizes at which two armies are even",
    .about = "Resizes the second army, and the first too if need be, within 16 to 30 elements, "
             "until the first\n"
             "scores 45 to 55%. It confirms that with 2,000 battles (--trials) on a fresh seed, "
             "and prints both\n"
             "lists. The search takes about three times as many battles again.",
    .options = PARAMETERS(&OPTION_RANK, &OPTION_SAVE),
    .add_options = add_options,
    .examples = "english french\n"
                "norman viking --options --terrain hills --format json",
    .run = run,
};
