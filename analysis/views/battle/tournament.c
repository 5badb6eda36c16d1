// Whole battles between every army and every other.
#include "analysis/views/battle/lists.h"
#include "analysis/views/battle/standings.h"
#include "sim/run/plays/battle.h"

// That many come to about half a minute for the shipped armies.
enum { USUAL_BATTLES = 100 };
enum { COLUMNS_AT_ONCE = 20, CYCLES_SHOWN = 8 };

// Each army goes by its name or, where two have one name, by what was typed for it.
static bool label_armies(Results *results, const Setup *setup, const SideSpec *armies, int count,
                         GError **error) {
    GPtrArray *names = arena_list(results->arena);
    for (int i = 0; i < count; i++) {
        const Army *army = armies_load(results->arena, results->experiment->armies,
                                       results->request->rules, setup, &armies[i], error);
        if (!army) {
            return false;
        }
        g_ptr_array_add(names, army->name);
    }
    results->labels[0] = arena_list(results->arena);
    for (int i = 0; i < count; i++) {
        bool is_shared = false;
        for (int other = 0; other < count; other++) {
            is_shared |= other != i && g_str_equal(names->pdata[i], names->pdata[other]);
        }
        g_ptr_array_add(results->labels[0],
                        is_shared
                            ? arena_text(results->arena, g_filename_display_name(armies[i].text))
                            : names->pdata[i]);
    }
    return true;
}

static bool list(Results *results, char *const *words, Setup setup, GError **error) {
    int count = (int)g_strv_length((char **)words);
    if (count == 1 || count > MOST_ARMIES) {
        return bad_input(error, "a tournament needs from 2 to %d armies, or none for all that ship",
                         MOST_ARMIES);
    }
    SideSpec *named = ARENA_NEW(results->arena, SideSpec, count);
    for (int i = 0; i < count; i++) {
        named[i].text = words[i];
        if (g_strv_contains((const char *const *)words + i + 1, words[i])) {
            return bad_input(error, "'%s' is named twice; 'battle' sets an army against itself",
                             words[i]);
        }
    }
    const SideSpec *armies = count ? named : armies_shipped(results->arena, &count);
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            setup.sides[0] = armies[a];
            setup.sides[1] = armies[b];
            g_array_append_val(results->setups, setup);
        }
    }
    return label_armies(results, &setup, armies, count, error);
}

static void add_notes(Results *results) {
    if (results->request->run.trials % 2) {
        results_note(results, "ratings rest on whole pairs of trials, so they leave out the last "
                              "trial of each pairing");
    }
}

static int limit_of(const Results *results, const Played *played, Stage stage, bool longest) {
    int limit = scenario_bounds(played->scenarios[stage]);
    for (guint i = 0; i < results->setups->len; i++) {
        int bounds = scenario_bounds(played[i].scenarios[stage]);
        limit = longest ? MAX(limit, bounds) : MIN(limit, bounds);
    }
    return limit;
}

static const char *terms_of(const Results *results, const Played *played, Stage stage) {
    return battle_terms(results->arena, played->scenarios[stage],
                        limit_of(results, played, stage, false),
                        limit_of(results, played, stage, true));
}

static GArray *rows_of(Arena *arena, const Results *results, const Played *played) {
    Standings standings = standings_new(arena, played, results->labels[0]);
    GArray *rows = arena_array(arena, sizeof(Row));
    for (int army = 0; army < standings.army_count; army++) {
        Row row = {standings.names[army], {standings.labels[army]}, standings.by_army[army]};
        g_array_append_val(rows, row);
    }
    return rows;
}

// `json` is returned.
static json_t *with_results(const Results *results, const Tally *tally, Stage stage, json_t *json) {
    Measure score = measure_of_score(results->play);
    json_object_set_new(json, "trials", json_integer((json_int_t)tally_trials(tally)));
    json_object_set_new(json, "a_score", quantity_json(quantity_of(tally, &score, stage)));
    brief_json(results, tally, stage, json);
    if (stage == DIFFERENCE) {
        json_object_set_new(json, "never_arose", json_boolean(!tally->totals->differed));
    }
    return json;
}

static void cycles_json(const Standings *standings, Stage stage, json_t *json) {
    const GArray *cycles = standings_cycles(standings, stage);
    for (guint i = 0; i < cycles->len; i++) {
        const Cycle *cycle = &g_array_index(cycles, Cycle, i);
        json_t *armies = json_array();
        for (guint j = 0; j < cycle->armies->len; j++) {
            json_array_append_new(
                armies, json_text(standings->labels[g_array_index(cycle->armies, int, j)]));
        }
        json_array_append_new(
            json, json_pack("{so sf}", "armies", armies, "least_score", cycle->weakest));
    }
}

static void standings_json(const Results *results, const Played *played, Stage stage,
                           json_t *json) {
    g_autoptr(Arena) arena = arena_new();
    Standings standings = standings_new(arena, played, results->labels[0]);
    const Estimate *ratings = standings_ratings(&standings, stage);
    bool has_terms = stage != DIFFERENCE && played->scenarios[stage]->rules;
    for (const char *const *key = (const char *const[]){"a", "b", "ap", "lists", NULL}; *key;
         key++) {
        json_object_del(json, *key); // they are of the first pairing alone
    }
    if (has_terms) {
        json_object_set_new(json, "bounds", json_integer(limit_of(results, played, stage, true)));
    }
    Played pooled = results_pooled(arena, results, played);
    figures_json(results, &pooled, stage,
                 results->method == PLAYED_ALONE ? json_member(json, "overall", json_object)
                                                 : json);
    for (int i = 0; i < standings.army_count; i++) {
        json_t *army = json_pack("{so so}", "army", json_text(standings.labels[i]), "rating",
                                 quantity_json(quantity_signed(ratings[i])));
        if (stage != DIFFERENCE) {
            json_object_set_new(army, "ap", json_real_or_null(standings.ap[stage][i]));
            // The first army meets each of the others in turn.
            json_object_update_new(
                army, json_pack("{so*}", "lists",
                                lists_json(played[MAX(i - 1, 0)].scenarios[stage], i > 0)));
        }
        json_array_append_new(json_member(json, "armies", json_array),
                              with_results(results, standings.by_army[i], stage, army));
    }
    for (size_t i = 0; i < standings.count; i++) {
        const int *armies = standings.encounters[i].armies;
        json_t *pairing =
            json_pack("{so so so*}", "a", json_text(standings.labels[armies[0]]), "b",
                      json_text(standings.labels[armies[1]]), "bounds",
                      has_terms ? json_integer(scenario_bounds(played[i].scenarios[stage])) : NULL);
        json_array_append_new(json_member(json, "pairings", json_array),
                              with_results(results, played[i].tally, stage, pairing));
    }
    if (stage != DIFFERENCE) {
        cycles_json(&standings, stage, json_member(json, "cycles", json_array));
    }
}

static void write_json(const Results *results, json_t *json) {
    stage_json(results, results->played, AFTER, json);
}

static void write_ratings(const Results *results, const Standings *standings,
                          const Estimate *ratings, const int *order, Document *document) {
    Arena *arena = standings->arena;
    Table *table = NEW_TABLE(arena, "", "Army", "AP", "Rating", INTERVAL, "Score", "Won", "Drawn",
                             "Unresolved", "Lost");
    if (results->shows_measure) {
        table_add_column(table, measure_title(arena, &results->measure));
    }
    GPtrArray *extremes = arena_list(arena);
    Measure measure = measure_of_score(results->play);
    for (int rank = 0; rank < standings->army_count; rank++) {
        int army = order[rank];
        const Tally *tally = standings->by_army[army];
        Quantity score = quantity_of(tally, &measure, AFTER);
        table_add_count(table, rank + 1);
        table_add_text(table, standings->names[army]);
        table_add_real(table, standings->ap[AFTER][army]);
        quantity_add_both(arena, table, quantity_signed(ratings[army]));
        quantity_add(arena, table, score);
        for (int i = 0; i < results->play->outcomes->count; i++) {
            Measure outcome = measure_of_outcome(results->play, i);
            quantity_add(arena, table, quantity_of(tally, &outcome, AFTER));
        }
        if (results->shows_measure) {
            table_add_figure(table,
                             quantity_in_full(arena, quantity_of(tally, &results->measure, AFTER)));
        }
        if (MAX(tally_outcomes(tally, A_WON, AFTER), tally_outcomes(tally, B_WON, AFTER)) ==
            tally_trials(tally)) {
            g_ptr_array_add(extremes, (void *)standings->names[army]);
        }
    }
    document_table(document, table);
    document_say(document,
                 "Ratings average 0, and a lead of 100 is worth a score of %s. A score counts a "
                 "battle that is drawn or unresolved as half. " LUCK_IN_WORDS
                 " Ratings and cycles are from the plain count.",
                 say_share(arena, rating_expects(100), false));
    if (extremes->len) {
        document_say(document,
                     "An army that won or lost every battle may be far beyond its interval: %s.",
                     say_list(arena, extremes));
    }
}

static void write_matrix(const Standings *standings, const int *order, Document *document) {
    int count = standings->army_count;
    document_heading(document, 2,
                     "Each army's score (%) against the others, which are numbered as above:");
    for (int first = 0; first < count; first += COLUMNS_AT_ONCE) {
        int end = MIN(first + COLUMNS_AT_ONCE, count);
        Table *table = NEW_TABLE(standings->arena, "", "");
        for (int column = first; column < end; column++) {
            table_add_column(table, arena_printf(standings->arena, "%d", column + 1));
        }
        for (int row = 0; row < count; row++) {
            table_add_count(table, row + 1);
            table_add_text(table, standings->names[order[row]]);
            for (int column = first; column < end; column++) {
                double score = column == row
                                   ? NAN
                                   : standings_score(standings, order[row], order[column], 1).value;
                table_add_real(table, score);
                if (!isnan(score)) {
                    table_show_as(table, "%.0f", 100 * score);
                }
            }
        }
        document_table(document, table);
    }
}

static void write_cycles(const Standings *standings, Document *document) {
    const GArray *cycles = standings_cycles(standings, AFTER);
    if (cycles->len) {
        document_line(document, "%s, corrected for the number of pairings%s:",
                      say_many(standings->arena, cycles->len, "significant cycle"),
                      cycles->len > CYCLES_SHOWN ? "; the most decisive are" : "");
    } else if (standings->army_count > 2) {
        document_line(
            document,
            "No cycle, of armies that each beat the next, is significant at these trials.");
    }
    for (guint i = 0; i < MIN(cycles->len, CYCLES_SHOWN); i++) {
        document_line(document, "  %s",
                      cycle_words(standings, standings->names, &g_array_index(cycles, Cycle, i)));
    }
}

// A and B are only the order of the list, so the figures of one side are left out.
static void write_overall(const Results *results, const Tally *all, Document *document) {
    Arena *arena = results->arena;
    const GArray *measures = measures_shown(arena, results->play);
    Table *table = results->method == COMPARED
                       ? compared_table(arena, "Over all battles")
                       : NEW_TABLE(arena, "Over all battles", "Simulated", INTERVAL);
    for (guint i = 0; i < measures->len; i++) {
        const Measure *measure = &g_array_index(measures, Measure, i);
        if (measure->metric ? measure->metric->swapped != NULL : measure->weights[B_WON] == 0) {
            continue;
        }
        if (results->method == COMPARED) {
            compared_add_row(arena, table, measure->words, all, measure);
        } else {
            table_add_text(table, measure->words);
            quantity_add_both(arena, table, quantity_of(all, measure, AFTER));
        }
    }
    document_table(document, table);
}

static void write_text(const Results *results, Document *document) {
    Standings standings = standings_new(results->arena, results->played, results->labels[0]);
    const Estimate *ratings = standings_ratings(&standings, AFTER);
    const int *order = standings_order(&standings, ratings);
    const Tally *all = results_pooled(results->arena, results, results->played).tally;
    results_introduce(results, results->played, AFTER, document);
    write_ratings(results, &standings, ratings, order, document);
    write_matrix(&standings, order, document);
    write_cycles(&standings, document);
    write_overall(results, all, document);
    happenings_write(results->played->scenarios[AFTER]->rules, all, document);
    results_close(results, document);
}

static Table *data_of(const Results *results) {
    Arena *arena = results->arena;
    Standings standings = standings_new(arena, results->played, results->labels[0]);
    const Estimate *ratings = standings_ratings(&standings, AFTER);
    Measure score = measure_of_score(results->play);
    Table *table = NEW_TABLE(arena, "army", "ap", "rating", "low", "high", "score", "score_low",
                             "score_high", "won", "drawn", "unresolved", "lost");
    for (int army = 0; army < standings.army_count; army++) {
        table_add_column(table, arena_printf(arena, "against_%s", standings.labels[army]));
    }
    if (results->shows_measure) {
        table_add_estimate_columns(table, "measure");
    }
    for (int army = 0; army < standings.army_count; army++) {
        const Tally *tally = standings.by_army[army];
        table_add_text(table, standings.labels[army]);
        table_add_real(table, standings.ap[AFTER][army]);
        table_add_estimate(table, ratings[army]);
        table_add_estimate(table, tally_estimate(tally, &score, AFTER));
        table_add_outcomes(table, tally);
        for (int other = 0; other < standings.army_count; other++) {
            table_add_real(table,
                           other == army ? NAN : standings_score(&standings, army, other, 1).value);
        }
        if (results->shows_measure) {
            table_add_estimate(table, tally_estimate(tally, &results->measure, AFTER));
        }
    }
    return table;
}

static Chart chart_of(const Results *results) {
    Standings standings = standings_new(results->arena, results->played, results->labels[0]);
    Chart chart = ratings_chart(&standings);
    chart.title = "Ratings in a tournament";
    chart.subtitle = arena_printf(results->arena, "%s; %s a pairing",
                                  results_terms(results, results->played, AFTER),
                                  say_many(results->arena, results->request->run.trials, "trial"));
    return chart;
}

static void write_compared(const Results *results, Document *document) {
    Arena *arena = results->arena;
    Standings standings = standings_new(arena, results->played, results->labels[0]);
    const Estimate *ratings = standings_ratings(&standings, DIFFERENCE);
    Estimate changes[MOST_ARMIES];
    for (int army = 0; army < standings.army_count; army++) {
        changes[army] = tally_estimate(standings.by_army[army], &results->measure, DIFFERENCE);
    }
    const int *order = standings_order(&standings, changes);
    const Tally *all = results_pooled(arena, results, results->played).tally;
    Table *table = compared_table(arena, "Army");
    table_add_column(table, "Change in rating");
    table_add_column(table, INTERVAL);
    for (const int *army = order; army < order + standings.army_count; army++) {
        Quantity rating = quantity_signed(ratings[*army]);
        rating.instead = all->totals->differed ? NULL : "never arose";
        compared_add_row(arena, table, standings.names[*army], standings.by_army[*army],
                         &results->measure);
        quantity_add_both(arena, table, rating);
    }
    compared_introduce(results, document);
    document_heading(
        document, 2,
        arena_printf(arena, "%s, with each army as A:", measure_title(arena, &results->measure)));
    document_table(document, table);
    write_overall(results, all, document);
    compared_close(results, all, document);
}

static Table *compared_data_of(const Results *results) {
    Standings standings = standings_new(results->arena, results->played, results->labels[0]);
    const Estimate *ratings = standings_ratings(&standings, DIFFERENCE);
    Table *table = compared_data(results->arena, "army");
    table_add_estimate_columns(table, "rating_change");
    for (int army = 0; army < standings.army_count; army++) {
        compared_add_data(table, standings.labels[army], standings.by_army[army],
                          &results->measure);
        table_add_estimate(table, ratings[army]);
    }
    return table;
}

const View VIEW_TOURNAMENT = {"tournament",
                              &PLAY_BATTLE,
                              &BATTLE_VIEW,
                              .is_many = true,
                              .lacks_sides = true,
                              .trials = USUAL_BATTLES,
                              .list = list,
                              .add_notes = add_notes,
                              .terms = terms_of,
                              .stage_json = standings_json,
                              .rows = rows_of,
                              .writers = {{write_text, write_json, data_of, chart_of},
                                          {write_compared, .data = compared_data_of}}};
