#include "tests/analysis/battles/made.h"

#include <criterion/criterion.h>
#include <math.h>

static void expect_estimate(Estimate found, Estimate wanted) {
    cr_expect_float_eq(found.value, wanted.value, 1e-9);
    cr_expect_float_eq(found.low, wanted.low, 1e-9);
    cr_expect_float_eq(found.high, wanted.high, 1e-9);
}

Test(battles_estimate, a_battle_fought_twice_counts_once) {
    BattleTally tally = {0};
    made_units(&tally, 30, NULL, "ab");
    made_units(&tally, 10, NULL, "BA");
    expect_estimate(battle_estimate(&tally, battle_attacker_share(), AFTER),
                    estimate_share(30, 40));
    expect_estimate(battle_estimate(&tally, battle_baggage_share(), AFTER), estimate_share(10, 40));
    expect_estimate(battle_estimate(&tally, battle_measure_when(battle_score(), 1), AFTER),
                    estimate_share(10, 40));
    cr_expect_eq(battle_estimate(&tally, battle_score(), AFTER).value, 0.5);
}

Test(battles_estimate, holds_at_nothing_and_at_all) {
    BattleTally tally = {0};
    made_units(&tally, 25, NULL, "aa");
    expect_estimate(battle_estimate(&tally, battle_score(), BEFORE), estimate_share(25, 25));
    expect_estimate(battle_estimate(&tally, battle_outcome_share(B_WON), AFTER),
                    estimate_share(0, 25));
    expect_estimate(battle_estimate(&tally, battle_baggage_share(), AFTER), estimate_share(0, 25));
    double width = estimate_share(0, 25).high;
    Estimate change = battle_estimate(&tally, battle_score(), DIFFERENCE);
    expect_estimate(change, (Estimate){0, -width, width});
    cr_expect_eq(change.value, 0);
    cr_expect_eq(tally.differed, 0);
}

Test(battles_estimate, a_share_of_no_decided_battles_has_no_value) {
    BattleTally tally = {0};
    made_units(&tally, 5, "aa", "du");
    cr_expect(isnan(battle_estimate(&tally, battle_attacker_share(), AFTER).value));
    cr_expect(isnan(battle_estimate(&tally, battle_attacker_share(), DIFFERENCE).value));
    cr_expect_eq(battle_estimate(&tally, battle_attacker_share(), BEFORE).value, 0.5);
    cr_expect_eq(battle_estimate(&tally, battle_score(), DIFFERENCE).value, -0.5);
}

Test(battles_estimate, an_odd_battle_is_counted_but_narrows_nothing) {
    BattleTally tally = {0};
    made_units(&tally, 1, NULL, "a");
    expect_estimate(battle_estimate(&tally, battle_score(), AFTER), (Estimate){1, 0, 1});
    tally = (BattleTally){0};
    made_units(&tally, 10, NULL, "aa");
    made_units(&tally, 1, NULL, "b");
    Estimate score = battle_estimate(&tally, battle_score(), AFTER);
    cr_expect_float_eq(score.value, 20.0 / 21, 1e-12);
    cr_expect_lt(score.low, estimate_share(10, 10).low);
    cr_expect_eq(battle_tally_outcomes(&tally, B_WON, 0, AFTER), 1);
    cr_expect_eq(battle_tally_outcomes(&tally, A_WON, EITHER, AFTER), 20);
}

Test(battles_estimate, pooling_from_the_other_side_keeps_who_attacked) {
    BattleTally part = {0}, total = {0};
    made_units(&part, 3, "aa", "Au");
    made_units(&part, 1, "b", "b");
    part.amounts[AMOUNT_LOST_A][AFTER].sum = 28;
    battle_tally_add_swapped(&total, &part);
    cr_expect_eq(battle_tally_outcomes(&total, B_WON, 1, AFTER), 3);
    cr_expect_eq(battle_tally_outcomes(&total, A_WON, 1, AFTER), 1);
    cr_expect_eq(battle_tally_outcomes(&total, UNRESOLVED, 0, AFTER), 3);
    cr_expect_eq(battle_tally_outcomes(&total, B_WON, EITHER, BEFORE), 6);
    cr_expect_eq(battle_tally_by_baggage(&total, AFTER), 3);
    cr_expect_eq(battle_tally_overturned(&total), 3);
    cr_expect_eq(battle_mean(&total, AMOUNT_LOST_B, AFTER).value, 2);
    uint64_t trial = 0;
    cr_expect(battle_tally_sample(&part, B_WON, &trial) && trial == 6);
    cr_expect(battle_tally_sample(&part, SAMPLE_OVERTURNED, &trial) && trial == 1);
    cr_expect_not(battle_tally_sample(&part, DRAWN, &trial));
}

enum { RUNS = 1000, UNITS = 50 };
enum { SCORE, CHANGE, RATIO, RATIO_CHANGE, LENGTH, LENGTH_CHANGE, CASES };

// A wins below `chance`, and the last fifth is unresolved. Wins below 0.1 are from baggage, and
// A's wins take 30 bounds where the rest take 10.
static PitchedEnding battle_of(double luck, double chance) {
    int outcome = luck < chance ? A_WON : luck < 0.8 ? B_WON : UNRESOLVED;
    return (PitchedEnding){{outcome, outcome == A_WON ? 30 : 10, {0, 0}}, luck < chance / 3, 0};
}

Test(battles_estimate, intervals_cover_when_the_battles_of_a_unit_go_together) {
    Dice dice = dice_seeded(1, 1);
    int held[CASES] = {0};
    for (int run = 0; run < RUNS; run++) {
        BattleTally tally = {.most = {48}};
        for (uint64_t unit = 0; unit < UNITS; unit++) {
            double luck[2];
            made_luck(&dice, 0.7, luck);
            PitchedEnding before[] = {battle_of(luck[0], 0.3), battle_of(luck[1], 0.3)};
            PitchedEnding after[] = {battle_of(luck[0], 0.45), battle_of(luck[1], 0.45)};
            battle_tally_count(&tally, 2 * unit, 2, before, after);
        }
        BattleMeasure baggage = battle_baggage_share();
        held[SCORE] += made_holds(battle_estimate(&tally, battle_score(), BEFORE), 0.4);
        held[CHANGE] += made_holds(battle_estimate(&tally, battle_score(), DIFFERENCE), 0.15);
        held[RATIO] += made_holds(battle_estimate(&tally, baggage, AFTER), 0.15 / 0.8);
        held[RATIO_CHANGE] += made_holds(battle_estimate(&tally, baggage, DIFFERENCE), 0.05 / 0.8);
        held[LENGTH] += made_holds(battle_mean(&tally, AMOUNT_BOUNDS, AFTER), 19);
        held[LENGTH_CHANGE] += made_holds(battle_mean(&tally, AMOUNT_BOUNDS, DIFFERENCE), 3);
    }
    for (int i = 0; i < CASES; i++) {
        cr_log_info("coverage of case %d in %d units: %.1f%%", i, UNITS, 100.0 * held[i] / RUNS);
        cr_expect_geq(held[i], 0.93 * RUNS, "case %d: %d", i, held[i]);
    }
    cr_expect_leq(MAX(held[SCORE], held[RATIO]), 0.975 * RUNS);
}
