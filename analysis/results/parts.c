#include "analysis/results/parts.h"

#include "analysis/render/army_names.h"
void results_note(Results *results, const char *note) {
    list_add_once(results->notes, note);
}

const char *scenario_name(Arena *arena, const PlayView *view, const Scenario *scenario, int side) {
    return !view->side       ? NULL
           : scenario->rules ? view->side(arena, scenario, side, false)
                             : scenario->labels[side];
}

const char *scenario_title(Arena *arena, const PlayView *view, const Scenario *scenario) {
    if (view->side && scenario->rules && scenario->armies) {
        return arena_printf(arena, "%s against %s", scenario_army_name(arena, scenario, 0),
                            scenario_army_name(arena, scenario, 1));
    }
    return view->side
               ? arena_printf(arena, "%s against %s", scenario_name(arena, view, scenario, 0),
                              scenario_name(arena, view, scenario, 1))
               : arena_printf(arena, "%ss of %d players",
                              say_first(arena, scenario->setup.play->noun),
                              scenario->setup.players);
}

const char *results_terms(const Results *results, const Played *played, Stage stage) {
    const View *view = results->view;
    return !played->scenarios[stage]->rules ? "Rules: not recorded"
           : view->terms                    ? view->terms(results, played, stage)
                         : view->of_play->terms(results->arena, played->scenarios[stage]);
}

void results_introduce(const Results *results, const Played *played, Stage stage,
                       Document *document) {
    const PlayView *view = results->view->of_play;
    const Scenario *scenario = played->scenarios[stage];
    if (view->side && !results->view->lacks_sides && scenario->rules) {
        document_line(document, "A: %s  against  B: %s",
                      view->side(results->arena, scenario, 0, true),
                      view->side(results->arena, scenario, 1, true));
    }
    document_line(document, "%s", results_terms(results, played, stage));
}

void results_close(const Results *results, Document *document) {
    Arena *arena = results->arena;
    const RunOptions *run = &results->request->run;
    guint count = results->setups->len;
    const char *each = results->play->game       ? "match-up"
                       : results->play->unit > 1 ? "pairing"
                                                 : "row";
    document_say(
        document, "%s%s, seed %" G_GUINT64_FORMAT ". %s", say_many(arena, run->trials, "trial"),
        count > 1 ? arena_printf(arena, " for each of %s", say_many(arena, count, each)) : "",
        run->seed, results->view->of_play->closing(arena, results));
    if (results->view->of_play->append) {
        results->view->of_play->append(results, document);
    }
}

void results_tell_watched(const Results *results, Document *document) {
    const Watched *watched = results->watched;
    if (watched) {
        document_say(document, "Trial %" G_GUINT64_FORMAT " of seed %" G_GUINT64_FORMAT "%s: %s",
                     watched->number, results->request->run.seed,
                     results->method == COMPARED ? ", after" : "", watched->words);
    }
    if (watched && watched->table) {
        document_table(document, watched->table);
    }
}

void tally_tell_mirror(const Tally *tally, Document *document) {
    if (tally_is_mirror(tally)) {
        document_say(document,
                     "The two sides are alike, so each pair of trials is one %s with A and B "
                     "swapped, and their wins in whole pairs are exactly even. The other figures "
                     "rest on half as many %ss, as their intervals allow.",
                     tally->play->noun, tally->play->noun);
    }
}

GArray *results_rows(Arena *arena, const Results *results, const Played *played) {
    if (results->view->rows) {
        return results->view->rows(arena, results, played);
    }
    const PlayView *view = results->view->of_play;
    GArray *rows = arena_array(arena, sizeof(Row));
    for (guint i = 0; i < results->setups->len; i++) {
        const Scenario *scenario = played[i].scenarios[AFTER];
        Row row = {
            scenario_title(arena, view, scenario),
            {scenario_name(arena, view, scenario, 0), scenario_name(arena, view, scenario, 1)},
            played[i].tally};
        g_array_append_val(rows, row);
    }
    return rows;
}

Played results_pooled(Arena *arena, const Results *results, const Played *played) {
    Played pooled = {
        {played->scenarios[BEFORE], played->scenarios[AFTER]}, arena_list(arena), NULL};
    for (guint i = 0; i < results->setups->len; i++) {
        g_ptr_array_extend(pooled.comparisons, played[i].comparisons, NULL, NULL);
    }
    pooled.tally = comparisons_pool(arena, (Comparison *const *)pooled.comparisons->pdata,
                                    pooled.comparisons->len);
    return pooled;
}

GArray *tally_measures(Arena *arena, const Tally *tally) {
    GArray *measures = tally->figure_count ? measures_shown(arena, tally->play)
                                           : arena_array(arena, sizeof(Measure));
    for (int i = tally->play->outcomes->count; i--;) {
        Measure outcome = measure_of_outcome(tally->play, i);
        g_array_prepend_val(measures, outcome);
    }
    return measures;
}

const char *measure_title(Arena *arena, const Measure *measure) {
    return say_first(arena, measure->key == measure->words ? outcome_words(arena, measure->key)
                                                           : measure->words);
}

json_t *outcomes_json(const Tally *tally, Stage stage) {
    json_t *json = json_object();
    for (int i = 0; i < tally->play->outcomes->count; i++) {
        Measure outcome = measure_of_outcome(tally->play, i);
        json_t *share = quantity_json(quantity_of(tally, &outcome, stage));
        if (stage != DIFFERENCE) {
            share =
                json_is_null(share) ? json_pack("{sn si si}", "exact", "low", 0, "high", 1) : share;
            json_object_del(share, "estimate");
            json_object_set_new(share, "count",
                                json_integer((json_int_t)tally_outcomes(tally, i, stage)));
        }
        json_object_set_new(json, outcome.key, share);
    }
    return json;
}

void brief_json(const Results *results, const Tally *tally, Stage stage, json_t *json) {
    if (results->shows_measure || results->method != PLAYED_ALONE) {
        json_object_set_new(json, "measure",
                            quantity_json(quantity_of(tally, &results->measure, stage)));
    }
    json_object_set_new(json, "outcomes", outcomes_json(tally, stage));
}

static void set_at_path(json_t *json, const char *path, json_t *value) {
    g_auto(GStrv) keys = g_strsplit(path, ".", 2);
    json_object_set_new(keys[1] ? json_member(json, keys[0], json_object) : json,
                        keys[keys[1] != NULL], value);
}

void figures_json(const Results *results, const Played *played, Stage stage, json_t *json) {
    g_autoptr(Arena) arena = arena_new();
    const Tally *tally = played->tally;
    brief_json(results, tally, stage, json);
    const GArray *measures = tally_measures(arena, tally);
    for (guint i = tally->play->outcomes->count; i < measures->len; i++) {
        const Measure *measure = &g_array_index(measures, Measure, i);
        const char *path = measure->metric ? measure->metric->json : NULL;
        set_at_path(json, path ? path : measure->key,
                    quantity_json(quantity_of(tally, measure, stage)));
    }
    if (stage == DIFFERENCE) {
        json_object_update_new(
            json, json_pack("{sI sI sb so}", "trials_changed", (json_int_t)tally_overturned(tally),
                            "trials_differed", (json_int_t)tally->totals->differed, "never_arose",
                            !tally->totals->differed, "fights_to_notice",
                            json_real_or_null(tally_trials_to_notice(tally, &results->measure))));
    } else if (results->method != PLAYED_ALONE || !json_object_get(json, "trials")) {
        json_object_set_new(json, "trials", json_integer((json_int_t)tally_trials(tally)));
    }
    if (results->view->of_play->figures_json) {
        results->view->of_play->figures_json(arena, played, stage, json);
    }
}

void stage_json(const Results *results, const Played *played, Stage stage, json_t *json) {
    const PlayView *view = results->view->of_play;
    const Scenario *scenario = stage == DIFFERENCE ? NULL : played->scenarios[stage];
    if (scenario) {
        json_object_set_new(json, "rules", json_of_rules(scenario->rules));
    }
    if (scenario && scenario->rules) {
        view->terms_json(results->arena, scenario, json);
    } else if (scenario && view->side) {
        json_object_update_new(json, json_pack("{ss ss s{so so}}", "a", scenario->labels[0], "b",
                                               scenario->labels[1], "ap", "a",
                                               json_real_or_null(view->ap(scenario, 0)), "b",
                                               json_real_or_null(view->ap(scenario, 1))));
    }
    (results->view->stage_json ? results->view->stage_json : figures_json)(results, played, stage,
                                                                           json);
}

void table_add_outcomes(Table *table, const Tally *tally) {
    for (int outcome = 0; outcome < tally->play->outcomes->count; outcome++) {
        table_add_count(table, tally_outcomes(tally, outcome, AFTER));
    }
}

Chart outcomes_chart(Arena *arena, const Tally *tally, Stage first) {
    int count = tally->play->outcomes->count, series = first == BEFORE ? 2 : 1;
    const char **rows = ARENA_NEW(arena, const char *, count);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, (size_t)count * series);
    for (int i = 0; i < count * series; i++) {
        Measure outcome = measure_of_outcome(tally->play, i / series);
        rows[i / series] = measure_title(arena, &outcome);
        points[i] = quantity_point(quantity_of(tally, &outcome, first + i % series));
    }
    return (Chart){.kind = CHART_DOTS,
                   .value_label = "Share of trials (%)",
                   .row_label = "Outcome",
                   .row_count = count,
                   .series_count = series,
                   .rows = rows,
                   .series = series > 1 ? STAGE_WORDS : NULL,
                   .points = points};
}

Chart rows_chart(const Results *results, const GArray *rows, Stage stage) {
    Arena *arena = results->arena;
    const char **labels = ARENA_NEW(arena, const char *, rows->len);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, rows->len);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        Quantity quantity = quantity_of(row->tally, &results->measure, stage);
        labels[i] = quantity.instead ? arena_printf(arena, "%s (%s)", row->label, quantity.instead)
                                     : row->label;
        points[i] = quantity_point(quantity);
    }
    return (Chart){.kind = CHART_DOTS,
                   .value_label = measure_label(arena, &results->measure, NULL, stage),
                   .row_label = "",
                   .row_count = (int)rows->len,
                   .series_count = 1,
                   .rows = labels,
                   .points = points,
                   .diverging = results->measure.is_signed || stage == DIFFERENCE};
}

static Writers writers_of(const Results *results) {
    static const Writers *const general[] = {&ALONE_WRITERS, &COMPARED_WRITERS, &SWEPT_WRITERS};
    Writers own = results->view->writers[results->method];
    const Writers *usual = general[results->method];
    return (Writers){own.text ? own.text : usual->text, own.json ? own.json : usual->json,
                     own.data ? own.data : usual->data, own.chart ? own.chart : usual->chart};
}

static void write_json(const Results *results, Document *document) {
    const View *view = results->view;
    request_open_json(results->request, true, document);
    if (results->method != PLAYED_ALONE || !view->play) {
        document_add_json(document, json_pack("{ss so}", "play",
                                              view->play ? view->name : results->play->name,
                                              "measure", json_text(results->measure.words)));
    }
    writers_of(results).json(results, document->json);
    if (play_takes(results->play, &PARAMETER_AUDIT)) {
        document_add_json(
            document, json_pack("{sb}", "audited", results->played->scenarios[AFTER]->setup.audit));
    }
    if (results->watched) {
        json_object_set(document->json, "shown", results->watched->json);
    }
    json_object_set_new(document->json, "notes", json_of_lines(results->notes));
}

void results_write(const Results *results, Format format, Document *document) {
    if (format_includes(format, FORMAT_TEXT)) {
        writers_of(results).text(results, document);
    }
    if (format_includes(format, FORMAT_JSON)) {
        write_json(results, document);
    }
    if (format_includes(format, FORMAT_CSV)) {
        document->data = writers_of(results).data(results);
    }
    for (guint i = 0; i < results->notes->len; i++) {
        document_note(document, results->notes->pdata[i]);
    }
}

Chart results_chart(const Results *results) {
    return writers_of(results).chart(results);
}
