// A tournament's charts and data.
#include "analysis/report/blocks/battle/tournament.h"

enum { CYCLES_SHOWN = 8 };

static bool show_ratings(Page *page, const Block *block, GError **error) {
    const TournamentBlock *tournament = block->plan;
    Chart chart = ratings_chart(&tournament->standings);
    chart.title = "Each army's rating, beside its cost";
    return page_show(page, &chart, block_file(page, block, "ratings"),
                     "Bradley-Terry ratings, with 95% intervals.", error);
}

static bool is_uneven(const TournamentBlock *tournament, int army, int enemy) {
    return estimate_excludes(
        standings_score(&tournament->standings, army, enemy, (int)tournament->pairings->len), 0.5);
}

static bool show_matrix(Page *page, const Block *block, GError **error) {
    const TournamentBlock *tournament = block->plan;
    int count = (int)tournament->lists->len;
    const char **names = ARENA_NEW(page->arena, const char *, count);
    ChartPoint *points = ARENA_NEW(page->arena, ChartPoint, (size_t)count * count);
    for (int i = 0; i < count * count; i++) {
        int army = tournament->order[i / count], enemy = tournament->order[i % count];
        names[i / count] = tournament->standings.names[army];
        if (army != enemy) {
            points[i] = battle_point(standings_score(&tournament->standings, army, enemy, 1), 100);
            points[i].flagged = is_uneven(tournament, army, enemy);
        }
    }
    Chart chart = {.kind = CHART_HEAT_MAP,
                   .title = "Each army against each other",
                   .value_label = "The army's score (%)",
                   .row_label = "Army, from the highest rating",
                   .series_label = "Enemy",
                   .row_count = count,
                   .series_count = count,
                   .rows = names,
                   .series = names,
                   .points = points,
                   .scale_high = 100};
    return page_show(page, &chart, block_file(page, block, "matrix"),
                     arena_printf(page->arena,
                                  "%s a pairing, of which each army attacks in half. A star marks "
                                  "a score that is not even, after correction for %s.",
                                  say_many(page->arena, tournament->effort.battles, "battle"),
                                  say_many(page->arena, tournament->pairings->len, "test")),
                     error);
}

static void write_ratings(Page *page, const Block *block) {
    Arena *arena = page->arena;
    const TournamentBlock *tournament = block->plan;
    Table *shown = arena_table(
        page->arena, table_new("Army", "AP", "Rating", "95% interval", "Score", "Decided", NULL));
    Table *data = arena_table(page->arena, table_new("army", "title", "ap", "rating", "low", "high",
                                                     "score", "score_low", "score_high", "won",
                                                     "drawn", "unresolved", "lost", NULL));
    for (guint rank = 0; rank < tournament->lists->len; rank++) {
        int army = tournament->order[rank];
        const Tally *tally = tournament->standings.by_army[army];
        Estimate rating = tournament->ratings[army], score = score_of(tally, AFTER);
        table_add_text(shown, tournament->standings.names[army]);
        table_add_real(shown, tournament->ap[army]);
        table_add_figure(shown, say_signed(arena, rating.value, 0));
        table_add_figure(shown, arena_printf(arena, "%s to %s", say_signed(arena, rating.low, 0),
                                             say_signed(arena, rating.high, 0)));
        table_add_figure(shown, say_counted(arena, score, tally_trials(tally)));
        table_add_figure(shown, say_counted(arena, battle_estimate(tally, "decided", AFTER),
                                            tally_trials(tally)));
        table_add_text(data, tournament->labels[army]);
        table_add_text(data, tournament->armies[army]->title);
        table_add_real(data, tournament->ap[army]);
        table_add_estimate(data, rating);
        table_add_estimate(data, score);
        table_add_outcomes(data, tally);
    }
    document_begin_fold(page->document, "The ratings as a table");
    document_table(page->document, shown);
    document_say(page->document, LUCK_IN_WORDS " Ratings are from the plain count.");
    page_save_table(page, block_file(page, block, "ratings"), block->title, data);
    document_end_fold(page->document);
}

static Table *matrix_data(Page *page, const TournamentBlock *tournament) {
    Table *table =
        arena_table(page->arena, table_new("a", "b", "a_score", "low", "high", "significant",
                                           "a_won", "drawn", "unresolved", "b_won", NULL));
    for (guint i = 0; i < tournament->pairings->len; i++) {
        const Pairing *pairing = pairing_at(tournament->pairings, i);
        int a = (int)pairing->lists[0], b = (int)pairing->lists[1];
        table_add_text(table, tournament->labels[a]);
        table_add_text(table, tournament->labels[b]);
        table_add_estimate(table, standings_score(&tournament->standings, a, b, 1));
        table_add_text(table, is_uneven(tournament, a, b) ? "yes" : "no");
        table_add_outcomes(table, pairing->comparison->tally);
    }
    return table;
}

static void write_cycles(Page *page, const Block *block) {
    const TournamentBlock *tournament = block->plan;
    const Standings *standings = &tournament->standings;
    guint count = tournament->cycles->len;
    GPtrArray *lines = arena_list(page->arena);
    Table *table = arena_table(page->arena, table_new("cycle", "armies", "least_score", NULL));
    for (guint i = 0; i < count; i++) {
        const Cycle *cycle = &g_array_index(tournament->cycles, Cycle, i);
        g_ptr_array_add(lines, (void *)cycle_words(standings, standings->names, cycle));
        table_add_text(table, cycle_words(standings, standings->labels, cycle));
        table_add_count(table, cycle->armies->len);
        table_add_real(table, cycle->weakest);
    }
    document_paragraph(page->document, "Cycles.",
                       arena_printf(page->arena,
                                    "None of these wins is likely to be luck, even among so many "
                                    "pairings (Holm's correction).%s",
                                    count > CYCLES_SHOWN ? " The data have the rest." : ""));
    document_bullets(page->document, list_words(lines), (int)MIN(count, CYCLES_SHOWN));
    page_save_table(page, block_file(page, block, "cycles"), block->title, table);
}

bool tournament_write(Page *page, const Block *block, GError **error) {
    const TournamentBlock *tournament = block->plan;
    reply_write(page, block);
    if (!show_ratings(page, block, error)) {
        return false;
    }
    write_ratings(page, block);
    if (!show_matrix(page, block, error)) {
        return false;
    }
    page_save_table(page, block_file(page, block, "matrix"), block->title,
                    matrix_data(page, tournament));
    if (tournament->cycles->len) {
        write_cycles(page, block);
    }
    return true;
}
