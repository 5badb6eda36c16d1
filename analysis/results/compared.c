// Any play, before and after a change.
#include "analysis/results/parts.h"

Table *compared_table(Arena *arena, const char *heading) {
    return NEW_TABLE(arena, heading, "Before", "After", "Change", INTERVAL);
}

void compared_add_row(Arena *arena, Table *table, const char *label, const Tally *tally,
                      const Measure *measure) {
    table_add_text(table, label);
    quantity_add(arena, table, quantity_of(tally, measure, BEFORE));
    quantity_add(arena, table, quantity_of(tally, measure, AFTER));
    quantity_add_both(arena, table, quantity_of(tally, measure, DIFFERENCE));
}

void compared_introduce(const Results *results, Document *document) {
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        document_heading(document, 2, say_first(results->arena, STAGE_WORDS[stage]));
        results_introduce(results, results->played, stage, document);
    }
}

static const char *differed_words(const Results *results, const Tally *tally) {
    Arena *arena = results->arena;
    const char *trials = say_many(arena, tally_trials(tally), tally->play->noun);
    uint64_t overturned = tally_overturned(tally), differed = tally->totals->differed;
    if (tally->play->game) {
        return arena_printf(arena, "Both met the same dice, and %s of %s ended differently.",
                            overturned ? say_count(arena, overturned) : "none", trials);
    }
    if (!differed) {
        return arena_printf(arena, "The change never arose: it altered no step of %s.", trials);
    }
    const char *first = overturned && !results->view->is_many
                            ? arena_printf(arena, ", the first being trial %" G_GUINT64_FORMAT,
                                           tally->totals->overturned.trial)
                            : "";
    return arena_printf(
        arena, "Both met the same dice. Of %s, %s went differently and %s had another outcome%s.",
        trials, say_count(arena, differed), say_count(arena, overturned), first);
}

void compared_close(const Results *results, const Tally *tally, Document *document) {
    Arena *arena = results->arena;
    const char *words = differed_words(results, tally);
    double trials =
        results->view->is_many ? INFINITY : tally_trials_to_notice(tally, &results->measure);
    say_more(arena, &words, "Changes in shares are in points.");
    if (isfinite(trials)) {
        say_more(arena, &words,
                 "A player would need about %s %ss under each to notice the change in '%s'.",
                 say_about(arena, trials), tally->play->game ? "fight" : tally->play->noun,
                 results->measure.words);
    }
    if (tally->luck) {
        document_say(document, LUCK_IN_WORDS);
    }
    tally_tell_mirror(tally, document);
    results_tell_watched(results, document);
    document_say(document, "%s", words);
    results_close(results, document);
}

// Every usual figure, and then the measure unless it is one of those.
static Table *figures_table(const Results *results) {
    Arena *arena = results->arena;
    const Tally *tally = results->played->tally;
    GArray *measures = tally_measures(arena, tally);
    bool is_listed = false;
    for (guint i = 0; i < measures->len; i++) {
        is_listed |= g_str_equal(measure_title(arena, &g_array_index(measures, Measure, i)),
                                 measure_title(arena, &results->measure)) ||
                     g_str_equal(g_array_index(measures, Measure, i).key, results->measure.key);
    }
    g_array_append_vals(measures, &results->measure, !is_listed);
    Table *table = compared_table(arena, "Outcome");
    if (tally_is_exact(tally)) {
        table_add_column(table, "Exact change");
    }
    for (guint i = 0; i < measures->len; i++) {
        const Measure *measure = &g_array_index(measures, Measure, i);
        compared_add_row(arena, table, measure_title(arena, measure), tally, measure);
        if (tally_is_exact(tally)) {
            table_add_figure(table,
                             quantity_exact_words(arena, quantity_of(tally, measure, DIFFERENCE)));
        }
    }
    return table;
}

static Table *rows_table(const Results *results) {
    Arena *arena = results->arena;
    const GArray *rows = results_rows(arena, results, results->played);
    Table *table = compared_table(arena, measure_title(arena, &results->measure));
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        compared_add_row(arena, table, row->label, row->tally, &results->measure);
    }
    return table;
}

static void write_text(const Results *results, Document *document) {
    compared_introduce(results, document);
    document_table(document,
                   results->setups->len > 1 ? rows_table(results) : figures_table(results));
    compared_close(results, results_pooled(results->arena, results, results->played).tally,
                   document);
}

static void write_json(const Results *results, json_t *json) {
    for (Stage stage = BEFORE; stage <= DIFFERENCE; stage++) {
        stage_json(results, results->played, stage,
                   json_member(json, STAGE_WORDS[stage], json_object));
    }
}

Table *compared_data(Arena *arena, const char *key) {
    return NEW_TABLE(arena, key, "trials", "before", "after", "estimate", "low", "high", "exact",
                     "trials_differed");
}

void compared_add_data(Table *table, const char *key, const Tally *tally, const Measure *measure) {
    table_add_text(table, key);
    table_add_count(table, tally_trials(tally));
    table_add_real(table, tally_estimate(tally, measure, BEFORE).value);
    table_add_real(table, tally_estimate(tally, measure, AFTER).value);
    quantity_add_data(table, quantity_of(tally, measure, DIFFERENCE));
    table_add_count(table, tally->totals->differed);
}

// With many set-ups, each row has the measure. With one, each figure has a row.
static Table *data_of(const Results *results) {
    Arena *arena = results->arena;
    const Tally *tally = results->played->tally;
    Table *table = compared_data(arena, results->view->is_many ? "row" : "outcome");
    if (results->view->is_many) {
        const GArray *rows = results_rows(arena, results, results->played);
        for (guint i = 0; i < rows->len; i++) {
            const Row *row = &g_array_index(rows, Row, i);
            compared_add_data(table, row->label, row->tally, &results->measure);
        }
        return table;
    }
    const GArray *measures = tally_measures(arena, tally);
    guint count = results->play->game ? (guint)results->play->outcomes->count : measures->len;
    for (guint i = 0; i < count; i++) {
        const Measure *measure = &g_array_index(measures, Measure, i);
        compared_add_data(table, measure->key, tally, measure);
    }
    compared_add_data(table, "measure", tally, &results->measure);
    return table;
}

static Chart chart_of(const Results *results) {
    Arena *arena = results->arena;
    const Played *played = results->played;
    const char *stages[2];
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        const Scenario *scenario = played->scenarios[stage];
        stages[stage] = results->view->lacks_sides
                            ? scenario->rules->name
                            : arena_printf(arena, "%s under %s",
                                           scenario_title(arena, results->view->of_play, scenario),
                                           scenario->rules->name);
    }
    Chart chart = results->view->is_many || results->measure.metric
                      ? rows_chart(results, results_rows(arena, results, played), DIFFERENCE)
                      : outcomes_chart(arena, played->tally, BEFORE);
    chart.title = "Before and after the change";
    chart.subtitle = arena_printf(arena, "From %s to %s", stages[BEFORE], stages[AFTER]);
    return chart;
}

const Writers COMPARED_WRITERS = {write_text, write_json, data_of, chart_of};
