#include "analysis/methods/experiment.h"

#include "analysis/views/battle/standings.h"
#include "tests/analysis/stats/made.h"

#include <criterion/criterion.h>

enum { TRIALS = 7 };

static Experiment *played(Arena *arena, Comparison **comparisons, int count, int threads) {
    Experiment *experiment = experiment_new(arena, (RunOptions){.threads = threads});
    GPtrArray *list = arena_list(arena);
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(list, comparisons[i]);
    }
    cr_assert(experiment_run(experiment, list));
    return experiment;
}

Test(methods_experiment, tallies_are_those_of_the_trials_fought_one_by_one) {
    g_autoptr(Arena) arena = arena_new();
    const char *line = "battle a=norman b=english";
    Comparison *comparison =
        comparison_new(arena, given_scenario(arena, "", line),
                       given_scenario(arena, "--set pips.die=6", line), 5, 0, TRIALS, true);
    played(arena, &comparison, 1, 3);
    const Tally *tally = comparison->tally;
    uint64_t *counters = ARENA_NEW(arena, uint64_t, PLAY_BATTLE.counters);
    uint64_t outcomes[B_WON + 1] = {0}, differed = 0;
    double longer = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        Observation before = {0}, after = {0};
        cr_assert(comparison_watch(arena, comparison, BEFORE, trial, &before, NULL));
        cr_assert(comparison_watch(arena, comparison, AFTER, trial, &after, NULL));
        outcomes[after.outcome]++;
        differed += before.history != after.history;
        longer += (double)((BattleRecord *)after.record)->bounds -
                  (double)((BattleRecord *)before.record)->bounds;
        for (size_t i = 0; i < PLAY_BATTLE.counters; i++) {
            counters[i] += ((uint64_t *)after.record)[i];
        }
    }
    for (int i = 0; i <= B_WON; i++) {
        cr_expect_eq(tally_outcomes(tally, i, AFTER), outcomes[i]);
    }
    cr_expect(differed > 0 && tally->totals->differed == differed);
    cr_expect_float_eq(made_estimate(tally, "mean_bounds", DIFFERENCE).value, longer / TRIALS,
                       1e-12);
    cr_expect_arr_eq(battle_counts(tally, AFTER), counters, sizeof(BattleCounts));
}

Test(methods_experiment, the_same_rules_differ_in_nothing_and_an_army_has_all_its_battles) {
    enum { ARMIES = 3 };
    static const char *const lines[ARMIES] = {
        "battle a=norman b=viking", "battle a=norman b=english", "battle a=viking b=english"};
    g_autoptr(Arena) arena = arena_new();
    Comparison *comparisons[2 * ARMIES], **first = comparisons, **again = comparisons + ARMIES;
    Played pairings[ARMIES];
    GPtrArray *labels = arena_list(arena);
    for (int i = 0; i < ARMIES; i++) {
        const Scenario *before = given_scenario(arena, "", lines[i]);
        const Scenario *after = given_scenario(arena, "", lines[i]);
        first[i] = comparison_new(arena, NULL, before, 5, 0, TRIALS, true);
        again[i] = comparison_new(arena, before, after, 5, 0, TRIALS, true);
        pairings[i] = (Played){{before, after}, .tally = again[i]->tally};
        g_ptr_array_add(labels, arena_printf(arena, "army %d", i));
    }
    const Experiment *experiment = played(arena, comparisons, 2 * ARMIES, 1);
    cr_expect_eq(experiment_trials(experiment, &PLAY_BATTLE), 2 * (uint64_t)ARMIES * TRIALS,
                 "the battles before are fought once");
    const Tally *all = comparisons_pool(arena, again, ARMIES);
    cr_expect(tallies_are_equal(comparisons_pool(arena, first, ARMIES), all));
    cr_expect_eq(all->totals->differed, 0);
    cr_expect_eq(tally_trials(all), ARMIES * (uint64_t)TRIALS);
    Standings standings = standings_new(arena, pairings, labels);
    double scores = 0;
    for (int army = 0; army < ARMIES; army++) {
        cr_expect_eq(tally_trials(standings.by_army[army]), 2 * (uint64_t)TRIALS);
        scores += made_estimate(standings.by_army[army], "a_score_counted", AFTER).value;
    }
    cr_expect_float_eq(scores, 1.5, 1e-12);
}

Test(methods_experiment, that_has_stopped_plays_nothing_more) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GError) error = NULL;
    atomic_bool cancel = true;
    Experiment *experiment = experiment_new(arena, (RunOptions){.threads = 1, .cancel = &cancel});
    Comparison *comparison =
        comparison_new(arena, NULL, given_scenario(arena, "", "odds a=Sp b=Ax"), 1, 0, 10, false);
    GPtrArray *list = arena_list(arena);
    g_ptr_array_add(list, comparison);
    cr_expect_not(experiment_run(experiment, list));
    cancel = false;
    cr_expect_not(experiment_run(experiment, list));
    cr_expect_eq(tally_trials(comparison->tally), 0);
    cr_expect_not(experiment_check(experiment, &error));
    cr_expect(g_error_matches(error, DBM_ERROR, ERROR_CANCELLED));
}
