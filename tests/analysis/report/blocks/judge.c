#include "analysis/report/blocks/battle/judge.h"

#include "analysis/report/blocks/battle/check.h"
#include "tests/analysis/stats/made.h"

#include <criterion/criterion.h>
#include <math.h>

// Wilson's interval for 81 of 263 is 0.2553 to 0.3662.
Test(report_blocks_judge, a_score_of_whole_wins_has_wilsons_interval) {
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = made_battles(arena);
    made_units(tally, 81, "bb", "aa");
    made_units(tally, 182, "bb", "bb");
    Estimate alone = score_among(tally, AFTER, 1), many = score_among(tally, AFTER, 240);
    cr_expect_float_eq(alone.value, 81.0 / 263, 1e-12);
    cr_expect_float_eq(alone.low, 0.2553, 1e-4);
    cr_expect_float_eq(alone.high, 0.3662, 1e-4);
    cr_expect_float_eq((many.high - many.low) / (alone.high - alone.low), 3.709 / 1.960, 0.03);
    cr_expect_float_eq(score_among(tally, DIFFERENCE, 1).value, 81.0 / 263, 1e-12);
    cr_expect_eq(score_among(tally, BEFORE, 1).value, 0);
}

Test(report_blocks_judge, a_change_that_was_never_seen_keeps_a_width) {
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = made_battles(arena);
    made_units(tally, 100, "aa", "aa");
    Estimate change = score_among(tally, DIFFERENCE, 1);
    cr_expect_float_eq(change.high, estimate_share(0, 100).high, 1e-6);
    cr_expect_eq(change.low, -change.high);
}

// Every result is luck, and a third of them change. Uncorrected, nearly every matrix has a star.
Test(report_blocks_judge, a_matrix_of_no_effects_seldom_has_a_false_shift) {
    enum { MATRICES = 100, CELLS = 60, UNITS = 150 };
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    Tally *tally = made_battles(arena);
    int false_alarms[2] = {0};
    for (int matrix = 0; matrix < MATRICES; matrix++) {
        bool alarmed[2] = {false};
        for (int cell = 0; cell < CELLS; cell++) {
            int units[3] = {0};
            for (int unit = 0; unit < UNITS; unit++) {
                int roll = g_rand_int_range(dice, 0, 6);
                units[MIN(roll, 2)]++;
            }
            made_restart(tally);
            made_units(tally, units[0], "bb", "aa");
            made_units(tally, units[1], "aa", "bb");
            made_units(tally, units[2], "aa", "aa");
            alarmed[0] |= estimate_excludes(score_among(tally, DIFFERENCE, 1), 0);
            alarmed[1] |= estimate_excludes(score_among(tally, DIFFERENCE, CELLS), 0);
        }
        false_alarms[0] += alarmed[0];
        false_alarms[1] += alarmed[1];
    }
    cr_expect_gt(false_alarms[0], 75);
    cr_expect_leq(false_alarms[1], 10);
}

Test(report_blocks_judge, tells_no_real_difference_from_too_few_battles) {
    cr_expect_eq(shift_of((Estimate){0, -0.04, 0.04}, 0.05), SHIFT_SMALL);
    cr_expect_eq(shift_of((Estimate){0.02, 0.01, 0.03}, 0.05), SHIFT_SMALL);
    cr_expect_eq(shift_of((Estimate){0, -0.04, 0.06}, 0.05), SHIFT_UNSURE);
    cr_expect_eq(shift_of((Estimate){0.04, 0.01, 0.07}, 0.05), SHIFT_GAINS);
    cr_expect_eq(shift_of((Estimate){-0.1, -0.15, -0.05}, 0.05), SHIFT_LOSES);
    Estimate nothing = {0, -0.01, 0.01};
    cr_expect_eq(shift_of_rule(nothing, 0.05, 0, 0), SHIFT_NEVER);
    cr_expect_eq(shift_of_rule(nothing, 0.05, 9, 0), SHIFT_IDLE);
    cr_expect_eq(shift_of_rule(nothing, 0.05, 0, 9), SHIFT_SMALL);
}

Test(report_blocks_judge, a_change_in_kills_takes_its_spread_from_the_pairings) {
    static const uint64_t kills[][2] = {{100, 120}, {50, 80}, {10, 50}, {0, 0}};
    g_autoptr(Arena) arena = arena_new();
    const Scenario *scenario = given_scenario(arena, "", "battle a=swiss b=scots");
    GArray *pairings = arena_array(arena, sizeof(Pairing));
    for (size_t i = 0; i < G_N_ELEMENTS(kills); i++) {
        Pairing pairing = {.comparison = comparison_new(arena, NULL, scenario, 1, 0, 0, true)};
        Tally *tally = pairing.comparison->tally;
        tally->totals->trials = 25;
        for (Stage stage = BEFORE; stage <= AFTER; stage++) {
            BattleCounts *counts = (BattleCounts *)tally->counters[stage];
            counts->kills[1][2] = kills[i][stage];
            counts->kills[2][1] = i ? 0 : 7 * stage;
        }
        g_array_append_val(pairings, pairing);
    }
    Killing killing = {1 << 1, 1 << 2};
    cr_expect_float_eq(kills_rate(pairings, killing, BEFORE), 1.6, 1e-12);
    cr_expect_float_eq(kills_rate(pairings, (Killing){ANY_TYPE, ANY_TYPE}, AFTER), 2.57, 1e-12);
    // 20, 30 and 40 have a deviation of 10, and Student's t for three is 4.303.
    Estimate change = kills_change(pairings, killing, 1);
    cr_expect_float_eq(change.value, 0.9, 1e-12);
    cr_expect_float_eq(change.high - change.value, 4.303 * 10 * sqrt(3) / 100, 1e-3);
    cr_expect(isinf(kills_change(pairings, (Killing){1 << 2, 1 << 1}, 1).high));
}

Test(report_blocks_judge, a_duel_holds_only_if_battles_fall_on_its_side) {
    static const Band bands[] = {
        {-0.05, -5, "less"}, {0.05, 5, "level"}, {INFINITY, INFINITY, "more"}};
    static const struct {
        double low, high;
        int favour;
        Holding holding;
    } cases[] = {{-0.12, -0.06, -1, HOLDING_HOLDS}, {-0.04, -0.01, -1, HOLDING_SMALL},
                 {0.06, 0.12, -1, HOLDING_FAILS},   {-0.08, -0.02, -1, HOLDING_UNSURE},
                 {-0.02, 0.02, 0, HOLDING_HOLDS},   {0.06, 0.12, 0, HOLDING_FAILS},
                 {0.06, 0.12, 1, HOLDING_HOLDS},    {0.01, 0.07, -1, HOLDING_FAILS},
                 {0.01, 0.07, 0, HOLDING_UNSURE}};
    g_autoptr(Arena) arena = arena_new();
    Criteria criteria = {.bands = g_array_append_vals(arena_array(arena, sizeof(Band)), bands, 3)};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Estimate change = {(cases[i].low + cases[i].high) / 2, cases[i].low, cases[i].high};
        cr_expect_eq(holding_of(&criteria, cases[i].favour, change, 1), cases[i].holding, "%zu", i);
        cr_expect_eq(holding_of(&criteria, cases[i].favour, change, 0), HOLDING_UNALTERED);
    }
}
