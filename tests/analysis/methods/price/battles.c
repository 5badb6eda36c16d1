#include "analysis/methods/price/battles/results.h"
#include "sim/army/strength.h"
#include "sim/run/plays/plays.h"
#include "tests/support/given.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

static const Rules *rules_with(Arena *arena, const char *options) {
    return arena_own(arena, given_rules(NULL, options), (GDestroyNotify)rules_free);
}

Test(price_battles, random_armies_are_legal_and_cost_what_their_lists_do) {
    g_autoptr(Arena) arena = arena_new();
    PriceList list;
    cr_assert(price_list_read(arena, rules_with(arena, ""), &list, NULL));
    Armies *armies = armies_new(arena);
    Dice dice = dice_seeded(1, 1);
    int *seen = ARENA_NEW(arena, int, list.count);
    for (int i = 0; i < 2000; i++) {
        DrawnArmy drawn = army_draw(&list, &dice);
        for (int j = 0; j < drawn.all.size; j++) {
            seen[drawn.all.of[j].item]++;
        }
        if (i % 10) {
            continue;
        }
        const char *text = drawn_army_text(arena, &list, &drawn);
        const Army *army = armies_add(armies, list.rules, "drawn", text, NULL);
        cr_assert(army && !army->problems->len, "%s", text);
        Strength strength = army_strength(list.rules, army);
        cr_assert(strength.elements >= 16 && strength.elements <= 30, "%s", text);
        cr_assert_eq((int)army->commands->len, drawn.command_count);
        cr_assert_eq((double)strength.half_ap, 2 * purchases_cost(&drawn.all, list.listed), "%s",
                     text);
    }
    for (int i = 0; i < list.count; i++) {
        cr_expect_geq(seen[i], 20, "%s", item_words(arena, &list.items[i]));
    }
    cr_expect_eq(list.listed[price_list_find(&list, "Ally general", DRILL_IRREGULAR)], 5);
    cr_expect_eq(price_list_find(&list, "Wb(O)", DRILL_REGULAR), -1);
    cr_expect_eq(price_list_find(&list, "Gal(O)", DRILL_REGULAR), -1);
}

static BattlePrices *planned(Arena *arena) {
    BattlePrices *prices = ARENA_NEW(arena, BattlePrices, 1);
    cr_assert(battle_prices_plan(experiment_new(arena, (RunOptions){.seed = 1, .threads = 1}),
                                 rules_with(arena, ""), &(Setup){.play = &PLAY_BATTLE, .bounds = 2},
                                 NULL, 1, prices, NULL));
    return prices;
}

Test(price_battles, each_test_has_new_armies_of_equal_cost_at_its_own_prices) {
    g_autoptr(Arena) arena = arena_new();
    BattlePrices *prices = planned(arena);
    battle_prices_run(prices);
    cr_assert_null(prices->experiment->error);
    const double *costs[] = {[AT_LISTED] = prices->list.listed, [AT_FITTED] = prices->rounded};
    for (PriceTest test = 0; test < TEST_COUNT; test++) {
        const RandomPairs *pairs = &prices->tests[test];
        cr_expect_neq(pairs->seed, prices->fitted.seed);
        for (size_t i = 0; i < pairs->count; i++) {
            const Purchases *armies = pairs->pairings[i].armies;
            cr_expect_float_eq(purchases_cost(&armies[0], costs[test]) /
                                   purchases_cost(&armies[1], costs[test]),
                               1, 0.0101);
            cr_expect_arr_neq(armies, prices->fitted.pairings[i].armies, sizeof *armies);
        }
    }
}

Test(price_battles, the_answer_follows_the_test_and_can_be_no) {
    static const struct {
        Estimate fitted;
        const char *verdict, *words;
    } cases[] = {{{0.1, 0.09, 0.11}, "Yes", "10.0 points (9.0 to 11.0) nearer to even"},
                 {{0.3, 0.29, 0.31}, "No, they are worse", "(9.0 to 11.0) further from even"},
                 {{0.195, 0.185, 0.205}, "No real difference", "0.5 points"},
                 {{0.1, 0, 0.3}, "Too few battles to tell", "10.0 points (-10.0 to 20.0)"}};
    g_autoptr(Arena) arena = arena_new();
    BattlePrices *prices = planned(arena);
    prices->unevenness[AT_LISTED] = (Estimate){0.2, 0.2, 0.2};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        prices->unevenness[AT_FITTED] = cases[i].fitted;
        Answer answer = battle_prices_answer(arena, prices);
        cr_expect_str_eq(answer.verdict, cases[i].verdict);
        EXPECT_HAS(answer.explanation, cases[i].words);
    }
}

Test(price_battles, only_a_clear_difference_from_lines_is_listed) {
    g_autoptr(Arena) arena = arena_new();
    BattlePrices *battles = planned(arena);
    Prices lines = {.prices = arena_array(arena, sizeof(Price))};
    static const struct {
        const char *troop;
        double listed;
        Estimate in_lines, in_battles;
    } troops[] = {{"Sp(O)", 5, {5, 4.9, 5.1}, {7, 4, 10}},
                  {"LH(O)", 5, {2, 1.9, 2.1}, {7, 6.5, 7.5}},
                  {"Bd(O)", 6, {8, 7.9, 8.1}, {6, 5.5, 6.5}}};
    for (size_t i = 0; i < G_N_ELEMENTS(troops); i++) {
        Price line = {troops[i].troop, .listed = troops[i].listed, .priced = true,
                      .fair = troops[i].in_lines, .bounded = true};
        g_array_append_val(lines.prices, line);
        battles->worths[price_list_find(&battles->list, line.troop, DRILL_REGULAR)] =
            troops[i].in_battles;
    }
    Disagreement found = prices_disagreement(arena, battles, &lines);
    cr_assert_eq(table_row_count(found.table), 2);
    cr_expect_str_eq(table_cell(found.table, 0, 0).text, "Reg LH(O)");
    cr_expect_str_eq(table_cell(found.table, 1, 0).text, "Reg Bd(O)");
    cr_expect_str_eq(g_array_index(found.findings, Finding, 1).text, "Reg LH(O).");
    cr_expect_str_eq(g_array_index(found.findings, Finding, 2).text, "none.");
}
