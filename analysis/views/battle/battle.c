// The battles of one pairing.
#include "analysis/views/battle/battle.h"

#include "analysis/replay/replay.h"
#include "analysis/results/playing.h"
#include "analysis/views/battle/lists.h"
#include "sim/base/shipped.h"
#include "sim/commander/weights.h"
#include "sim/run/plays/battle.h"

const char *commanders_words(Arena *arena, Style a, Style b, const char *weights) {
    const char *styles = say_against(arena, STYLE_WORDS[a], STYLE_WORDS[b]);
    return weights
               ? arena_printf(arena, "%s, with the weights %s", styles, without_shipped(weights))
               : styles;
}

const char *battle_terms(Arena *arena, const Scenario *scenario, int least, int most) {
    const Style *styles = scenario->setup.commanders;
    const char *limit =
        least < most
            ? arena_printf(arena, "%d to %d bounds, by the size of the armies", least, most)
            : say_many(arena, most, "bound");
    return arena_printf(arena, "%s; commanders: %s; at most %s%s", ground_words(arena, scenario),
                        commanders_words(arena, styles[0], styles[1], scenario->setup.weights),
                        limit,
                        scenario->setup.fit.equal ? arena_printf(arena, "; each army at %g AP",
                                                                 scenario->setup.fit.budget)
                                                  : "");
}

static const char *terms_of(Arena *arena, const Scenario *scenario) {
    return battle_terms(arena, scenario, scenario_bounds(scenario), scenario_bounds(scenario));
}

static void terms_json(Arena *arena, const Scenario *scenario, json_t *json) {
    const Setup *setup = &scenario->setup;
    ground_json(arena, scenario, json);
    json_object_set_new(json, "weights",
                        json_text(setup->weights ? setup->weights : USUAL_WEIGHTS));
    json_object_update_new(json, json_pack("{s{ss ss} si sb}", "commanders", "a",
                                           STYLE_WORDS[setup->commanders[0]], "b",
                                           STYLE_WORDS[setup->commanders[1]], "bounds",
                                           scenario_bounds(scenario), "audited", setup->audit));
    if (setup->fit.equal) {
        json_object_update_new(json,
                               json_pack("{ss sf s{so so}}", "equal", EQUAL_WORDS[setup->fit.equal],
                                         "budget", setup->fit.budget, "lists", "a",
                                         lists_json(scenario, 0), "b", lists_json(scenario, 1)));
    }
}

static void append_lists(const Results *results, Document *document) {
    GPtrArray *scenarios = arena_list(results->arena);
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        for (size_t i = 0; i < results->settings * results->setups->len; i++) {
            g_ptr_array_add(scenarios, (void *)results->played[i].scenarios[stage]);
        }
    }
    lists_write(scenarios, document);
}

static const char *closing(Arena *arena, const Results *results) {
    return arena_printf(
        arena, "Each table is fought on twice, with each army attacking once.%s",
        results->played->scenarios[AFTER]->setup.audit ? " Every battle passed its audit." : "");
}

static void own_figures_json(Arena *arena, const Played *played, Stage stage, json_t *json) {
    const Tally *tally = played->tally;
    if (stage == DIFFERENCE) {
        return;
    }
    json_t *by_attacker = json_member(json, "by_attacker", json_object);
    for (int i = 0; i < 2 * PITCHED_OUTCOMES.count; i++) {
        int attacker = i / PITCHED_OUTCOMES.count, outcome = i % PITCHED_OUTCOMES.count;
        json_object_set_new(
            json_member(by_attacker, attacker ? "b" : "a", json_object),
            PITCHED_OUTCOMES.keys[outcome],
            json_integer((json_int_t)tally_outcomes_at(tally, outcome, attacker, stage)));
    }
    uint64_t by_baggage =
        tally_sum(tally, play_figure(tally->play, "baggage_share"), AMOUNT, stage);
    json_object_set_new(json, "baggage_wins", json_integer((json_int_t)by_baggage));
    happenings_json(arena, played->scenarios[stage]->rules, tally, stage, json);
}

static const char *ending_words(Arena *arena, const Scenario *scenario, const Watched *watched) {
    const BattleRecord *record = watched->observation.record;
    int outcome = watched->observation.outcome;
    const char *names[2];
    for (int side = 0; side < 2; side++) {
        names[side] = arena_printf(arena, "%s (%c)", scenario->armies[side]->title, 'A' + side);
    }
    const char *result = outcome == DRAWN ? "Both armies broke"
                         : outcome == UNRESOLVED
                             ? "Neither army had broken"
                             : arena_printf(arena, "%s won%s", names[outcome == B_WON],
                                            record->by_baggage ? ", by taking baggage," : "");
    return arena_printf(arena, "%s attacked. %s after %s. A lost %g AP, and B %g.",
                        names[pitched_attacker(watched->number)], result,
                        say_many(arena, record->bounds, "bound"),
                        (double)record->half_ap_lost[0] / 2, (double)record->half_ap_lost[1] / 2);
}

static bool watch(Arena *arena, const Comparison *comparison, Stage stage, Watched *watched,
                  GError **error) {
    const Scenario *scenario = comparison_at(comparison, stage);
    g_autoptr(Replay) replay = replay_new();
    Observers observers = {.watcher = watched->with_page ? replay_watcher(replay) : NULL};
    watched->observation.observers = &observers;
    bool fought =
        comparison_watch(arena, comparison, stage, watched->number, &watched->observation, error);
    watched->observation.observers = NULL;
    const BattleRecord *record = watched->observation.record;
    watched->words = ending_words(arena, scenario, watched);
    watched->json = arena_json(
        arena,
        json_pack("{sI ss ss sb sI s{sf sf}}", "number", (json_int_t)watched->number, "attacker",
                  pitched_attacker(watched->number) ? "b" : "a", "outcome",
                  PITCHED_OUTCOMES.keys[watched->observation.outcome], "by_baggage",
                  (int)record->by_baggage, "bounds", (json_int_t)record->bounds, "ap_lost", "a",
                  (double)record->half_ap_lost[0] / 2, "b", (double)record->half_ap_lost[1] / 2));
    if (!watched->with_page || !record->bounds) {
        return fought;
    }
    watched->page = arena_text(
        arena,
        replay_page(replay,
                    arena_printf(arena, "%s against %s", scenario->armies[0]->title,
                                 scenario->armies[1]->title),
                    say_trial(arena, terms_of(arena, scenario), comparison->seed, watched->number),
                    watched->words, fought ? error : NULL));
    return fought && watched->page;
}

const PlayView BATTLE_VIEW = {scenario_army,    scenario_army_ap,    terms_of, terms_json,  closing,
                              own_figures_json, scenario_army_notes, watch,    append_lists};

// The trials that are worth replaying.
static const struct {
    const char *key, *label;
    const char
        *figure; // of which it has the greatest amount, or NULL for the first with an outcome
    bool is_least;
} EXAMPLES[] = {{"a_won", "a win for A", NULL, false},
                {"drawn", "a draw", NULL, false},
                {"unresolved", "an unresolved battle", NULL, false},
                {"b_won", "a win for B", NULL, false},
                {"a_by_baggage", "A's win from baggage", "a_by_baggage", false},
                {"b_by_baggage", "B's win from baggage", "b_by_baggage", false},
                {"shortest", "the shortest win", "mean_bounds_to_win", true},
                {"longest", "the longest win", "mean_bounds_to_win", false}};

static bool example_of(const Tally *tally, size_t index, uint64_t *trial) {
    const char *key = EXAMPLES[index].figure;
    const Moments *moments = key ? &tally->moments[play_figure(tally->play, key)] : NULL;
    Example example = !moments                   ? tally->totals->first[index]
                      : EXAMPLES[index].is_least ? moments->least
                                                 : moments->greatest;
    *trial = example.trial;
    return example.rank > (moments != NULL); // an amount of 0 has the rank 1
}

static void write_text(const Results *results, Document *document) {
    Arena *arena = results->arena;
    const Tally *tally = results->played->tally;
    const Rules *rules = results->played->scenarios[AFTER]->rules;
    results_introduce(results, results->played, AFTER, document);
    results_tell_watched(results, document);
    if (results_are_of_one_trial(results)) {
        happenings_write(rules, tally, document);
        append_lists(results, document);
        return;
    }
    alone_write_outcomes(results, document);
    alone_write_figures(results, tally, document);
    document_say(document,
                 "A score counts a battle that is drawn or unresolved as half. " LUCK_IN_WORDS
                 " The scores as attacker and defender are plain counts. Wins by the attacker "
                 "and from baggage are shares of the decided battles. A win is from baggage if the "
                 "loser would otherwise have stood.");
    tally_tell_mirror(tally, document);
    happenings_write(rules, tally, document);
    GPtrArray *examples = arena_list(arena);
    for (size_t i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
        uint64_t trial = 0;
        if (example_of(tally, i, &trial)) {
            g_ptr_array_add(examples, arena_printf(arena, "%" G_GUINT64_FORMAT " (%s)", trial,
                                                   EXAMPLES[i].label));
        }
    }
    document_say(document, "To watch, with --replay FILE.html --number N: %s.",
                 say_list(arena, examples));
    results_close(results, document);
}

static void write_json(const Results *results, json_t *json) {
    const Tally *tally = results->played->tally;
    ALONE_WRITERS.json(results, json);
    json_object_set_new(json, "mirror", json_boolean(tally_is_mirror(tally)));
    json_t *samples = json_member(json, "samples", json_object);
    for (size_t i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
        uint64_t trial = 0;
        json_object_set_new(samples, EXAMPLES[i].key,
                            example_of(tally, i, &trial) ? json_integer((json_int_t)trial)
                                                         : json_null());
    }
}

const View VIEW_BATTLE = {"battle", &PLAY_BATTLE, &BATTLE_VIEW,
                          .writers = {{write_text, .json = write_json}}};
