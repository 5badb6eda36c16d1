#include "sim/combat/chances.h"
#include "sim/run/kernel/chain.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>

enum { DOUBLES, BEATS, TIES, IS_BEATEN, IS_DOUBLED, VERDICTS };

static void count_verdicts(int factor_a, int factor_b, int counts[VERDICTS]) {
    Assessment ungraded = {{{.bonus = factor_a}, {.bonus = factor_b}}};
    for (int roll = 0; roll < ROLLS; roll++) {
        Exchange exchange = combat_resolve(&ungraded, roll / 6 + 1, roll % 6 + 1);
        int towards_b = exchange.totals[0] > exchange.totals[1] ? -1 : 1;
        counts[TIES + towards_b * (int)exchange.margin]++;
    }
}

Test(combat, gives_the_published_dba_figures_for_4_against_2) {
    int counts[VERDICTS] = {0};
    count_verdicts(4, 2, counts);
    cr_expect_arr_eq(counts, ((int[]){9, 17, 4, 6, 0}), sizeof counts);
}

Test(combat, gives_the_published_dba_figures_for_each_lead) {
    static const int higher[] = {15, 21, 26, 30, 33, 35, 36};
    for (int lead = 0; lead <= 6; lead++) {
        int counts[VERDICTS] = {0};
        count_verdicts(2 + lead, 2, counts);
        cr_expect_eq(counts[DOUBLES] + counts[BEATS], higher[lead]);
        cr_expect_eq(counts[TIES], 6 - lead);
    }
}

Test(combat, a_lower_total_of_zero_or_less_is_doubled) {
    Assessment assessment = {{{.bonus = -4}, {.bonus = -4}}};
    cr_expect_eq(combat_resolve(&assessment, 1, 2).margin, MARGIN_DOUBLED);
    cr_expect_eq(combat_resolve(&assessment, 4, 5).margin, MARGIN_DOUBLED);
    cr_expect_eq(combat_resolve(&assessment, 1, 1).margin, MARGIN_EQUAL);
}

Test(combat, the_chances_are_those_of_the_36_rolls_whatever_the_grading) {
    Dice dice = dice_seeded(1, 1);
    for (int i = 0; i < 5000; i++) {
        Assessment assessment = {0};
        for (Standing *side = assessment.sides; side < assessment.sides + 2; side++) {
            side->bonus = dice_roll(&dice, 14) - 6;
            for (int j = 0; j < TOTAL_COUNT; j++) {
                side->grading[j] = dice_roll(&dice, 5) - 3;
                side->fates[j] = dice_roll(&dice, FATE_COUNT) - 1;
            }
        }
        Chances rolled = {0}, chances = chances_of(&assessment);
        for (int roll = 0; roll < 2 * ROLLS; roll++) {
            int side = roll / ROLLS;
            Fate fate = combat_resolve(&assessment, roll / 6 % 6 + 1, roll % 6 + 1).fates[side];
            if (fate != FATE_NO_EFFECT) {
                (fate == FATE_DESTROYED ? rolled.destroyed : rolled.driven_back)[side]++;
            }
        }
        cr_assert_arr_eq(&chances, &rolled, sizeof chances, "case %d", i);
    }
}

Test(combat, the_reasons_add_up_to_the_bonus) {
    g_autoptr(Rules) rules = given_rules(NULL, "--with pike-1-v-mounted");
    Side pikes = given_side(rules, "Pk:2,general,overlaps=2,flanked");
    Side knights = given_side(rules, "Kn");
    Situation situations[] = {{&pikes, GOING_GOOD, IN_CLOSE_COMBAT, 0},
                              {&knights, GOING_GOOD, IN_CLOSE_COMBAT, 0}};
    g_autoptr(GArray) reasons = g_array_new(FALSE, FALSE, sizeof(Reason));
    Assessment assessment = combat_assess(rules, situations, (GArray *[]){reasons, NULL});
    g_autoptr(GString) told = g_string_new("");
    for (guint i = 0; i < reasons->len; i++) {
        const Reason *reason = &g_array_index(reasons, Reason, i);
        if (reason->kind <= REASON_LIMIT) {
            g_string_append_printf(told, "%+d %s ", reason->value, reason->entry->path);
        }
    }
    cr_expect_str_eq(told->str, "+4 factors.Pk.mounted +3 support.pike.rank2 -2 support.pike.most "
                                "+1 tactical.general.add -2 tactical.overlapped.add "
                                "-1 tactical.flanked.add +1 limits.flanks ");
    cr_expect_eq(assessment.sides[0].bonus, 4);
}
