#include "analysis/report/saving.h"

#include "analysis/results/parts.h"
#include "analysis/views/views.h"
#include "sim/run/plays/plays.h"

static void describe_one(const Comparison *comparison, guint number, Table *table,
                         Document *document) {
    Arena *arena = document->arena;
    const Scenario *scenario = comparison->after;
    const Tally *tally = comparison->tally;
    const PlayView *view = play_view(tally->play);
    const char *terms = scenario->rules ? view->terms(arena, scenario) : NULL;
    Measure measure = measure_named(arena, tally->play, tally->play->measure);
    Quantity value = quantity_of(tally, &measure, AFTER),
             change = quantity_of(tally, &measure, DIFFERENCE);
    bool has_change = comparison->before || tally->totals->differed;
    GPtrArray *counts = arena_list(arena);
    for (int i = 0; i < tally->play->outcomes->count; i++) {
        g_ptr_array_add(
            counts,
            arena_printf(arena, "%s %s",
                         say_first(arena, outcome_words(arena, tally->play->outcomes->keys[i])),
                         say_count(arena, tally_outcomes(tally, i, AFTER))));
    }
    document_heading(document, 3,
                     arena_printf(arena, "Number %u: %s", number,
                                  say_many(arena, tally_trials(tally), tally->play->noun)));
    if (terms) {
        document_line(document, "%s. %s", scenario_title(arena, view, scenario), terms);
    }
    document_line(document, "  %s",
                  arena_text(arena, g_strjoinv("; ", (char **)list_words(counts))));
    document_line(document, "  %s: %s", measure_title(arena, &measure),
                  quantity_in_full(arena, value));
    if (has_change) {
        document_line(document, "  Change from its baseline, in points: %s",
                      quantity_in_full(arena, change));
    }
    table_add_count(table, number);
    table_add_text(table, tally->play->name);
    for (int side = 0; side < 2; side++) {
        table_add_text(table, terms ? scenario_name(arena, view, scenario, side) : NULL);
    }
    table_add_text(table, terms);
    table_add_count(table, tally_trials(tally));
    for (int i = 0; i < PLAY_BATTLE.outcomes->count; i++) {
        int outcome = outcome_index(tally->play, PLAY_BATTLE.outcomes->keys[i]);
        table_add_count_if(table, outcome >= 0, tally_outcomes(tally, MAX(outcome, 0), AFTER));
    }
    table_add_text(table, measure.words);
    table_add_estimate(table, value.estimate);
    table_add_estimate(table, has_change ? change.estimate : NO_ESTIMATE);
}

static void add_figures(Arena *arena, const Comparison *comparison, json_t *json) {
    const Scenario *scenario = comparison->after;
    const Play *play = comparison->tally->play;
    Results results = {
        .arena = arena, .view = view_named(play->name), .play = play, .method = PLAYED_ALONE};
    if (scenario->rules) {
        results.view->of_play->terms_json(arena, scenario, json);
    }
    figures_json(&results, &(Played){{scenario, scenario}, .tally = comparison->tally}, AFTER,
                 json);
}

void comparisons_describe(const GPtrArray *comparisons, Document *document) {
    Table *table = NEW_TABLE(document->arena, "number", "play", "a", "b", "terms", "trials",
                             "a_won", "drawn", "unresolved", "b_won", "measure", "estimate", "low",
                             "high", "change", "change_low", "change_high");
    for (guint i = 0; i < comparisons->len; i++) {
        if (tally_trials(((Comparison *)comparisons->pdata[i])->tally)) {
            describe_one(comparisons->pdata[i], i + 1, table, document);
        }
    }
    document_say(document, "Intervals are 95%%.");
    json_t *listed = table_json(table);
    for (size_t i = 0; i < json_array_size(listed); i++) {
        json_t *json = json_array_get(listed, i);
        add_figures(document->arena,
                    comparisons->pdata[json_integer_value(json_object_get(json, "number")) - 1],
                    json);
    }
    document_add_json(document,
                      json_pack("{si ss so}", "format", 1, "command", "show", "pairings", listed));
    document->data = table;
}

static void describe(void *context, Document *document) {
    const GPtrArray *shared = ((StudyContext *)context)->shared;
    if (!shared->len) {
        document_say(document, "The file holds battles between random armies. The report that "
                               "saved it gives their prices.");
    }
    comparisons_describe(shared, document);
}

bool study_open_saved(Study *study, GError **error) {
    StudyContext *context = &study->context;
    if (!study->save) {
        return true;
    }
    if (!context->shared->len && !context_has(context, &PLAY_BATTLE)) {
        return bad_input(error, "--save keeps whole battles and rumbles, and this study has none");
    }
    context->experiment->saved =
        saved_open(context->arena, (SavedOptions){study->save, false, describe, context}, error);
    return context->experiment->saved;
}
