// What a player's place, way and gate do for him.
#include "analysis/report/rumbles/rumble.h"

#include <string.h>

static Quantity times_fair(const RumbleVariant *variant, int figure) {
    return quantity_times(rumble_times_fair(variant, figure, 1));
}

static void answer_entry(Lab *lab, RumbleBlock *rumbles, Reply *reply) {
    Arena *arena = lab->arena;
    guint count = rumbles->variants->len, leanings[LEANINGS] = {0};
    Quantity *lasts = ARENA_NEW(arena, Quantity, count);
    bool lost = false, won = false;
    for (guint i = 0; i < count; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i);
        int players = variant->hat.players, last = RUMBLE_ENTRY + players - 1;
        lasts[i] = times_fair(variant, last);
        leanings[leaning_of(rumble_times_fair(variant, last, (int)count), rumbles->margin)]++;
        won |= rumble_amount(&variant->tally, last) > 0;
        lost |= rumble_amount(&variant->tally, last) < rumble_base(&variant->tally, last);
        say_more(arena, &rumbles->answer.explanation,
                 "Of %d players, the last wins %s and the first %s, where %s is fair.", players,
                 quantity_in_full(arena, rumble_quantity(variant, last, AFTER)),
                 quantity_in_full(arena, rumble_quantity(variant, RUMBLE_ENTRY, AFTER)),
                 say_share(arena, 1.0 / players, true));
    }
    const char *span = say_span(arena, lasts, count);
    rumbles->answer.verdict =
        !lost ? (won ? "Every decided rumble was won by the last to enter"
                     : "No rumble ended with a winner")
        : leanings[LEANS_NEITHER] == count
            ? arena_printf(arena, "No: the last to enter wins within %s of his fair share",
                           say_margin(arena, rumbles->margin))
        : leanings[LEANS_UNSURE] == count
            ? "Not always; too few rumbles to tell whether the last to enter is favoured"
            : arena_printf(arena, "Not always%s the last to enter wins %s times his fair share%s",
                           leanings[LEANS_HIGH] ? ", but" : ":", span, span_reason(rumbles));
    rumbles->answer.small_print = "Shares are of the rumbles that ended with a winner.";
    reply->estimate = count == 1 ? lasts->estimate : reply->estimate;
}

static void write_folds(Page *page, const RumbleBlock *rumbles, const FigureGroup *group) {
    document_begin_fold(page->document, "The figures");
    for (guint i = 0; i < rumbles->variants->len; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i);
        document_paragraph(page->document,
                           arena_printf(page->arena, "%d players.", variant->hat.players),
                           !group ? finding_on_out(page->arena, variant)
                           : group == &GROUP_ENTRY
                               ? finding_on_entry(page->arena, variant, rumbles->margin)
                               : finding_on_group(page->arena, variant, group, rumbles->margin));
        document_table(page->document, group ? sheet_of_wins(page->arena, variant, group)
                                             : sheet_of_outs(page->arena, variant));
    }
    document_end_fold(page->document);
}

static bool write_entry(Page *page, const Block *block, const RumbleBlock *rumbles,
                        GError **error) {
    Panel *panels = ARENA_NEW(page->arena, Panel, rumbles->variants->len);
    for (guint i = 0; i < rumbles->variants->len; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i);
        Chart chart = chart_of_wins(page->arena, variant, &GROUP_ENTRY, AFTER, rumbles->margin);
        const char *part = arena_printf(page->arena, "%d", variant->hat.players);
        if (!page_draw(page, &chart, block_file(page, block, part), &panels[i], error)) {
            return false;
        }
    }
    document_figure(page->document, panels, (int)rumbles->variants->len, NULL);
    write_folds(page, rumbles, &GROUP_ENTRY);
    rumbles_save(page, block, RUMBLE_ENTRY, RUMBLE_ARMY);
    return true;
}

const Topic TOPIC_ENTRY = {answer_entry, write_entry};

static const FigureGroup *group_of(const RumbleBlock *rumbles) {
    return rumbles->topic == &TOPIC_WAYS ? &GROUP_WAY : &GROUP_GATE;
}

static void answer_group(Lab *lab, RumbleBlock *rumbles, G_GNUC_UNUSED Reply *reply) {
    Arena *arena = lab->arena;
    const FigureGroup *group = group_of(rumbles);
    const RumbleVariant *first = rumbles_at(rumbles, 0);
    Leanings leanings = leanings_new(arena);
    for (int i = 0, size = group_size(first, group); i < size; i++) {
        int figure = group->first + i;
        if (group == &GROUP_WAY && !first->hat.mix[i]) {
            continue;
        }
        const char *label = rumble_label(arena, first, figure);
        Estimate corrected = rumbles_pooled(rumbles->variants, figure, size);
        g_ptr_array_add(leanings.labels[leaning_of(corrected, rumbles->margin)], (void *)label);
        say_more(
            arena, &rumbles->answer.explanation, "%s: %s times the fair share.",
            say_first(arena, label),
            quantity_in_full(arena, quantity_times(rumbles_pooled(rumbles->variants, figure, 1))));
    }
    char *verdict = arena_printf(arena, "%s", leanings_words(arena, &leanings, rumbles->margin));
    verdict[strlen(verdict) - 1] = '\0'; // a verdict has no full stop
    rumbles->answer.verdict = verdict;
    rumbles->answer.small_print =
        group == &GROUP_WAY ? "Wins for each seat played, over all the numbers of players."
                            : "Wins for each seat played, over all the numbers of players. The "
                              "late find the corners taken, so the fair share here is what those "
                              "who came on there would win by their order of entry alone.";
}

static bool write_group(Page *page, const Block *block, const RumbleBlock *rumbles,
                        GError **error) {
    const FigureGroup *group = group_of(rumbles);
    int size = group_size(rumbles_at(rumbles, 0), group), count = (int)rumbles->variants->len;
    ByPlayers made = chart_by_players(page->arena, rumbles, CHART_DOTS, size);
    for (int i = 0; i < size * count; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i % count);
        made.rows[i / count] = rumble_label(page->arena, variant, group->first + i / count);
        made.points[i] = quantity_point(times_fair(variant, group->first + i / count));
    }
    made.chart.title = group->title;
    made.chart.row_label = group->heading;
    made.chart.value_label = "Wins, as times the fair share";
    chart_shade_fair(page->arena, &made.chart, 1, rumbles->margin);
    if (!page_show(page, &made.chart, block_file(page, block, ""), NULL, error)) {
        return false;
    }
    write_folds(page, rumbles, group);
    rumbles_save(page, block, group->first, group->first + size);
    return true;
}

const Topic TOPIC_WAYS = {answer_group, write_group}, TOPIC_GATES = {answer_group, write_group};

static void answer_out(Lab *lab, RumbleBlock *rumbles, G_GNUC_UNUSED Reply *reply) {
    Arena *arena = lab->arena;
    Quantity *early = ARENA_NEW(arena, Quantity, rumbles->variants->len);
    for (guint i = 0; i < rumbles->variants->len; i++) {
        const RumbleVariant *variant = rumbles_at(rumbles, i);
        early[i] = rumble_quantity(variant, RUMBLE_OUT_EARLY, AFTER);
        say_more(arena, &rumbles->answer.explanation, "Of %d players: %s%s.", variant->hat.players,
                 quantity_in_full(arena, early[i]),
                 !rumble_amount(&variant->tally, RUMBLE_OUT)
                     ? ""
                     : arena_printf(arena, "; when he is put out, it is after %s bounds",
                                    quantity_in_full(
                                        arena, rumble_quantity(variant, RUMBLE_LASTED, AFTER))));
    }
    rumbles->answer.verdict =
        arena_printf(arena, "The first to enter is out before all are on in %s of rumbles%s",
                     say_span(arena, early, rumbles->variants->len), span_reason(rumbles));
    rumbles->answer.small_print =
        "A player is out when his army is demoralised, though it fights on.";
}

static bool write_out(Page *page, const Block *block, const RumbleBlock *rumbles, GError **error) {
    int count = (int)rumbles->variants->len, places = rumbles_at(rumbles, count - 1)->hat.players;
    Panel panels[2];
    for (int early = 0; early < 2; early++) {
        ByPlayers made = chart_by_players(page->arena, rumbles, CHART_LINES, places);
        for (int i = 0; i < places * count; i++) {
            const RumbleVariant *variant = rumbles_at(rumbles, i % count);
            int figure = (early ? RUMBLE_OUT_EARLY : RUMBLE_LASTED) + i / count;
            made.rows[i / count] = arena_printf(page->arena, "%d", i / count + 1);
            made.points[i] = quantity_point(rumble_quantity(variant, figure, AFTER));
        }
        made.chart.title = early ? "Out before all are on" : "How long those who are put out last";
        made.chart.row_label = "Order of entry";
        made.chart.value_label = early ? "Rumbles (%)" : "Bounds from entry";
        if (!page_draw(page, &made.chart, block_file(page, block, early ? "early" : "lasted"),
                       &panels[early], error)) {
            return false;
        }
    }
    document_figure(page->document, panels, 2, NULL);
    write_folds(page, rumbles, NULL);
    rumbles_save(page, block, RUMBLE_OUT, RUMBLE_FIGURES);
    return true;
}

const Topic TOPIC_OUT = {answer_out, write_out};
