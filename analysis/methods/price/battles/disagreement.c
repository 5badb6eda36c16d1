// Where the prices from lines differ from those from battles.
#include "analysis/methods/price/battles/results.h"

#include "analysis/methods/price/mention.h"
#include "analysis/render/cells.h"
#include "analysis/render/wording.h"

enum { MOST_CHARTED = 16 };

typedef struct {
    int item;
    const Price *line;
    double gap; // by how many AP the two surely differ; more than 0 if battles value it more
} Gap;

static int by_size(const void *a, const void *b) {
    double first = fabs(((const Gap *)a)->gap), second = fabs(((const Gap *)b)->gap);
    return (first < second) - (first > second);
}

// Those that both methods price, the furthest apart first. The gap is 0 unless it is clearly over
// the margin.
static GArray *find_gaps(Arena *arena, const BattlePrices *battles, const Prices *lines) {
    GArray *gaps = arena_array(arena, sizeof(Gap));
    for (guint i = 0; i < lines->prices->len; i++) {
        const Price *line = prices_at(lines, i);
        int item = price_list_find(&battles->list, line->troop, line->file.drills[0]);
        if (line->priced && item >= 0 && battles->shown[item]) {
            Estimate gap = estimate_less(battles->worths[item], line->fair);
            double sure = gap.low > 0 ? gap.low : gap.high < 0 ? gap.high : 0;
            g_array_append_vals(
                gaps, &(Gap){item, line, fabs(sure) > PRICE_MARGIN * line->listed ? sure : 0}, 1);
        }
    }
    g_array_sort(gaps, by_size);
    return gaps;
}

// Those that lines find `in_lines`, and battles the opposite.
static const char *opposites(Arena *arena, const BattlePrices *battles, const GArray *gaps,
                             PriceVerdict in_lines) {
    GArray *mentions = arena_array(arena, sizeof(Mention));
    for (guint i = 0; i < gaps->len; i++) {
        const Gap *gap = &g_array_index(gaps, Gap, i);
        if (price_verdict(gap->line->fair, gap->line->listed) == in_lines &&
            price_verdict(battles->worths[gap->item], gap->line->listed) ==
                (in_lines == PRICE_DEAR ? PRICE_BARGAIN : PRICE_DEAR)) {
            mention_add(mentions, fabs(gap->gap),
                        item_words(arena, &battles->list.items[gap->item]));
        }
    }
    return mentions_largest(arena, mentions, G_MAXUINT);
}

static Chart chart_of(Arena *arena, const BattlePrices *battles, const Gap *gaps, int count) {
    static const char *const series[] = {"Battles", "Lines"};
    const char **rows = ARENA_NEW(arena, const char *, count);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, 2 * count);
    for (ptrdiff_t i = 0; i < count; i++) {
        const Price *line = gaps[i].line;
        rows[i] = arena_printf(arena, "%s, %g AP",
                               item_words(arena, &battles->list.items[gaps[i].item]), line->listed);
        points[2 * i] = estimate_point(battles->worths[gaps[i].item], 1);
        points[2 * i + 1] = estimate_point(line->fair, 1);
        points[2 * i + 1].flagged = !line->bounded;
    }
    return (Chart){CHART_DOTS,
                   "Where battles and lines differ most",
                   .value_label = "Worth (AP)",
                   .row_label = "Troop and listed AP",
                   .series_label = "Priced by",
                   .row_count = count,
                   .series_count = G_N_ELEMENTS(series),
                   .rows = rows,
                   .series = series,
                   .points = points};
}

Disagreement prices_disagreement(Arena *arena, const BattlePrices *battles, const Prices *lines) {
    const GArray *all = find_gaps(arena, battles, lines);
    const Gap *gaps = (const Gap *)all->data;
    Table *table =
        arena_table(arena, table_new("Troop", "Listed AP", "In battles", "In lines", NULL));
    int count = 0, higher = 0;
    for (; count < (int)all->len && gaps[count].gap != 0; count++) {
        const Gap *gap = &gaps[count];
        double worth = battles->worths[gap->item].value;
        higher += gap->gap > 0;
        table_add_text(table, item_words(arena, &battles->list.items[gap->item]));
        table_add_shown(table, gap->line->listed, arena_printf(arena, "%g", gap->line->listed));
        table_add_shown(table, worth, arena_printf(arena, "%.1f", worth));
        table_add_shown(table, gap->line->fair.value, price_words(arena, gap->line));
    }
    const Finding findings[] = {
        {NULL, arena_printf(arena,
                            "Of %s that both methods price, %d clearly differ by over %g%% of "
                            "the listed AP. Battles value %d of them more, and %d less. Lines are "
                            "one troop fighting head-on in good going, so take the price from "
                            "battles for an army list.",
                            say_many(arena, all->len, "troop"), count, 100 * PRICE_MARGIN, higher,
                            count - higher)},
        {"Dear in lines, but bargains in battle:",
         arena_printf(arena, "%s.", opposites(arena, battles, all, PRICE_DEAR))},
        {"Bargains in lines, but dear in battle:",
         arena_printf(arena, "%s.", opposites(arena, battles, all, PRICE_BARGAIN))}};
    return (Disagreement){findings_given(arena, findings, G_N_ELEMENTS(findings)), table,
                          chart_of(arena, battles, gaps, MIN(count, MOST_CHARTED))};
}
