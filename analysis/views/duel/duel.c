// One match-up of odds, shoot, fight or line.
#include "analysis/views/duel/duel.h"

#include "analysis/methods/idle.h"
#include "analysis/views/duel/choices.h"
#include "analysis/views/duel/combats.h"
#include "analysis/views/duel/trace.h"
#include "sim/duel/survey.h"
#include "sim/run/plays/duel.h"

const Parameter OPTION_TRACE =
    OPTION("trace", NULL, "tell one fight roll by roll; --seed picks another");

static bool lasts(const Play *play) {
    return play_takes(play, &PARAMETER_BOUNDS);
}

static double ap_of(const Scenario *scenario, int side) {
    Clash clash = scenario_clash(scenario, NULL);
    return line_size(scenario->rules, &clash.lines[side], EQUAL_AP);
}

static const char *side_name(Arena *arena, const Scenario *scenario, int side, bool in_full) {
    const char *spelling = scenario_side(arena, scenario, side);
    return in_full ? arena_printf(arena, "%s (%g AP)", spelling, ap_of(scenario, side)) : spelling;
}

const char *setup_words(Arena *arena, const Setup *setup) {
    const char *words = arena_printf(arena, "%s going", GOING_WORDS[setup->going]);
    if (setup->approaches) {
        words = arena_printf(arena, "%s; from beyond the longest range", words);
    } else if (setup->last_gap > setup->gap) {
        words = arena_printf(arena, "%s; the mean of gaps from %dp to %dp", words, setup->gap,
                             setup->last_gap);
    } else if (setup->gap) {
        words = arena_printf(arena, "%s; %dp apart", words, setup->gap);
    }
    if (lasts(setup->play)) {
        return arena_printf(arena, "%s; %s%s", words,
                            setup->gap || setup->approaches ? "" : "from contact; ",
                            setup->bounds ? arena_printf(arena, "at most %s",
                                                         say_many(arena, setup->bounds, "bound"))
                                          : "played to the end");
    }
    return arena_printf(arena, "%s%s%s", words, setup->bound ? "; in B's bound" : "",
                        setup->locked ? "; locked" : "");
}

static const char *terms_of(Arena *arena, const Scenario *scenario) {
    return arena_printf(arena, "Rules: %s; %s", scenario->rules->name,
                        setup_words(arena, &scenario->setup));
}

void setup_json(const Setup *setup, json_t *json) {
    const Play *play = setup->play;
    json_object_set_new(json, "going", json_string(GOING_WORDS[setup->going]));
    if (play_takes(play, &PARAMETER_BOUND)) {
        json_object_set_new(json, "bound", json_string(setup->bound ? "b" : "a"));
        json_object_set_new(json, "locked", json_boolean(setup->locked));
    }
    if (play_takes(play, &PARAMETER_GAP)) {
        bool varies = setup->approaches || (play == &PLAY_SHOOT && !setup->gap);
        json_object_set_new(json, "gap", varies ? json_null() : json_integer(setup->gap));
    }
    if (setup->last_gap > setup->gap) {
        json_object_set_new(json, "last_gap", json_integer(setup->last_gap));
    }
    if (lasts(play)) {
        int usual = play == &PLAY_LINE ? USUAL_LINE_BOUNDS : LONGEST_FIGHT;
        json_object_set_new(json, "bounds", json_integer(setup->bounds ? setup->bounds : usual));
    }
}

static void terms_json(Arena *arena, const Scenario *scenario, json_t *json) {
    for (int side = 0; side < 2; side++) {
        json_object_set_new(json, side ? "b" : "a",
                            json_text(scenario_side(arena, scenario, side)));
    }
    setup_json(&scenario->setup, json);
    if (lasts(scenario->setup.play)) {
        json_object_set_new(json, "ap",
                            json_pack("{sf sf}", "a", ap_of(scenario, 0), "b", ap_of(scenario, 1)));
    }
}

static const char *closing(Arena *arena, const Results *results) {
    const Agreement *agreement = &results->experiment->agreement;
    if (results->view->is_many || !agreement->tests) {
        return experiment_agreement(arena, results->experiment);
    }
    return agreement_holds(agreement)
               ? "They agree with the exact odds."
               : arena_printf(arena,
                              "They are further from the exact odds than 1 run in %s should be.",
                              say_about(arena, 1 / AGREEMENT_LEVEL));
}

const PlayView DUEL_VIEW = {side_name, ap_of, terms_of, terms_json, .closing = closing};

// A flag is noted only if it has no effect before, nor after at any setting.
static void add_notes(Results *results) {
    const RuleChoice *choice =
        results->method == PLAYED_ALONE ? &results->request->choice : &(RuleChoice){0};
    GPtrArray *notes = idle_notes(results->arena, choice, results->played->scenarios[BEFORE]);
    for (size_t i = 0; notes->len && results->method != PLAYED_ALONE && i < results->settings;
         i++) {
        GPtrArray *after = idle_notes(results->arena, choice, results->played[i].scenarios[AFTER]);
        for (guint j = notes->len; j--;) {
            if (!g_ptr_array_find_with_equal_func(after, notes->pdata[j], g_str_equal, NULL)) {
                g_ptr_array_remove_index(notes, j);
            }
        }
    }
    g_ptr_array_extend(results->notes, notes, NULL, NULL);
}

// What is said of a duel beside its result.
typedef struct {
    Lane lane;
    GArray *combats; // of Bound
    GPtrArray *trace;
} Account;

static Account *account_of(const Results *results) {
    Arena *arena = results->arena;
    const Scenario *scenario = results->played->scenarios[AFTER];
    Account *account = ARENA_NEW(arena, Account, 1);
    lane_open(scenario->rules, scenario_duel(scenario), &account->lane, NULL, NULL);
    account->combats =
        arena_own(arena, survey_combats(&account->lane), (GDestroyNotify)g_array_unref);
    account->trace = arena_list(arena);
    if (request_find(results->request, &OPTION_TRACE)) {
        g_autoptr(Game) game = results->play->game(scenario);
        account->trace = trace_fight(arena, duel_lane(game), results->request->run.seed, 0);
    }
    return account;
}

const GPtrArray *results_trace(const Results *results) {
    return account_of(results)->trace;
}

static void write_result(const Results *results, Document *document) {
    alone_write_outcomes(results, document);
    if (lasts(results->play)) {
        alone_write_lengths(results, document);
    }
    alone_write_figures(results, results->played->tally, document);
    if (lasts(results->play) &&
        tally_outcomes(results->played->tally, outcome_index(results->play, "unresolved"), AFTER)) {
        document_say(document, "What is unresolved counts as lasting %s.",
                     results->played->scenarios[AFTER]->setup.bounds ? "to the last bound"
                                                                     : "until it was deadlocked");
    }
    results_close(results, document);
}

static void write_duel(const Results *results, Document *document) {
    const Account *account = account_of(results);
    results_introduce(results, results->played, AFTER, document);
    for (int side = 0; lasts(results->play) && side < 2; side++) {
        const Approach *approach = &account->lane.approaches[side];
        document_line(document, "%c has the stance '%s'. It can move %dp%s.", 'A' + side,
                      STANCE_WORDS[approach->stance], approach->move,
                      approach->range
                          ? arena_printf(results->arena, ", and shoots %dp", approach->range)
                          : "");
    }
    for (guint i = 0; i < account->combats->len; i++) {
        combat_write(&account->lane, &g_array_index(account->combats, Bound, i), document);
    }
    write_result(results, document);
    if (account->trace->len) {
        document_heading(document, 2, "One fight:");
    }
    for (guint i = 0; i < account->trace->len; i++) {
        document_line(document, "%s", (char *)account->trace->pdata[i]);
    }
}

static void duel_json(const Results *results, json_t *json) {
    const Account *account = account_of(results);
    ALONE_WRITERS.json(results, json);
    for (int side = 0; side < 2; side++) {
        json_object_set_new(
            json_member(json, "sides", json_object), side ? "b" : "a",
            side_json(results->arena, account->lane.rules, &account->lane.duel.sides[side]));
    }
    json_t *combats = json_member(json, "combats", json_array);
    for (guint i = 0; i < account->combats->len; i++) {
        json_array_append_new(combats, combat_json(results->arena, &account->lane,
                                                   &g_array_index(account->combats, Bound, i)));
    }
    if (account->trace->len) {
        json_object_set_new(json, "trace", json_of_lines(account->trace));
    }
}

static void write_line(const Results *results, Document *document) {
    static const char *const units[] = {"", "files", "elements", "AP"};
    Arena *arena = results->arena;
    const Rules *rules = results->played->scenarios[AFTER]->rules;
    Fit fit;
    Clash clash = scenario_clash(results->played->scenarios[AFTER], &fit);
    results_introduce(results, results->played, AFTER, document);
    for (int side = 0; side < 2; side++) {
        bool by_elements = false;
        const Line *line = &clash.lines[side];
        int point = line_break_point(rules, line, &by_elements);
        document_line(document, "%c has %s and %s, and breaks on losing %s.", 'A' + side,
                      say_many(arena, line->count, "file"),
                      say_many(arena, (uint64_t)line_size(rules, line, EQUAL_ELEMENTS), "element"),
                      by_elements ? say_many(arena, point, "element")
                                  : arena_printf(arena, "%g EE", point / 2.0));
    }
    if (fit.equal) {
        document_line(
            document,
            "Each is the whole number of files nearest to %g %s, and at most %d files wide.",
            fit.budget, units[fit.equal], fit.most_files);
    }
    document_line(document, "PIPs are a d%d. The sides take turns to have the first bound.",
                  rules->pip_die.value);
    write_result(results, document);
}

// Each line's size and break point, and how they were made equal.
static void line_json(const Results *results, json_t *json) {
    const Rules *rules = results->played->scenarios[AFTER]->rules;
    Fit fit;
    Clash clash = scenario_clash(results->played->scenarios[AFTER], &fit);
    ALONE_WRITERS.json(results, json);
    json_t *lines = json_member(json, "lines", json_object);
    for (int side = 0; side < 2; side++) {
        const Line *line = &clash.lines[side];
        bool by_elements = false;
        int point = line_break_point(rules, line, &by_elements);
        json_object_set_new(lines, side ? "b" : "a",
                            json_pack("{si si sf ss}", "files", line->count, "elements",
                                      (int)line_size(rules, line, EQUAL_ELEMENTS), "break",
                                      by_elements ? point : point / 2.0, "break_in",
                                      by_elements ? "elements" : "EE"));
    }
    if (fit.equal) {
        json_object_update_new(lines,
                               json_pack("{ss sf si}", "equal", EQUAL_WORDS[fit.equal], "budget",
                                         fit.budget, "most_files", fit.most_files));
    }
}

static void compared_json(const Results *results, json_t *json) {
    setup_json((const Setup *)results->setups->data, json);
    (results->method == SWEPT ? SWEPT_WRITERS : COMPARED_WRITERS).json(results, json);
}

#define MATCHUP(text, json_alone)                                                                  \
    .of_play = &DUEL_VIEW, .add_notes = add_notes,                                                 \
    .writers = {{text, .json = (json_alone)}, {.json = compared_json}, {.json = compared_json}}

const View VIEW_ODDS = {"odds", &PLAY_ODDS, MATCHUP(write_duel, duel_json)};
const View VIEW_SHOOT = {"shoot", &PLAY_SHOOT, MATCHUP(write_duel, duel_json)};
const View VIEW_FIGHT = {"fight", &PLAY_FIGHT, MATCHUP(write_duel, duel_json)};
const View VIEW_LINE = {"line", &PLAY_LINE, MATCHUP(write_line, line_json)};
