// Scores that allow for luck.
#include "sim/commander/luck.h"
#include "tests/analysis/stats/made.h"

#include <criterion/criterion.h>

enum { RUNS = 2000 };

// A wins with that chance. The luck that is measured tells only of the first of two throws, and it
// is weighed as if the battle were even, so it is far too large for a lopsided one.
static PitchedEnding battle_of(const double throws[2], double chance) {
    double sum = throws[0] + throws[1],
           below = chance < 0.5 ? sqrt(2 * chance) : 2 - sqrt(2 * (1 - chance));
    return (PitchedEnding){.ending = {sum < below ? A_WON : B_WON, 1, {0, 0}},
                           .history = (uint64_t)(1000 * chance),
                           .luck = lround((0.5 - throws[0]) * LUCK_OF_A_WIN)};
}

// After the change, half of the battles meet the same throws as before.
static void play(Tally *tally, Dice *dice, int units, double chance, double change) {
    made_restart(tally);
    for (int unit = 0; unit < units; unit++) {
        PitchedEnding before[2], after[2];
        for (int i = 0; i < 2; i++) {
            double throws[2], others[2];
            made_luck(dice, 0, throws);
            made_luck(dice, 0, others);
            before[i] = battle_of(throws, chance);
            after[i] = battle_of(dice_roll(dice, 2) == 1 ? throws : others, chance + change);
        }
        made_endings(tally, 1, 2, before, after);
    }
}

Test(stats_luck, scores_are_unbiased_and_their_intervals_cover) {
    static const struct {
        int units;
        double chance, most_error; // squared, as a share of that of plain counting
    } CASES[] = {{5, 0.4, 1}, {25, 0.4, 0.9}, {100, 0.4, 0.85}, {25, 0.03, 1.1}};
    const double change = 0.15;
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = made_tally(arena, made_battles(arena)->play, false);
    const Measure score = measure_named(arena, tally->play, "a_score"),
                  counted = measure_named(arena, tally->play, "a_score_counted");
    Dice dice = dice_seeded(1, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        double errors[2] = {0}, squares[2] = {0}, plain_squares[2] = {0}, held[2] = {0};
        for (int run = 0; run < RUNS; run++) {
            play(tally, &dice, CASES[i].units, CASES[i].chance, change);
            for (int j = 0; j < 2; j++) {
                double truth = j ? change : CASES[i].chance;
                Estimate estimate = tally_estimate(tally, &score, j ? DIFFERENCE : BEFORE);
                errors[j] += estimate.value - truth;
                squares[j] += pow(estimate.value - truth, 2);
                plain_squares[j] +=
                    pow(tally_estimate(tally, &counted, j ? DIFFERENCE : BEFORE).value - truth, 2);
                held[j] += made_holds(estimate, truth);
            }
        }
        for (int j = 0; j < 2; j++) {
            cr_log_info("%s less luck, from %g in %d units: coverage %.1f%%, squared error %.2f",
                        j ? "change" : "score", CASES[i].chance, CASES[i].units,
                        100 * held[j] / RUNS, squares[j] / plain_squares[j]);
            cr_expect_leq(fabs(errors[j]), 3.5 * sqrt(squares[j]), "case %zu", i);
            cr_expect_geq(held[j], 0.935 * RUNS, "case %zu", i);
            cr_expect_leq(squares[j], CASES[i].most_error * plain_squares[j], "case %zu", i);
        }
    }
}

Test(stats_luck, a_change_is_after_less_before_and_the_two_sides_add_up) {
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = made_battles(arena), *swapped = tally_like(arena, tally);
    Dice dice = dice_seeded(2, 1);
    play(tally, &dice, 40, 0.4, 0.15);
    tally_add_swapped(swapped, tally);
    Estimate before = made_estimate(tally, "a_score", BEFORE),
             after = made_estimate(tally, "a_score", AFTER);
    cr_expect_float_eq(made_estimate(tally, "a_score", DIFFERENCE).value,
                       after.value - before.value, 1e-12);
    cr_expect_float_eq(made_estimate(tally, "b_score", AFTER).low, 1 - after.high, 1e-9);
    cr_expect_float_eq(made_estimate(swapped, "a_score", AFTER).low, 1 - after.high, 1e-9);
    cr_expect_float_eq(made_estimate(tally, "a_wins - b_wins", AFTER).value, 2 * after.value - 1,
                       1e-12);
    double won = (double)tally_outcomes(tally, A_WON, AFTER) / 80;
    cr_expect_gt(fabs(after.value - won), 1e-4);
    cr_expect_float_eq(made_estimate(tally, "a_score_counted", AFTER).value, won, 1e-12);
    cr_expect_float_eq(made_estimate(tally, "a_won", AFTER).value, won, 1e-12);
}

static const Tally *fought(Arena *arena, const char *line, uint64_t trials) {
    Comparison *comparison =
        comparison_new(arena, NULL, given_scenario(arena, "", line), 1, 0, 0, false);
    cr_assert(runner_play(&comparison, &trials, 1, &(RunOptions){0}, NULL));
    return comparison->tally;
}

// The armies differ greatly, so that a wrong chance for one side is not hidden by the other's.
Test(stats_luck, real_luck_is_nothing_on_average_and_narrows_the_interval) {
    g_autoptr(Arena) arena = arena_new();
    const Tally *tally = fought(arena, "battle a=norman b=indian commander=novice", 1200);
    const LuckMoments *halves = tally->luck;
    double sum = (double)(halves[0].sums[LUCK] + halves[1].sums[LUCK]);
    double squares = (double)(halves[0].products[LUCK][LUCK] + halves[1].products[LUCK][LUCK]);
    cr_expect_lt(fabs(sum), 3.5 * sqrt(squares));
    Estimate score = made_estimate(tally, "a_score", AFTER),
             counted = made_estimate(tally, "a_score_counted", AFTER);
    cr_expect_lt(score.high - score.low, 0.95 * (counted.high - counted.low));
}

Test(stats_luck, an_army_that_meets_itself_scores_exactly_half) {
    g_autoptr(Arena) arena = arena_new();
    const Tally *tally = fought(arena, "battle a=norman b=norman commander=novice", 40);
    cr_expect_eq(made_estimate(tally, "a_score", AFTER).value, 0.5);
}
