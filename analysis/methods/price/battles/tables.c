// The prices from battles as tables, charts and a rule file.
#include "analysis/methods/price/battles/results.h"

#include "analysis/methods/price/mention.h"
#include "analysis/methods/rule_file.h"
#include "analysis/render/cells.h"
#include "analysis/render/wording.h"

static const char *const DRILL_LABELS[] = {"Reg", "Irr"};
static const char *const VERDICT_WORDS[] = {"bargain", "dear", NULL};

const char *item_words(Arena *arena, const PricedItem *item) {
    return arena_printf(arena, "%s %s", DRILL_LABELS[item->drill],
                        item->general == GENERAL_ALLY ? say_within_sentence(arena, item->name)
                                                      : item->name);
}

static PriceVerdict verdict_of(const BattlePrices *prices, int item) {
    return price_verdict(prices->worths[item], prices->list.listed[item]);
}

// Whether it is shown, and is the first of the drills of its troop or general.
static bool begins_row(const BattlePrices *prices, int item) {
    const PricedItem *items = prices->list.items;
    return prices->shown[item] && (!item || !g_str_equal(items[item - 1].name, items[item].name));
}

Table *battle_prices_list(Arena *arena, const BattlePrices *prices) {
    static const char *const marks[] = {" \u25B2", " \u25BC", ""};
    const PriceList *list = &prices->list;
    Table *table = table_new("Troop", DRILL_LABELS[0], DRILL_LABELS[1], NULL);
    for (int i = 0; i < list->count; i++) {
        if (!begins_row(prices, i)) {
            continue;
        }
        const char *sign = list->items[i].general ? "+" : "";
        table_add_text(table, list->items[i].name);
        for (Drill drill = 0; drill < DRILL_COUNT; drill++) {
            int item = price_list_find(list, list->items[i].name, drill);
            if (item < 0) {
                table_add_empty(table);
            } else {
                table_add_text(table, arena_printf(arena, "%s%g \u2192 %s%g%s", sign,
                                                   list->listed[item], sign, prices->rounded[item],
                                                   marks[verdict_of(prices, item)]));
            }
        }
    }
    return table;
}

Table *battle_prices_table(Arena *arena, const BattlePrices *prices) {
    const PriceList *list = &prices->list;
    Table *table = table_new("Troop", "Listed AP", "Worth", "95% interval", "Verdict", NULL);
    for (int i = 0; i < list->count; i++) {
        Estimate worth = prices->worths[i];
        if (prices->shown[i]) {
            table_add_text(table, item_words(arena, &list->items[i]));
            table_add_shown(table, list->listed[i], arena_printf(arena, "%g", list->listed[i]));
            table_add_shown(table, worth.value, arena_printf(arena, "%.1f", worth.value));
            table_add_figure(table, arena_printf(arena, "%.1f to %.1f", worth.low, worth.high));
            table_add_text(table, VERDICT_WORDS[verdict_of(prices, i)]);
        }
    }
    return table;
}

Table *battle_prices_data(const BattlePrices *prices) {
    const PriceList *list = &prices->list;
    Table *table = table_new("rules", "troop", "drill", "listed_ap", "fair_ap", "low", "high",
                             "rounded_ap", "verdict", NULL);
    for (int i = 0; i < list->count; i++) {
        if (prices->shown[i]) {
            table_add_text(table, list->rules->name);
            table_add_text(table, list->items[i].name);
            table_add_text(table, DRILL_WORDS[list->items[i].drill]);
            table_add_real(table, list->listed[i]);
            table_add_estimate(table, prices->worths[i]);
            table_add_real(table, prices->rounded[i]);
            table_add_text(table, VERDICT_WORDS[verdict_of(prices, i)]);
        }
    }
    return table;
}

Table *battle_prices_test_data(const BattlePrices *prices) {
    Table *table = table_new("equal_at", "pairs", "battles", "unevenness", "low", "high", NULL);
    for (PriceTest test = 0; test < TEST_COUNT; test++) {
        const RandomPairs *pairs = &prices->tests[test];
        table_add_text(table, pairs->name);
        table_add_count(table, pairs->count);
        table_add_count(table, pairs->count * pairs->battles);
        table_add_estimate(table, prices->unevenness[test]);
    }
    return table;
}

Chart battle_prices_chart(Arena *arena, const BattlePrices *prices, TroopClass troop_class) {
    const PriceList *list = &prices->list;
    GPtrArray *rows = arena_list(arena);
    GArray *points = arena_array(arena, sizeof(ChartPoint));
    Chart chart = {
        .kind = CHART_DOTS,
        .title = troop_class == CLASS_COUNT
                     ? "What troops are worth"
                     : arena_printf(arena, "What %s troops are worth", CLASS_WORDS[troop_class]),
        .subtitle = "In whole battles; bargains are to the right",
        .value_label = "Worth less listed cost (AP)",
        .row_label = "Troop",
        .series_label = "Drill",
        .series_count = DRILL_COUNT,
        .series = DRILL_LABELS,
        .diverging = true};
    for (int i = 0; i < list->troop_count; i++) {
        const PricedItem *troop = &list->items[i];
        if (prices->shown[i]) {
            chart.scale_low = fmin(chart.scale_low, prices->worths[i].low - list->listed[i]);
            chart.scale_high = fmax(chart.scale_high, prices->worths[i].high - list->listed[i]);
        }
        if (!begins_row(prices, i) ||
            (troop_class != CLASS_COUNT &&
             catalogue_class(list->rules->catalogue, troop->troop) != troop_class)) {
            continue;
        }
        g_ptr_array_add(rows, (void *)troop->name);
        for (Drill drill = 0; drill < DRILL_COUNT; drill++) {
            int item = price_list_find(list, troop->name, drill);
            double cost = item < 0 ? NAN : list->listed[item];
            ChartPoint point = estimate_point(
                estimate_less(prices->worths[MAX(item, 0)], (Estimate){cost, cost, cost}), 1);
            g_array_append_val(points, point);
        }
    }
    chart.row_count = (int)rows->len;
    chart.rows = list_words(rows);
    chart.points = (ChartPoint *)points->data;
    return chart;
}

Chart battle_prices_mispriced_chart(Arena *arena, const BattlePrices *prices) {
    static const char *const series[] = {"Listed AP", "Worth in battle"};
    GPtrArray *rows = arena_list(arena);
    GArray *points = arena_array(arena, sizeof(ChartPoint));
    for (PriceVerdict verdict = PRICE_BARGAIN; verdict <= PRICE_DEAR; verdict++) {
        const GArray *mentions = battle_prices_mispriced(arena, prices, verdict);
        for (guint i = 0; i < MIN(mentions->len, USUAL_MENTIONS); i++) {
            int item = g_array_index(mentions, Mention, i).item;
            double cost = prices->list.listed[item];
            ChartPoint listed = estimate_point((Estimate){cost, cost, cost}, 1);
            ChartPoint worth = estimate_point(prices->worths[item], 1);
            g_ptr_array_add(rows, (void *)item_words(arena, &prices->list.items[item]));
            g_array_append_val(points, listed);
            g_array_append_val(points, worth);
        }
    }
    return (Chart){CHART_DOTS,
                   "The best bargains, and the dearest troops",
                   .value_label = "AP for one element",
                   .row_label = "Troop",
                   .row_count = (int)rows->len,
                   .series_count = G_N_ELEMENTS(series),
                   .rows = list_words(rows),
                   .series = series,
                   .points = (ChartPoint *)points->data};
}

static const char *cost_path(Arena *arena, const Rules *rules, const PricedItem *item) {
    if (item->general) {
        return arena_printf(arena, "added_costs.%s.%s",
                            item->general == GENERAL_ALLY ? "ally_general" : "general",
                            DRILL_WORDS[item->drill]);
    }
    return rules->traits[item->troop].half_ap[item->drill].entry->path;
}

const char *battle_prices_rule_file(Arena *arena, const BattlePrices *prices,
                                    const RuleChoice *choice) {
    const PriceList *list = &prices->list;
    Change *changes = ARENA_NEW(arena, Change, list->count);
    for (int i = 0; i < list->count; i++) {
        changes[i] = (Change){CHANGE_SET, cost_path(arena, list->rules, &list->items[i]),
                              .value = arena_printf(arena, "%g", prices->rounded[i])};
    }
    return changed_rule_file(arena, choice, changes, list->count, "priced");
}
