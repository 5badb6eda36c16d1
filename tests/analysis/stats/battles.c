#include "tests/analysis/stats/made.h"

#include <criterion/criterion.h>
#include <math.h>

static void expect_estimate(Estimate found, Estimate wanted) {
    cr_expect_float_eq(found.value, wanted.value, 1e-9);
    cr_expect_float_eq(found.low, wanted.low, 1e-9);
    cr_expect_float_eq(found.high, wanted.high, 1e-9);
}

Test(stats_battles, a_battle_fought_twice_counts_once) {
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = made_battles(arena);
    made_units(tally, 30, NULL, "ab");
    made_units(tally, 10, NULL, "BA");
    expect_estimate(made_estimate(tally, "attacker_share", AFTER), estimate_share(30, 40));
    expect_estimate(made_estimate(tally, "baggage_share", AFTER), estimate_share(10, 40));
    expect_estimate(made_estimate(tally, "a_score_defending", AFTER), estimate_share(10, 40));
    cr_expect_eq(made_estimate(tally, "a_score", AFTER).value, 0.5);
}

Test(stats_battles, holds_at_nothing_and_at_all) {
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = made_battles(arena);
    made_units(tally, 25, NULL, "aa");
    expect_estimate(made_estimate(tally, "a_score", BEFORE), estimate_share(25, 25));
    expect_estimate(made_estimate(tally, "b_won", AFTER), estimate_share(0, 25));
    expect_estimate(made_estimate(tally, "baggage_share", AFTER), estimate_share(0, 25));
    double width = estimate_share(0, 25).high;
    Estimate change = made_estimate(tally, "a_score", DIFFERENCE);
    expect_estimate(change, (Estimate){0, -width, width});
    cr_expect_eq(change.value, 0);
    cr_expect_eq(tally->totals->differed, 0);
}

Test(stats_battles, a_share_of_no_decided_battles_has_no_value) {
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = made_battles(arena);
    made_units(tally, 5, "aa", "du");
    cr_expect(isnan(made_estimate(tally, "attacker_share", AFTER).value));
    cr_expect(isnan(made_estimate(tally, "attacker_share", DIFFERENCE).value));
    cr_expect_eq(made_estimate(tally, "attacker_share", BEFORE).value, 0.5);
    cr_expect_eq(made_estimate(tally, "a_score", DIFFERENCE).value, -0.5);
}

Test(stats_battles, an_odd_battle_is_counted_but_narrows_nothing) {
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = made_battles(arena);
    made_units(tally, 1, NULL, "a");
    expect_estimate(made_estimate(tally, "a_score", AFTER), (Estimate){1, 0, 1});
    made_restart(tally);
    made_units(tally, 10, NULL, "aa");
    made_units(tally, 1, NULL, "b");
    Estimate score = made_estimate(tally, "a_score", AFTER);
    cr_expect_float_eq(score.value, 20.0 / 21, 1e-12);
    cr_expect_lt(score.low, estimate_share(10, 10).low);
    cr_expect_eq(tally_outcomes_at(tally, B_WON, 0, AFTER), 1);
    cr_expect_eq(tally_outcomes_at(tally, A_WON, ANY_PLACE, AFTER), 20);
}

Test(stats_battles, pooling_from_the_other_side_keeps_who_attacked) {
    g_autoptr(Arena) arena = arena_new();
    Tally *part = made_battles(arena), *total = tally_like(arena, part);
    made_units(part, 3, "aa", "Au");
    made_units(part, 1, "b", "b");
    part->moments[play_figure(&PLAY_BATTLE, "mean_ap_lost_a")].sums[2 * AFTER + AMOUNT] = 28;
    tally_add_swapped(total, part);
    cr_expect_eq(tally_outcomes_at(total, B_WON, 1, AFTER), 3);
    cr_expect_eq(tally_outcomes_at(total, A_WON, 1, AFTER), 1);
    cr_expect_eq(tally_outcomes_at(total, UNRESOLVED, 0, AFTER), 3);
    cr_expect_eq(tally_outcomes_at(total, B_WON, ANY_PLACE, BEFORE), 6);
    cr_expect_eq(tally_sum(total, play_figure(&PLAY_BATTLE, "baggage_share"), AMOUNT, AFTER), 3);
    cr_expect_eq(tally_overturned(total), 3);
    cr_expect_eq(made_estimate(total, "mean_ap_lost_b", AFTER).value, 2);
    cr_expect(part->totals->first[B_WON].rank && part->totals->first[B_WON].trial == 6);
    cr_expect(part->totals->overturned.rank && part->totals->overturned.trial == 1);
    cr_expect_not(part->totals->first[DRAWN].rank);
}

enum { RUNS = 1000, UNITS = 50 };
enum { SCORE, CHANGE, RATIO, RATIO_CHANGE, LENGTH, LENGTH_CHANGE, CASES };

// A wins below `chance`, and the last fifth is unresolved. Wins below 0.1 are from baggage, and
// A's wins take 30 bounds where the rest take 10.
static PitchedEnding battle_of(double luck, double chance) {
    int outcome = luck < chance ? A_WON : luck < 0.8 ? B_WON : UNRESOLVED;
    return (PitchedEnding){{outcome, outcome == A_WON ? 30 : 10, {0, 0}}, luck < chance / 3, 0, 0};
}

Test(stats_battles, intervals_cover_when_the_battles_of_a_unit_go_together) {
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = made_battles(arena);
    Dice dice = dice_seeded(1, 1);
    int held[CASES] = {0};
    for (int run = 0; run < RUNS; run++) {
        made_restart(tally);
        for (uint64_t unit = 0; unit < UNITS; unit++) {
            double luck[2];
            made_luck(&dice, 0.7, luck);
            PitchedEnding before[] = {battle_of(luck[0], 0.3), battle_of(luck[1], 0.3)};
            PitchedEnding after[] = {battle_of(luck[0], 0.45), battle_of(luck[1], 0.45)};
            made_endings(tally, 1, 2, before, after);
        }
        held[SCORE] += made_holds(made_estimate(tally, "a_score", BEFORE), 0.4);
        held[CHANGE] += made_holds(made_estimate(tally, "a_score", DIFFERENCE), 0.15);
        held[RATIO] += made_holds(made_estimate(tally, "baggage_share", AFTER), 0.15 / 0.8);
        held[RATIO_CHANGE] +=
            made_holds(made_estimate(tally, "baggage_share", DIFFERENCE), 0.05 / 0.8);
        held[LENGTH] += made_holds(made_estimate(tally, "mean_bounds", AFTER), 19);
        held[LENGTH_CHANGE] += made_holds(made_estimate(tally, "mean_bounds", DIFFERENCE), 3);
    }
    for (int i = 0; i < CASES; i++) {
        cr_log_info("coverage of case %d in %d units: %.1f%%", i, UNITS, 100.0 * held[i] / RUNS);
        cr_expect_geq(held[i], 0.93 * RUNS, "case %d: %d", i, held[i]);
    }
    cr_expect_leq(MAX(held[SCORE], held[RATIO]), 0.975 * RUNS);
}
