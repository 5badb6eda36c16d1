// How long a rumble takes, whether it ends with a winner, and how precise the figures are.
#include "analysis/report/rumbles/rumble.h"

#include <math.h>

static void answer_length(Lab *lab, RumbleBlock *rumbles, G_GNUC_UNUSED Reply *reply) {
    Arena *arena = lab->arena;
    GPtrArray *times = arena_list(arena), *cut = arena_list(arena);
    Quantity *means = ARENA_NEW(arena, Quantity, rumbles->variants->len);
    for (guint i = 0; i < rumbles->variants->len; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i);
        int players = variant->hat.players;
        means[i] = rumble_quantity(variant, RUMBLE_AT_ONCE, AFTER);
        g_ptr_array_add(times,
                        arena_printf(arena, "%s for %d%s",
                                     quantity_words(arena, rumble_booking(variant, RUMBLE_AT_ONCE)),
                                     players, i ? "" : " players"));
        if (rumble_booking_is_cut(variant)) {
            g_ptr_array_add(cut, arena_printf(arena, "%d", players));
        }
        say_more(arena, &rumbles->answer.explanation,
                 "%s%d players take %s bounds: %s moving at once, or %s in turn.",
                 i ? "" : "On average, ", players,
                 quantity_in_full(arena, rumble_quantity(variant, RUMBLE_BOUNDS, AFTER)),
                 quantity_words(arena, means[i]),
                 quantity_words(arena, rumble_quantity(variant, RUMBLE_IN_TURN, AFTER)));
    }
    if (cut->len) {
        say_more(arena, &rumbles->answer.explanation,
                 "With %s players, so many rumbles are stopped unresolved that the time to book is "
                 "set by that limit, and playing them out would take longer.",
                 say_list(arena, cut));
    }
    rumbles->answer.verdict =
        arena_printf(arena, "%s on average if allies move at once; book %s",
                     say_span(arena, means, rumbles->variants->len), say_list(arena, times));
    rumbles->answer.small_print = arena_printf(
        arena,
        "The time to book is that within which %g%% of rumbles end or are stopped. Times are in "
        "proportion to rumble.minutes_a_player, here %g for each bound in which he moves.",
        100 * BOOKED_SHARE, rumble_numbers(rumbles_at(rumbles, 0)->rumble)->minutes_a_player);
}

// A row for each number of players, and a series for the mean and perhaps the time to book.
static bool draw(Page *page, const Block *block, int figure, const char *title, Panel *panel,
                 GError **error) {
    const RumbleBlock *rumbles = block->plan;
    int count = (int)rumbles->variants->len, series = figure == RUMBLE_DECIDED ? 1 : 2;
    ByPlayers made = chart_by_players(page->arena, rumbles, CHART_DOTS, 2);
    for (int i = 0; i < count * series; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i / series);
        made.points[i] = quantity_point(i % series ? rumble_booking(variant, figure)
                                                   : rumble_quantity(variant, figure, AFTER));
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
    for (guint i = 0; i < rumbles->variants->len; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i);
        document_paragraph(page->document,
                           arena_printf(page->arena, "%d players.", variant->hat.players),
                           finding_on_length(page->arena, variant));
        document_table(page->document, sheet_of_game(page->arena, variant));
    }
    document_end_fold(page->document);
    rumbles_save(page, block, RUMBLE_BOUNDS, RUMBLE_ENTRY);
    return true;
}

const Topic TOPIC_LENGTH = {answer_length, write_length};

static void answer_winner(Lab *lab, RumbleBlock *rumbles, Reply *reply) {
    Arena *arena = lab->arena;
    guint count = rumbles->variants->len;
    Quantity *shares = ARENA_NEW(arena, Quantity, count);
    for (guint i = 0; i < count; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i);
        shares[i] = rumble_quantity(variant, RUMBLE_DECIDED, AFTER);
        say_more(arena, &rumbles->answer.explanation, "Of %d players, %s, with %s drawn.",
                 variant->hat.players, quantity_in_full(arena, shares[i]),
                 say_part(arena, variant->tally.drawn, variant->tally.rumbles));
    }
    rumbles->answer.verdict = arena_printf(arena, "%s of rumbles end with a winner%s",
                                           say_span(arena, shares, count), span_reason(rumbles));
    rumbles->answer.small_print = arena_printf(
        arena, "In a draw nobody is left standing. The rest are stopped %s after the last entry.",
        say_many(arena, rumble_numbers(rumbles_at(rumbles, 0)->rumble)->sets_after_last_entry,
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

// Half the width of the widest interval of so many figures; wins are in times the fair share.
static double widest(const RumbleVariant *variant, int first, int count) {
    double half = NAN;
    for (int figure = first; figure < first + count; figure++) {
        Estimate estimate = first >= RUMBLE_ENTRY ? rumble_times_fair(variant, figure, 1)
                                                  : rumble_estimate(variant, figure, AFTER);
        half = fmax(half, (estimate.high - estimate.low) / 2);
    }
    return first == RUMBLE_DECIDED ? 100 * half : half;
}

static const char *say_half(Arena *arena, double half) {
    return isnan(half) ? "an unknown amount" : arena_printf(arena, "±%s", say_rate(arena, half));
}

static void answer_precision(Lab *lab, RumbleBlock *rumbles, G_GNUC_UNUSED Reply *reply) {
    Arena *arena = lab->arena;
    Table *table = rumbles->found = arena_table(
        arena, table_new("Players", "Rumbles", "A place (times fair)", "An army (times fair)",
                         "A winner (points)", "Mean bounds", NULL));
    double least[4] = {NAN, NAN, NAN, NAN}, most[4] = {NAN, NAN, NAN, NAN};
    for (guint i = 0; i < rumbles->variants->len; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i);
        const double halves[] = {widest(variant, RUMBLE_ENTRY, variant->hat.players),
                                 widest(variant, RUMBLE_ARMY, variant->hat.army_count),
                                 widest(variant, RUMBLE_DECIDED, 1),
                                 widest(variant, RUMBLE_BOUNDS, 1)};
        table_add_count(table, variant->hat.players);
        table_add_count(table, variant->tally.rumbles);
        for (size_t j = 0; j < G_N_ELEMENTS(halves); j++) {
            table_add_figure(table, say_half(arena, halves[j]));
            least[j] = fmin(least[j], halves[j]);
            most[j] = fmax(most[j], halves[j]);
        }
    }
    const char *spans[4];
    for (size_t j = 0; j < G_N_ELEMENTS(spans); j++) {
        spans[j] = least[j] < most[j]
                       ? arena_printf(arena, "between %s and %s", say_half(arena, least[j]),
                                      say_half(arena, most[j]))
                       : say_half(arena, most[j]);
    }
    rumbles->answer.verdict = say_many(arena, lab->venue->rumbles, "rumble");
    rumbles->answer.explanation = arena_printf(
        arena,
        "With any one number of players, every place's wins are known to %s times its fair share "
        "and every army's to %s, the share with a winner to %s points, and the mean length to %s "
        "bounds. The figures on tables and handicaps have their own intervals.",
        spans[0], spans[1], spans[2], spans[3]);
    rumbles->answer.small_print =
        "Half the width of a 95% interval. It allows for the hat and the dice, and not for errors "
        "in the base rules or for the way the programs play.";
}

static bool write_precision(Page *page, G_GNUC_UNUSED const Block *block,
                            const RumbleBlock *rumbles, G_GNUC_UNUSED GError **error) {
    document_table(page->document, rumbles->found);
    return true;
}

const Topic TOPIC_PRECISION = {answer_precision, write_precision};
