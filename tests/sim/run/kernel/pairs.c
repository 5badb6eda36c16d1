#include "analysis/stats/agreement.h"
#include "sim/run/kernel/simulate.h"
#include "sim/run/kernel/tuned.h"
#include "tests/sim/run/kernel/made.h"

#include <criterion/criterion.h>
#include <math.h>

static void add_trials(const Made *before, const Made *after, RunOptions options,
                       PairedResult *paired) {
    const Game *games[] = {&before->game, &after->game};
    simulate_pairs(&games[0], &games[1], 1, &options, paired);
}

static PairedResult run(const Made *before, const Made *after, RunOptions options) {
    PairedResult paired = paired_result_new(&before->game, &after->game);
    add_trials(before, after, options, &paired);
    return paired;
}

static void assert_same(const PairedResult *a, const PairedResult *b) {
    cr_assert(same_counts(&a->before, &b->before));
    cr_assert(same_counts(&a->after, &b->after));
    cr_assert_arr_eq(a->pairs, b->pairs, sizeof a->pairs);
    cr_assert_arr_eq(a->squared_changes, b->squared_changes, sizeof a->squared_changes);
}

// Some runs have so few trials that all are played one by one.
Test(pairs, each_game_agrees_with_its_exact_answer_on_either_driver) {
    Agreement agreement = {0};
    for (int seed = 1; seed <= 60; seed++) {
        g_autoptr(Made) before = made_at_random(seed, seed);
        g_autoptr(Made) after = made_at_random(seed + 100, 12);
        RunOptions options = {.seed = 1, .trials = 1 + seed * seed * seed, .threads = 1};
        g_auto(PairedResult) fastest = run(before, after, options);
        options.kernel = KERNEL_PORTABLE;
        g_auto(PairedResult) portable = run(before, after, options);
        assert_same(&fastest, &portable);
        for (int i = 0; i < 2; i++) {
            const Result *result = i ? &fastest.after : &fastest.before;
            cr_assert_eq(result->trials, options.trials);
            const Histogram *tallies[] = RESULT_HISTOGRAMS(result);
            for (size_t j = 0; j < G_N_ELEMENTS(tallies); j++) {
                agreement_add(&agreement, tallies[j]);
            }
        }
    }
    cr_assert(agreement_holds(&agreement), "p = %g", agreement_corrected_p(&agreement));
}

static Made *made_without_shooting(uint64_t seed, int bounds) {
    Made *made = made_at_random(seed, bounds);
    for (int at = 0; at < made->chain.position_count; at++) {
        made->chain.positions[at].purpose = DICE_CLOSE_COMBAT;
    }
    return made;
}

// Each sum is of amounts from 0 to `most`, so its variance is at most `most` times its mean.
static void assert_near(uint64_t a, uint64_t b, int most) {
    cr_assert_leq(fabs((double)a - (double)b), 4.5 * sqrt(most * (double)(a + b)));
}

Test(pairs, the_tuned_kernel_pairs_close_combats_as_the_plain_one_does) {
    enum { BOUNDS = 9 };
    for (int seed = 1; seed <= 20; seed++) {
        g_autoptr(Made) before = made_without_shooting(seed, BOUNDS);
        g_autoptr(Made) after = made_without_shooting(seed + 100, 1 + seed % BOUNDS);
        RunOptions options = {.seed = 1, .trials = 50000, .threads = 1};
        g_auto(PairedResult) tuned = run(before, after, options);
        options.kernel = KERNEL_PLAIN;
        g_auto(PairedResult) plain = run(before, after, options);
        for (int i = 0; i < MADE_OUTCOMES * MADE_OUTCOMES; i++) {
            assert_near(tuned.pairs[i / MADE_OUTCOMES][i % MADE_OUTCOMES],
                        plain.pairs[i / MADE_OUTCOMES][i % MADE_OUTCOMES], 1);
        }
        assert_near(tuned.squared_changes[0], plain.squared_changes[0], BOUNDS * BOUNDS);
        assert_near(tuned.squared_changes[1], plain.squared_changes[1],
                    MADE_ENDINGS * MADE_ENDINGS);
        assert_near(tuned.squared_changes[2], plain.squared_changes[2], 1);
    }
}

static void assert_no_outcome_changes(const PairedResult *paired) {
    for (int outcome = 0; outcome < MADE_OUTCOMES; outcome++) {
        cr_assert_eq(paired->pairs[outcome][outcome], paired->before.outcomes.counts[outcome]);
    }
}

Test(pairs, the_same_rules_never_differ_whatever_the_second_key) {
    for (int seed = 1; seed <= 30; seed++) {
        g_autoptr(Made) before = made_at_random(seed, 12);
        g_autoptr(Made) after = made_at_random(seed, 12);
        after->game.key++;
        g_auto(PairedResult) paired =
            run(before, after,
                (RunOptions){.seed = 1, .trials = 5000, .threads = 1, .kernel = seed % 3});
        cr_assert(same_counts(&paired.before, &paired.after));
        assert_no_outcome_changes(&paired);
        cr_assert_eq(paired.squared_changes[0] | paired.squared_changes[1], 0);
    }
}

// Two harmless shots and a march come before the same close combat, in one game only.
Test(pairs, more_shots_and_marches_do_not_shift_the_close_combats) {
    enum { DELAY = 3, TRIALS = 5000 };
    g_autoptr(Made) early = made_new(1, 20);
    g_autoptr(Made) late = made_new(DELAY + 1, 20 + DELAY);
    for (int at = 0; at < DELAY; at++) {
        made_lead(late, at, 0, at + 1);
        late->chain.positions[at].rolls = at != 1;
        late->chain.positions[at].purpose = DICE_SHOOTING;
    }
    for (int ending = 1; ending <= 2; ending++) {
        made_lead(early, 0, 27 + 3 * ending, ~ending);
        made_lead(late, DELAY, 27 + 3 * ending, ~ending);
    }
    for (int i = 0; i < 6; i++) {
        g_auto(PairedResult) paired =
            run(i % 2 ? early : late, i % 2 ? late : early,
                (RunOptions){.seed = 1, .trials = TRIALS, .threads = 1, .kernel = i / 2});
        assert_no_outcome_changes(&paired);
        cr_assert_eq(paired.squared_changes[0], (uint64_t)TRIALS * DELAY * DELAY);
    }
}

Test(pairs, the_table_is_before_by_after) {
    g_autoptr(Made) before = made_new(1, 1);
    g_autoptr(Made) after = made_new(1, 1);
    made_lead(before, 0, 30, ~1);
    made_lead(after, 0, 18, ~1);
    g_auto(PairedResult) paired = run(before, after, (RunOptions){.seed = 1, .trials = 5000});
    cr_assert_eq(paired.pairs[1][0], 0);
    cr_assert_eq(paired.pairs[1][1], paired.before.outcomes.counts[1]);
    cr_assert_eq(paired.pairs[0][0], paired.after.outcomes.counts[0]);
    cr_assert_eq(paired.pairs[0][0] + paired.pairs[0][1] + paired.pairs[1][1], 5000);
}

Test(pairs, two_calls_on_many_threads_count_as_one_call_on_one) {
    g_autoptr(Made) before = made_at_random(1, 12);
    g_autoptr(Made) after = made_at_random(2, 12);
    enum { FIRST = 2 * TUNED_BLOCK_TRIALS, TRIALS = 5 * TUNED_BLOCK_TRIALS + 12345 };
    g_auto(PairedResult) once =
        run(before, after, (RunOptions){.seed = 1, .trials = TRIALS, .threads = 1});
    g_auto(PairedResult) twice =
        run(before, after, (RunOptions){.seed = 1, .trials = FIRST, .threads = 3});
    add_trials(before, after,
               (RunOptions){.seed = 1, .trials = TRIALS - FIRST, .first = FIRST, .threads = 5},
               &twice);
    assert_same(&once, &twice);
}
