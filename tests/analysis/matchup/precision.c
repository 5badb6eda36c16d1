#include "analysis/matchup/precision.h"

#include "tests/support/given.h"

#include <criterion/criterion.h>
#include <math.h>

static Matchup given_matchup(const Rules *rules, Play play, const char *a, const char *b) {
    Matchup matchup;
    cr_assert(matchup_read(rules, &(Setup){.play = play, .sides = {a, b}}, &matchup, NULL));
    return matchup;
}

static void expect_coverage(Play play, const char *words, double width) {
    enum { SEEDS = 300 };
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Rules) before = given_rules(NULL, "");
    g_autoptr(Rules) after = given_rules(NULL, "--set factors.Sp.foot=3");
    Measure measure;
    cr_assert(measure_read(arena, play_outcomes(play), words, &measure, NULL));
    int covered = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Probe probe = {.before = given_matchup(before, play, "Sp", "Ax"),
                       .after = given_matchup(after, play, "Sp", "Ax")};
        Runner runner = {.options = {.seed = seed, .threads = 1}};
        cr_assert(runner_run_to(&runner, &probe, 1, &measure, width, NULL));
        Estimate estimate = pool_estimate(&probe.pool, &measure, DIFFERENCE);
        double exact = pool_value(&probe.pool, &measure, DIFFERENCE);
        cr_assert_leq(estimate.high - estimate.low, width);
        cr_assert_geq(estimate.high - estimate.low, width / 3, "trials are wasted");
        covered += estimate.low <= exact && exact <= estimate.high;
    }
    cr_expect_float_eq((double)covered / SEEDS, 0.95, 3 * sqrt(0.95 * 0.05 / SEEDS));
}

Test(precision, keeps_its_width_and_its_coverage) {
    expect_coverage(PLAY_ODDS, "b_destroyed - a_destroyed", 0.03);
}

Test(precision, keeps_them_for_a_share_of_decided_fights) {
    expect_coverage(PLAY_FIGHT, "a_wins of decided", 0.05);
}
