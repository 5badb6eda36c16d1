#include "analysis/battles/estimate.h"
#include "analysis/battles/league.h"
#include "analysis/tabletop/armies.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

enum { TRIALS = 7 };

// Three armies under the rules in force, the same again, and with a d6 for PIPs.
static Series *played(Arena *arena, League *league, int threads) {
    static const char *const changes[] = {"", "", "--set pips.die=6"};
    static const char *const names[] = {"norman", "viking", "english"};
    Series *series = arena_own(arena, series_new(), (GDestroyNotify)series_free);
    *league = (League){.army_count = 3};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        Rules *rules = arena_own(arena, given_rules(NULL, changes[i]), (GDestroyNotify)rules_free);
        const Army *armies[3];
        for (int j = 0; j < 3; j++) {
            armies[j] = table_army(arena, rules, names[j], NULL, NULL, NULL, NULL);
        }
        cr_assert(
            league_add(arena, league, series, rules, armies, &(PitchedOptions){0}, TRIALS, NULL));
    }
    cr_assert(series_run(series, &(SeriesOptions){.run = {.seed = 5, .threads = threads}}, NULL));
    return series;
}

Test(battles_series, tallies_are_those_of_the_trials_fought_one_by_one) {
    g_autoptr(Arena) arena = arena_new();
    League league;
    const Pairing *pairing = series_pairing(played(arena, &league, 3), 1);
    const BattleTally *tally = &pairing_variant(pairing, 2)->tally;
    BattleCounts counts = {0};
    uint64_t outcomes[B_WON + 1] = {0}, differed = 0;
    int longer = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        SeriesOptions options = {.run = {.seed = 5}};
        PitchedEnding before, after;
        cr_assert(pairing_fight(pairing, 0, &options, trial, NULL, NULL, &before, NULL));
        cr_assert(pairing_fight(pairing, 2, &options, trial, NULL, &counts, &after, NULL));
        outcomes[after.ending.outcome]++;
        differed += before.history != after.history;
        longer += after.ending.bounds - before.ending.bounds;
    }
    for (int i = 0; i <= B_WON; i++) {
        cr_expect_eq(battle_tally_outcomes(tally, i, EITHER, AFTER), outcomes[i]);
    }
    cr_expect(differed > 0 && tally->differed == differed);
    cr_expect_float_eq(battle_mean(tally, AMOUNT_BOUNDS, DIFFERENCE).value, 1.0 * longer / TRIALS,
                       1e-12);
    cr_expect_arr_eq(&tally->counts, &counts, sizeof counts);
}

Test(battles_series, the_same_rules_differ_in_nothing_and_an_army_has_all_its_battles) {
    g_autoptr(Arena) arena = arena_new();
    League league;
    played(arena, &league, 1);
    Standings first = league_standings(arena, &league, 0);
    Standings again = league_standings(arena, &league, 1);
    cr_expect_arr_eq(first.all, again.all, sizeof(BattleTally));
    cr_expect_eq(again.all->differed, 0);
    cr_expect_eq(again.all->battles, 3 * (uint64_t)TRIALS);
    double scores = 0;
    for (int army = 0; army < 3; army++) {
        cr_expect_eq(again.by_army[army].battles, 2 * (uint64_t)TRIALS);
        scores += battle_estimate(&again.by_army[army], battle_score(), AFTER).value;
    }
    cr_expect_float_eq(scores, 1.5, 1e-12);
}
