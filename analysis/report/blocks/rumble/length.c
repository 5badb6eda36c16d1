// How long a rumble takes, and whether it ends with a winner.
#include "analysis/report/blocks/rumble/rumble.h"

static void answer_length(StudyContext *context, RumbleBlock *rumbles, G_GNUC_UNUSED Reply *reply) {
    Arena *arena = context->arena;
    GPtrArray *times = arena_list(arena), *cut = arena_list(arena);
    Quantity *means = ARENA_NEW(arena, Quantity, rumbles->comparisons->len);
    for (guint i = 0; i < rumbles->comparisons->len; i++) {
        Rumbles variant = rumbles_at(rumbles, i);
        int players = variant.scenario->setup.players;
        means[i] = rumbles_quantity(variant, RUMBLE_AT_ONCE);
        g_ptr_array_add(
            times, arena_printf(arena, "%s for %d%s",
                                quantity_words(arena, rumbles_booking(variant, RUMBLE_AT_ONCE)),
                                players, i ? "" : " players"));
        if (rumbles_booking_is_cut(variant)) {
            g_ptr_array_add(cut, arena_printf(arena, "%d", players));
        }
        say_more(arena, &rumbles->answer.explanation,
                 "%s%d players take %s bounds: %s moving at once, or %s in turn.",
                 i ? "" : "On average, ", players,
                 quantity_in_full(arena, rumbles_quantity(variant, RUMBLE_BOUNDS)),
                 quantity_words(arena, means[i]),
                 quantity_words(arena, rumbles_quantity(variant, RUMBLE_IN_TURN)));
    }
    if (cut->len) {
        say_more(arena, &rumbles->answer.explanation,
                 "With %s players, so many rumbles are stopped unresolved that the time to book is "
                 "set by that limit, and playing them out would take longer.",
                 say_list(arena, cut));
    }
    rumbles->answer.verdict =
        arena_printf(arena, "%s on average if allies move at once; book %s",
                     say_span(arena, means, rumbles->comparisons->len), say_list(arena, times));
    rumbles->answer.small_print = arena_printf(
        arena,
        "The time to book is that within which %g%% of rumbles end or are stopped. Times are in "
        "proportion to the minutes that a player takes for a bound, here %g.",
        100 * BOOKED_SHARE,
        scenario_rumble_rules(rumbles_at(rumbles, 0).scenario)->minutes_a_player);
}

// A row for each number of players, and a series for the mean and perhaps the time to book.
static bool draw(Page *page, const Block *block, int figure, const char *title, Panel *panel,
                 GError **error) {
    const RumbleBlock *rumbles = block->plan;
    int count = (int)rumbles->comparisons->len, series = figure == RUMBLE_DECIDED ? 1 : 2;
    ByPlayers made = chart_by_players(page->arena, rumbles, CHART_DOTS, 2);
    for (int i = 0; i < count * series; i++) {
        Rumbles variant = rumbles_at(rumbles, i / series);
        made.points[i] = point_in_hours(i % series ? rumbles_booking(variant, figure)
                                                   : rumbles_quantity(variant, figure));
    }
    const char *const names[] = {"mean",
                                 arena_printf(page->arena, "%g%% are within", 100 * BOOKED_SHARE)};
    Chart chart = {.kind = CHART_DOTS,
                   .title = title,
                   .value_label = series == 1 ? "Rumbles (%)" : "Hours",
                   .row_label = "Players",
                   .row_count = count,
                   .series_count = series,
                   .rows = made.chart.series,
                   .series = series == 1 ? NULL : names,
                   .points = made.points,
                   .scale_high = series == 1 ? 100 : 0};
    return page_draw(page, &chart,
                     block_file(page, block, figure == RUMBLE_IN_TURN ? "in turn" : ""), panel,
                     error);
}

static bool write_length(Page *page, const Block *block, const RumbleBlock *rumbles,
                         GError **error) {
    Panel panels[2];
    if (!draw(page, block, RUMBLE_AT_ONCE, "If allies move at once", &panels[0], error) ||
        !draw(page, block, RUMBLE_IN_TURN, "If they move in turn", &panels[1], error)) {
        return false;
    }
    document_figure(page->document, panels, 2, NULL);
    document_begin_fold(page->document, "The figures, with changes of side and pacts");
    for (guint i = 0; i < rumbles->comparisons->len; i++) {
        Rumbles variant = rumbles_at(rumbles, i);
        document_paragraph(
            page->document,
            arena_printf(page->arena, "%d players.", variant.scenario->setup.players),
            finding_on_length(page->arena, variant));
        document_table(page->document, rumbles_game_table(page->arena, variant));
    }
    document_end_fold(page->document);
    rumbles_save(page, block, RUMBLE_BOUNDS, RUMBLE_ENTRY);
    return true;
}

const Topic TOPIC_LENGTH = {answer_length, write_length};

static void answer_winner(StudyContext *context, RumbleBlock *rumbles, Reply *reply) {
    Arena *arena = context->arena;
    guint count = rumbles->comparisons->len;
    Quantity *shares = ARENA_NEW(arena, Quantity, count);
    for (guint i = 0; i < count; i++) {
        Rumbles variant = rumbles_at(rumbles, i);
        shares[i] = rumbles_quantity(variant, RUMBLE_DECIDED);
        say_more(arena, &rumbles->answer.explanation, "Of %d players, %s, with %s drawn.",
                 variant.scenario->setup.players, quantity_in_full(arena, shares[i]),
                 say_part(arena, rumble_counters(variant.tally, AFTER)->drawn,
                          tally_trials(variant.tally)));
    }
    rumbles->answer.verdict = arena_printf(
        arena, "%s end with a winner%s",
        say_first(arena, say_span_of_rumbles(arena, shares, count)), span_reason(rumbles));
    rumbles->answer.small_print = arena_printf(
        arena, "In a draw nobody is left standing. The rest are stopped %s after the last entry.",
        say_many(arena,
                 scenario_rumble_rules(rumbles_at(rumbles, 0).scenario)->sets_after_last_entry,
                 "set"));
    reply->estimate = count == 1 ? shares->estimate : reply->estimate;
}

static bool write_winner(Page *page, const Block *block, G_GNUC_UNUSED const RumbleBlock *rumbles,
                         GError **error) {
    Panel panel;
    if (!draw(page, block, RUMBLE_DECIDED, "Rumbles that end with a winner", &panel, error)) {
        return false;
    }
    document_figure(page->document, &panel, 1, NULL);
    rumbles_save(page, block, RUMBLE_DECIDED, RUMBLE_DECIDED + 1);
    return true;
}

const Topic TOPIC_WINNER = {answer_winner, write_winner};
