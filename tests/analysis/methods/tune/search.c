#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define SPEARS "play: odds, a: Sp, b: Ax, measure: b_destroyed, "

static const TuneBlock *given_tune(Arena *arena, uint64_t trials, const char *block) {
    return given_search(arena, trials, 1, block);
}

static double doubled(int spears, int auxilia) {
    int rolls = 0;
    for (int roll = 0; roll < 36; roll++) {
        rolls += roll / 6 + 1 + spears >= 2 * (roll % 6 + 1 + auxilia);
    }
    return rolls / 36.0;
}

// Sp are +4 and Ax +3. Only 9 rolls in 36 are within the limits: (4, 2), (6, 3) and (2, 1).
Test(methods_tune_search, ranks_what_meets_the_targets_by_size) {
    g_autoptr(Arena) arena = arena_new();
    const TuneBlock *tune =
        given_tune(arena, 1,
                   SPEARS "vary: {factors.Sp.foot: 2..6, factors.Ax.foot: 1..3}, "
                          "targets: [{target: t, at_least: 24, at_most: 26}]");
    const Tuning *tuning = &tune->tuning;
    cr_assert_eq(tuning->count, 15);
    for (int i = 0; i < 15; i++) {
        cr_expect_float_eq(tuning->searched[i].marks->value, doubled(2 + i / 3, 1 + i % 3), 1e-12);
    }
    const char *changes[] = {"factors.Ax.foot=2", "factors.Sp.foot=6",
                             "factors.Sp.foot=2, factors.Ax.foot=1"};
    cr_assert_eq(tuning->ranked->len, 3);
    for (guint i = 0; i < 3; i++) {
        cr_expect_str_eq(candidate_spelling(arena, tuning_ranked(tuning, i)), changes[i]);
        cr_expect_eq(tuning_ranked(tuning, i)->size, 1 << i);
        cr_expect_eq(tuning_ranked(tuning, i)->merit, CANDIDATE_MEETS);
    }
    cr_expect_str_eq(tune->answer.verdict, "Set the factor of Ax against foot to 2");
    EXPECT_HAS(tune->answer.explanation, "25.0% (wanted: 24 to 26%; now 11.1%)");
}

Test(methods_tune_search, keeps_rules_that_already_meet_them) {
    g_autoptr(Arena) arena = arena_new();
    cr_expect_str_eq(
        given_tune(arena, 1,
                   SPEARS "vary: {factors.Sp.foot: 4..5}, targets: [{target: t, at_least: 10}]")
            ->answer.verdict,
        "Keep the rules as they are");
}

Test(methods_tune_search, shows_the_nearest_if_nothing_meets_them) {
    g_autoptr(Arena) arena = arena_new();
    const TuneBlock *tune = given_tune(
        arena, 1, SPEARS "vary: {factors.Sp.foot: 2..6}, targets: [{target: t, at_least: 90}]");
    cr_expect_str_eq(tune->answer.verdict, "No value tried meets the targets. The nearest is to "
                                           "set the factor of Sp against foot to 6");
    cr_assert_eq(tune->tuning.ranked->len, 3);
    cr_expect_str_eq(candidate_spelling(arena, tuning_ranked(&tune->tuning, 1)),
                     "factors.Sp.foot=5");
}

// In DBM a second and a third rank add 1 each.
Test(methods_tune_search, comes_as_near_as_it_can_to_other_rules) {
    g_autoptr(Arena) arena = arena_new();
    const TuneBlock *tune =
        given_tune(arena, 1,
                   "play: odds, a: 'Pk:2', b: Bd, vary: {support.pike.rank2: 0..5}, "
                   "targets: [{target: t, before: {rules: dbm, a: 'Pk:3'}}]");
    cr_expect_str_eq(tune->answer.verdict, "Set the bonus for a second rank of Pk to 2");
    cr_expect_eq(tuning_ranked(&tune->tuning, 0)->marks->value, 0);
}

// Against these three enemies together, the two bonuses are about a point apart.
Test(methods_tune_search, recommends_nothing_while_the_trials_cannot_tell_which_is_nearest) {
    g_autoptr(Arena) arena = arena_new();
    for (int seed = 1; seed <= 3; seed++) {
        const TuneBlock *tune = given_search(
            arena, 8, seed,
            "play: line, equal: frontage, measure: a_score, a: 'Pk:2', "
            "vary: {support.pike.rank2: 2..3}, "
            "targets: [{target: t, before: {rules: dbm, a: 'Pk:3'}, over: {b: [Bd, 'Sp:2', Kn]}}]");
        EXPECT_HAS(tune->answer.verdict, "Too few trials to tell which is best");
    }
}

Test(methods_tune_search, recommends_a_line_that_is_clearly_nearest) {
    g_autoptr(Arena) arena = arena_new();
    const TuneBlock *tune = given_tune(
        arena, 400,
        "play: line, measure: a_score, a: '3x Pk:2', b: 3x Bd, vary: {support.pike.rank2: 2..3}, "
        "targets: [{target: t, before: {rules: dbm, a: '3x Pk:3'}}]");
    cr_expect_str_eq(tune->answer.verdict, "Set the bonus for a second rank of Pk to 2");
}

Test(methods_tune_search, does_not_rule_out_what_it_left_unconfirmed) {
    g_autoptr(Arena) arena = arena_new();
    Tuning tuning = {.left_open = true};
    EXPECT_HAS(candidate_verdict(arena, &tuning, &(Candidate){.merit = CANDIDATE_MISSES}),
               "Too few trials");
}

Test(methods_tune_search, a_candidate_that_cannot_be_played_misses) {
    g_autoptr(Arena) arena = arena_new();
    const TuneBlock *tune = given_tune(arena, 1,
                                       "play: shoot, a: Bw, b: Bd, vary: {ranges.Bw: [0, 100]}, "
                                       "targets: [{target: t, at_most: 50}]");
    cr_expect_eq(tune->tuning.searched[0].merit, CANDIDATE_MISSES);
    cr_expect_eq(tune->tuning.searched[1].merit, CANDIDATE_MEETS);
}

Test(methods_tune_search, confirms_a_line_on_a_fresh_seed_with_four_times_the_trials) {
    g_autoptr(Arena) arena = arena_new();
    const Tuning *tuning =
        &given_tune(arena, 200,
                    "play: line, a: '3x Pk:2', b: 3x Bd, measure: b_broke, "
                    "vary: {support.pike.rank2: [2]}, targets: [{target: t, at_least: 1}]")
             ->tuning;
    const char *line = "line '3x Pk:2' '3x Bd' --set support.pike.rank2=2 --format json";
    g_autoptr(Run) first = program_ok(NULL, "%s --trials 200", line);
    g_autoptr(Run) fresh =
        program_ok(NULL, "%s --trials 800 --seed %" G_GUINT64_FORMAT, line, tuning->fresh_seed);
    cr_expect_neq(tuning->fresh_seed, 1);
    cr_expect_float_eq(tuning->searched->marks->value,
                       number_at(first, "outcomes.b_broke.count") / 200, 1e-12);
    cr_expect_float_eq(tuning_ranked(tuning, 0)->marks->value,
                       number_at(fresh, "outcomes.b_broke.count") / 800, 1e-12);
}

// Neither Sp nor Ax shoot, so their duels start in contact.
Test(methods_tune_search, side_effects_are_the_duels_that_move_most) {
    g_autoptr(Arena) arena = arena_new();
    const TuneBlock *tune = given_block(
        arena, 1,
        "tune: T, " SPEARS "vary: {factors.Sp.foot: [6]}, targets: [{target: t, at_least: 1}]");
    const GArray *disturbed = tuning_ranked(&tune->tuning, 0)->disturbed;
    cr_assert_eq(disturbed->len, 5);
    double last = 1;
    int checked = 0;
    for (guint i = 0; i < disturbed->len; i++) {
        const Disturbance *one = &g_array_index(disturbed, Disturbance, i);
        cr_expect(g_str_has_prefix(one->a, "Sp") || g_str_has_prefix(one->b, "Sp"));
        cr_expect_leq(ABS(one->after - one->before), last + 1e-9);
        last = ABS(one->after - one->before);
        if (!g_regex_match_simple("Bw|Art|WWg", arena_printf(arena, "%s %s", one->a, one->b), 0,
                                  0)) {
            g_autoptr(Run) run = program_ok(NULL,
                                            "compare fight '%s' '%s' --change factors.Sp.foot=6 "
                                            "--measure a_score --trials 1 --format json",
                                            one->a, one->b);
            cr_expect_float_eq(one->before, number_at(run, "before.measure.exact"), 1e-12);
            cr_expect_float_eq(one->after, number_at(run, "after.measure.exact"), 1e-12);
            checked++;
        }
    }
    cr_expect_gt(checked, 0);
}

Test(methods_tune_search, refuses_what_it_cannot_search) {
    static const char *const checks[][3] = {
        {"factors.Sp.foot: 5..2", "at_least: 5", "reversed, so it has 0 values"},
        {"factors.Sp.foot: []", "at_least: 5", "empty, so it has 0 values"},
        {"factors.Sp.fot: 2..5", "at_least: 5", "did you mean 'foot'?"},
        {"types.Sp.name: [hoplites]", "at_least: 5", "not a number"},
        {"factors.Sp.foot: 2..5", "at_least: 5, measure: luck", "unknown measure"},
        {"factors.Sp.foot: 2..5", "at_least: 55, at_most: 45", "reversed"},
        {"factors.Sp.foot: 2..5", "within: 5", "before and within"},
        {"factors.Sp.foot: 2..5", "b: Bd", "needs at_least"},
        {"factors.Sp.foot: 2..5", "at_least: 5, rules: dbm", "the rules being tuned"},
        {"ranges.Bw: 1..1000, ranges.Art: 1..1000", "at_least: 5", "1,000,000 candidates"},
        {"ranges.Bw: 1..1000", "at_least: 5, play: line, measure: b_broke, trials: 1e9",
         "1,000,000,000,000 trials"},
    };
    g_autoptr(Arena) arena = arena_new();
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        const char *refusal =
            study_refusal(arena, arena_printf(arena,
                                              "show: [{tune: T, " SPEARS
                                              "vary: {%s}, targets: [{target: t, %s}]}]",
                                              checks[i][0], checks[i][1]));
        EXPECT_HAS(refusal, checks[i][2]);
    }
}
