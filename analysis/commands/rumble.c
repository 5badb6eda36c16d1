// The command `rumble`. With --hours it first searches for a plan, and then plays that as it would
// any other rumble.
#include "analysis/commands/plays.h"
#include "analysis/views/rumble/kit.h"
#include "analysis/views/rumble/plan.h"

static const Parameter OPTION_KIT =
    OPTION("kit", "FILE.html", "write slips, army cards, a timetable and the table, to print");

typedef struct {
    Results *results;
    const RumbleSearch *search;
} Planning;

// The rules' own interval may be too long for the time, so the search is the first to be told it.
static bool list_untimed(Results *results, char *const *words, Setup setup, GError **error) {
    setup.minutes_of_play = 0;
    return VIEW_RUMBLE.list(results, words, setup, error);
}

static const Scenario **scenario_of(const Results *results) {
    return results->variants->pdata[0];
}

static void tell_search(const RumbleSearch *search, Document *document) {
    document_say(document, "%s", say_search(document->arena, search));
    document_add_json(document,
                      json_pack("{s{si si sI}}", "search", "settings", (int)search->plans, "armies",
                                search->setup.hat_count, "rumbles", (json_int_t)search->rumbles));
}

static void describe(void *context, Document *document) {
    const Planning *planning = context;
    if (planning->results->played) {
        results_describe(planning->results, document);
        tell_search(planning->search, document);
        return;
    }
    const char *words = "the search for a plan is not finished; the command that saved it goes on";
    document_note(document, words);
    document_add_json(document, json_pack("{si ss sn}", "format", 1, "command", "rumble", "plan"));
    document->data = NEW_TABLE(document->arena, DATUM_COLUMNS);
}

static bool choose_plan(Request *request, Planning *planning, GError **error) {
    Arena *arena = request->arena;
    Results *results = planning->results;
    Experiment *experiment = results->experiment;
    const char *save = request_text(request, &OPTION_SAVE, NULL);
    Setup timed = {0};
    RumbleSearch *search =
        setup_set(arena, &PARAMETER_HOURS, request_find(request, &PARAMETER_HOURS), &timed, error)
            ? rumble_search_new(experiment, &request->choice, *scenario_of(results),
                                timed.minutes_of_play, results_trials(results), arena_list(arena),
                                error)
            : NULL;
    planning->search = search;
    if (!search || (save && !(experiment->saved = saved_open(
                                  arena, (SavedOptions){save, true, describe, planning}, error)))) {
        return false;
    }
    GPtrArray *alone = arena_list(arena);
    g_ptr_array_add(alone, search);
    if (!rumble_searches_run(experiment, alone)) {
        return experiment_check(experiment, error);
    }
    *scenario_of(results) = search->chosen;
    request->rules = search->chosen->rules;
    return true;
}

static bool run(Request *request, Document *document, GError **error) {
    Arena *arena = request->arena;
    const char *kit = request_text(request, &OPTION_KIT, NULL);
    View *view = arena_own(arena, g_memdup2(&VIEW_RUMBLE, sizeof *view), g_free);
    view->list = list_untimed;
    Planning *planning = ARENA_NEW(arena, Planning, 1);
    Results *results = planning->results =
        results_open(request, document, view, PLAYED_ALONE, 0, error);
    if (!results || !output_check_kind(request, &OPTION_KIT, &OUTPUT_KIT, error) ||
        (request_find(request, &PARAMETER_HOURS) && !choose_plan(request, planning, error))) {
        return false;
    }
    const char *page = kit ? kit_html(arena, *scenario_of(results), error) : NULL;
    if ((kit && !page) || !results_play(results, document, error)) {
        return false;
    }
    if (page) {
        document_add_file(document, kit, page);
    }
    if (planning->search) {
        tell_search(planning->search, document);
    }
    return true;
}

const Command COMMAND_RUMBLE = {
    .name = "rumble",
    .words = "[ARMY...]",
    .most_words = G_MAXINT,
    .summary = "plays Royal Rumbles, or plans one for the hours you have",
    .about = "Plays Royal Rumbles with the cores of these armies in the hat, or of all that ship. "
             "The rules are\n"
             "'rumble' unless --rules says otherwise, and the trials about 10,000 over the number "
             "of players.\n"
             "With --replay or --number and no --trials, it plays just that one rumble.\n"
             "With --hours it first chooses the table, the interval between entries, the handicap "
             "and the\n"
             "armies, but for any number that you --set. A rule of ours picks the winner when time "
             "is called.",
    .options = PARAMETERS(&OPTION_KIT),
    .add_options = add_view_options,
    .examples = "--players 3 --minutes 3 --mix loyal=2,opportunist --svg entry.svg\n"
                "--players 4 --hours 1.5 --kit kit.html\n"
                "swiss norman scots --replay rumble.html --number 7",
    .run = run,
};
