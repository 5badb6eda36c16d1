// The command `rumble`: alone, compared and swept.
#include "analysis/results/playing.h"
#include "analysis/views/rumble/plan.h"
#include "analysis/views/table/armies.h"
#include "sim/commander/weights.h"

static const int WINS[] = {RUMBLE_ENTRY, RUMBLE_ARMY, RUMBLE_WAY, RUMBLE_GATE};

static bool list(Results *results, char *const *words, Setup setup, GError **error) {
    int named = (int)g_strv_length((char **)words);
    if (named > MOST_ARMIES) {
        return bad_input(error, "the hat takes at most %d armies, not %d", MOST_ARMIES, named);
    }
    SideSpec *hat = ARENA_NEW(results->arena, SideSpec, named);
    for (int i = 0; i < named; i++) {
        hat[i].text = words[i];
    }
    setup.hat = hat;
    setup.hat_count = named;
    g_array_append_val(results->setups, setup);
    return true;
}

static void add_notes(Arena *arena, const Scenario *scenario, GPtrArray *notes) {
    scenario_army_mistakes(arena, scenario, notes);
    if (scenario->setup.players == LEAST_PLAYERS && scenario_rumble_rules(scenario)->handicap) {
        g_ptr_array_add(notes, "a handicap has no effect on two players, who start together");
    }
    scenario_army_notes(arena, scenario, notes);
}

static void terms_json(G_GNUC_UNUSED Arena *arena, const Scenario *scenario, json_t *json) {
    const Setup *setup = &scenario->setup;
    for (Way way = 0; way < WAY_COUNT; way++) {
        json_object_set_new(json_member(json, "mix", json_object), WAY_WORDS[way],
                            json_integer(setup->mix[way]));
    }
    json_object_set_new(json, "weights",
                        json_text(setup->weights ? setup->weights : USUAL_WEIGHTS));
    json_object_update_new(json, json_pack("{ss si sf}", "commander",
                                           STYLE_WORDS[setup->commanders[0]], "table_size",
                                           scenario_rumble_rules(scenario)->table_size / PACE,
                                           "minutes_a_player", scenario->minutes));
    if (rumble_is_timed(scenario)) {
        json_object_set_new(json, "plan", plan_json(scenario));
    }
}

static const char *closing(Arena *arena, const Results *results) {
    return arena_printf(
        arena, "Intervals are 95%%. The players are programs, and most base rules are recalled.%s",
        results->played->scenarios[AFTER]->setup.audit ? " The audit found no breach." : "");
}

static json_t *win_json(Rumbles rumbles, const Datum *datum) {
    int figure = datum->figure;
    json_t *json = figure < RUMBLE_ARMY ? json_pack("{si}", "entry", figure - RUMBLE_ENTRY + 1)
                                        : json_pack("{so}", "name", json_text(datum->item));
    if (rumbles.stage != DIFFERENCE) {
        json_object_update_new(
            json, count_json(NAN, rumbles_amount(rumbles, figure), tally_trials(rumbles.tally)));
        json_object_update_new(json, json_pack("{sI sf}", "seats",
                                               (json_int_t)rumbles_base(rumbles, figure),
                                               "fair_share", rumbles_fair_share(rumbles, figure)));
    }
    json_object_set_new(json, "share", estimate_json(datum->estimate));
    return json;
}

static void own_figures_json(Arena *arena, const Played *played, Stage stage, json_t *json) {
    Rumbles rumbles = rumbles_at_stage(played, stage);
    const GArray *data = rumbles_data(arena, rumbles);
    for (const Datum *datum = (Datum *)data->data; datum < (Datum *)data->data + data->len;
         datum++) {
        if (datum->is_booking) {
            json_object_set_new(json_member(json, datum->group, json_object), datum->item,
                                estimate_json(datum->estimate));
        } else if (datum->figure >= RUMBLE_OUT) {
            json_object_set_new(json_array_get(json_object_get(json, "by_entry"),
                                               (datum->figure - RUMBLE_OUT) % MOST_PLAYERS),
                                datum->group, estimate_json(datum->estimate));
        } else if (datum->figure >= RUMBLE_ENTRY) {
            json_array_append_new(json_member(json, datum->group, json_array),
                                  win_json(rumbles, datum));
        }
    }
    if (stage == DIFFERENCE) {
        return;
    }
    if (rumble_is_timed(rumbles.scenario)) {
        json_object_update_new(
            json,
            json_pack("{so so}", "fought_to_a_finish",
                      count_json(NAN, rumbles_finished(rumbles.scenario, rumbles.tally, stage),
                                 tally_trials(rumbles.tally)),
                      "minutes_after_last_entry",
                      estimate_json(rumbles_last_players_time(rumbles).estimate)));
    }
    Inequality worst = tally_inequality(rumbles.tally, RUMBLE_ENTRY, stage);
    json_t *unfairness = estimate_json(worst.gap);
    json_object_set_new(unfairness, "entry",
                        isnan(worst.gap.value) ? json_null() : json_integer(worst.item + 1));
    json_object_update_new(
        json,
        json_pack("{si sI sI so ss}", "players", rumbles.scenario->setup.players, "unresolved",
                  (json_int_t)tally_outcomes(rumbles.tally, RUMBLE_UNRESOLVED, stage), "drawn",
                  (json_int_t)rumble_counters(rumbles.tally, stage)->drawn, "unfairness",
                  unfairness, "verdict", verdict_on_entry(rumbles, FAIR_MARGIN)));
}

static void write_section(Document *document, const char *title, const char *finding,
                          const Table *table) {
    document_heading(document, 2, title);
    document_paragraph(document, NULL, finding);
    if (table) {
        document_table(document, table);
    }
}

static void write_figures(Rumbles rumbles, Document *document) {
    Arena *arena = document->arena;
    for (size_t i = 0; i < G_N_ELEMENTS(WINS); i++) {
        write_section(document, play_metric(&PLAY_RUMBLE, WINS[i], NULL)->label,
                      finding_on_wins(arena, rumbles, WINS[i], FAIR_MARGIN),
                      rumbles_wins_table(arena, rumbles, WINS[i]));
    }
    write_section(document, "How soon each is out", finding_on_out(arena, rumbles),
                  rumbles_outs_table(arena, rumbles));
    write_section(document, "The game",
                  arena_printf(arena, "%s %s", finding_on_length(arena, rumbles),
                               finding_on_winner(arena, rumbles)),
                  rumbles_game_table(arena, rumbles));
    document_say(document,
                 "Wins are of the decided rumbles, for each seat played. The fair share of an "
                 "edge or corner allows for who came on there. Verdicts allow for the number of "
                 "rows, and so are more cautious than one interval.");
}

static void write_confirmed(Rumbles rumbles, Document *document) {
    Arena *arena = document->arena;
    document_heading(document, 2, "How it plays");
    plan_write_findings(rumbles, document);
    document_table(document, rumbles_wins_table(arena, rumbles, RUMBLE_ENTRY));
    for (int first = RUMBLE_ARMY; first <= RUMBLE_WAY; first += MOST_ARMIES) {
        write_section(document, play_metric(&PLAY_RUMBLE, first, NULL)->label,
                      finding_on_wins(arena, rumbles, first, FAIR_MARGIN),
                      rumbles_wins_table(arena, rumbles, first));
    }
    document_line(document, "%s", rumble_terms(arena, rumbles.scenario));
}

static void write_text(const Results *results, Document *document) {
    Arena *arena = results->arena;
    Rumbles rumbles = rumbles_at_stage(results->played, AFTER);
    if (rumble_is_timed(rumbles.scenario)) {
        document_heading(document, 2, say_occasion(arena, rumbles.scenario));
        plan_write_instructions(rumbles.scenario, document);
    } else {
        results_introduce(results, results->played, AFTER, document);
    }
    results_tell_watched(results, document);
    if (!results_are_of_one_trial(results)) {
        (rumble_is_timed(rumbles.scenario) ? write_confirmed : write_figures)(rumbles, document);
    }
    if (results->shows_measure) {
        document_say(document, "%s: %s.", measure_title(arena, &results->measure),
                     quantity_in_full(arena, quantity_of(rumbles.tally, &results->measure, AFTER)));
    }
    results_close(results, document);
}

static void write_compared(const Results *results, Document *document) {
    Arena *arena = results->arena;
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        Rumbles rumbles = rumbles_at_stage(results->played, stage);
        write_section(
            document, say_first(arena, STAGE_WORDS[stage]),
            arena_printf(arena, "%s. %s: %s.", results_terms(results, results->played, stage),
                         verdict_on_entry(rumbles, FAIR_MARGIN), finding_furthest(arena, rumbles)),
            NULL);
    }
    Rumbles change = rumbles_at_stage(results->played, DIFFERENCE);
    for (size_t i = 0; i < G_N_ELEMENTS(WINS); i++) {
        document_table(document, rumbles_wins_table(arena, change, WINS[i]));
    }
    Table *game = rumbles_wins_table(arena, change, RUMBLE_DECIDED);
    if (results->shows_measure) {
        compared_add_row(arena, game, measure_title(arena, &results->measure), change.tally,
                         &results->measure);
    }
    document_table(document, game);
    document_say(document, "Wins are of the decided rumbles, for each seat played.");
    compared_close(results, change.tally, document);
}

static void write_swept(const Results *results, Document *document) {
    Arena *arena = results->arena;
    Table *table =
        swept_table(results, (const char *const[]){"Decided", "Bounds", "Furthest from fair",
                                                   measure_title(arena, &results->measure),
                                                   "Change from now", NULL});
    for (size_t setting = 0; setting < results->settings; setting++) {
        const Played *played = results_at(results, setting);
        Rumbles rumbles = rumbles_at_stage(played, AFTER);
        swept_add_values(results, table, setting);
        quantity_add(arena, table, rumbles_quantity(rumbles, RUMBLE_DECIDED));
        quantity_add(arena, table, rumbles_quantity(rumbles, RUMBLE_BOUNDS));
        table_add_text(table, say_furthest(arena, rumbles));
        for (Stage stage = AFTER; stage <= DIFFERENCE; stage++) {
            table_add_text(table,
                           stage == DIFFERENCE && played_is_unchanged(played)
                               ? NULL
                               : quantity_in_full(
                                     arena, quantity_of(played->tally, &results->measure, stage)));
        }
    }
    swept_close(results, table, document);
    document_say(document,
                 "The place that is furthest from its fair share wins so many times that share.");
}

// Every figure, and then the measure if one was asked for.
static GArray *data_at(const Results *results, Rumbles rumbles) {
    Datum measure = {"measure", results->measure.words, -1, false,
                     tally_estimate(rumbles.tally, &results->measure, rumbles.stage)};
    return g_array_append_vals(rumbles_data(results->arena, rumbles), &measure,
                               results->shows_measure);
}

// A comparison has the figures before, those after, and then their changes.
static Table *data_of(const Results *results) {
    bool compared = results->method == COMPARED;
    Table *table = compared ? NEW_TABLE(results->arena, "stage", DATUM_COLUMNS)
                            : NEW_TABLE(results->arena, DATUM_COLUMNS);
    for (Stage stage = compared ? BEFORE : AFTER; stage <= results_stage(results); stage++) {
        Rumbles rumbles = rumbles_at_stage(results->played, stage);
        const GArray *data = data_at(results, rumbles);
        for (guint i = 0; i < data->len; i++) {
            if (compared) {
                table_add_text(table, STAGE_WORDS[stage]);
            }
            datum_add(table, rumbles, &g_array_index(data, Datum, i));
        }
    }
    if (!compared && rumble_is_timed(results->played->scenarios[AFTER])) {
        plan_add_data(table, rumbles_at_stage(results->played, AFTER));
    }
    return table;
}

static Table *swept_data(const Results *results) {
    Table *table = swept_table(
        results, (const char *const[]){DATUM_COLUMNS, "change", "change_low", "change_high", NULL});
    for (size_t setting = 0; setting < results->settings; setting++) {
        Rumbles rumbles = rumbles_at_stage(results_at(results, setting), AFTER);
        Rumbles change = rumbles_at_stage(results_at(results, setting), DIFFERENCE);
        const GArray *data = data_at(results, rumbles);
        for (guint i = 0; i < data->len; i++) {
            const Datum *datum = &g_array_index(data, Datum, i);
            swept_add_values(results, table, setting);
            datum_add(table, rumbles, datum);
            table_add_estimate(table,
                               datum->is_booking ? NO_ESTIMATE
                               : datum->figure < 0
                                   ? tally_estimate(change.tally, &results->measure, DIFFERENCE)
                                   : rumbles_quantity(change, datum->figure).estimate);
        }
    }
    return table;
}

static Chart chart_of(const Results *results) {
    return rumbles_wins_chart(results->arena, rumbles_at_stage(results->played, AFTER),
                              RUMBLE_ENTRY, results->method == COMPARED ? BEFORE : AFTER,
                              FAIR_MARGIN);
}

static Chart swept_chart(const Results *results) {
    Chart chart = SWEPT_WRITERS.chart(results);
    const Metric *metric = results->measure.metric;
    int figure = results->measure.figure;
    bool is_of_wins = metric && metric->unit == UNIT_SHARE &&
                      (metric->is_extra || (figure >= RUMBLE_ENTRY && figure < RUMBLE_GATE));
    if (is_of_wins && chart.kind == CHART_LINES) {
        chart_shade_fair(results->arena, &chart,
                         100.0 / results->played->scenarios[AFTER]->setup.players, FAIR_MARGIN);
    }
    return chart;
}

static const PlayView RUMBLE_VIEW = {NULL,         NULL,
                                     rumble_terms, terms_json,
                                     closing,      own_figures_json,
                                     add_notes,    .watch = rumble_watch};

const View VIEW_RUMBLE = {"rumble", &PLAY_RUMBLE, &RUMBLE_VIEW, .list = list,
                          .writers = {{write_text, NULL, data_of, chart_of},
                                      {write_compared, NULL, data_of, chart_of},
                                      {write_swept, NULL, swept_data, swept_chart}}};
