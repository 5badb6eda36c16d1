#include "analysis/stats/worth.h"

#include "sim/dice/dice.h"

#include <criterion/criterion.h>
#include <glib.h>

enum { ITEMS = 6, TROOPS = 5, UNITS = 2 };

// The last is a general, and the one before it is worth less than nothing.
static const double LISTED[ITEMS] = {2, 4, 6, 10, 3, 20}, TRUE_WORTHS[ITEMS] = {3, 3, 8, 7, -1, 30};
#define TRUE_PER_AP 0.03

static double uniform(Dice *dice) {
    return (dice_next(dice) + 0.5) / 4294967296.0;
}

static void fight(ScoredPairing *pairing, double chance, int units, Dice *dice) {
    g_autofree double *scores = g_new(double, units);
    for (int i = 0; i < units; i++) {
        scores[i] = (uniform(dice) < chance) / 2.0;
        scores[i] += (uniform(dice) < chance) / 2.0;
    }
    pairing_score(pairing, scores, units);
}

// Each pairing has a chance of its own, which is right only on average, so its battles go together.
static ScoredPairing *made_up(size_t count, uint64_t seed) {
    ScoredPairing *pairings = g_new0(ScoredPairing, count);
    Dice dice = dice_seeded(seed, 0);
    for (ScoredPairing *pairing = pairings; pairing < pairings + count; pairing++) {
        double totals[2];
        for (int side = 0; side < 2; side++) {
            for (int item = 0; item < ITEMS; item++) {
                purchases_add(&pairing->armies[side], item,
                              item < TROOPS ? dice_roll(&dice, 9) - 1 : 1 + dice_roll(&dice, 2));
            }
            totals[side] = purchases_cost(&pairing->armies[side], TRUE_WORTHS);
        }
        double chance = 1 / (1 + exp(TRUE_PER_AP * (totals[1] - totals[0])));
        chance += (dice_roll(&dice, 2) == 1 ? 1 : -1) * fmin(chance, 1 - chance);
        fight(pairing, chance, UNITS, &dice);
    }
    return pairings;
}

// What the true worths must be multiplied by for the troops of these armies to cost as listed.
static double scale_of(const ScoredPairing *pairings, size_t count) {
    double listed = 0, worth = 0;
    for (size_t i = 0; i < 2 * count; i++) {
        const Purchases *army = &pairings[i / 2].armies[i % 2];
        for (int item = 0; item < TROOPS; item++) {
            listed += LISTED[item] * army->of[item].count;
            worth += TRUE_WORTHS[item] * army->of[item].count;
        }
    }
    return listed / worth;
}

Test(stats_worth, known_prices_are_recovered) {
    enum { PAIRINGS = 20000 };
    g_autofree ScoredPairing *pairings = made_up(PAIRINGS, 1);
    Estimate worths[ITEMS];
    Estimate per_ap =
        worth_fit(&(WorthData){pairings, PAIRINGS, 2 * UNITS, LISTED, ITEMS, TROOPS}, worths);
    cr_expect_float_eq(per_ap.value * scale_of(pairings, PAIRINGS), TRUE_PER_AP, 0.0015);
    for (int i = 0; i < ITEMS; i++) {
        cr_expect_float_eq(worths[i].value, scale_of(pairings, PAIRINGS) * TRUE_WORTHS[i],
                           i < TROOPS ? 0.6 : 3, "item %d is %g", i, worths[i].value);
        cr_expect(estimate_excludes(worths[i], LISTED[i]), "item %d", i);
    }
}

Test(stats_worth, intervals_cover_though_the_battles_of_a_pairing_go_together) {
    enum { RUNS = 200, PAIRINGS = 500 };
    int covered[ITEMS + 1] = {0}, all = 0;
    for (int run = 0; run < RUNS; run++) {
        g_autofree ScoredPairing *pairings = made_up(PAIRINGS, run);
        Estimate worths[ITEMS];
        Estimate per_ap =
            worth_fit(&(WorthData){pairings, PAIRINGS, 2 * UNITS, LISTED, ITEMS, TROOPS}, worths);
        covered[ITEMS] += !estimate_excludes(per_ap, TRUE_PER_AP / scale_of(pairings, PAIRINGS));
        for (int i = 0; i < ITEMS; i++) {
            covered[i] +=
                !estimate_excludes(worths[i], scale_of(pairings, PAIRINGS) * TRUE_WORTHS[i]);
        }
    }
    for (int i = 0; i <= ITEMS; i++) {
        cr_expect_geq(covered[i], 0.9 * RUNS, "figure %d was covered %d times", i, covered[i]);
        all += covered[i];
    }
    cr_expect_float_eq(all / (RUNS * (ITEMS + 1.0)), CONFIDENCE, 0.025, "%d in all", all);
}

Test(stats_worth, an_item_that_no_army_had_keeps_a_wide_interval) {
    g_autofree ScoredPairing *pairings = made_up(500, 1);
    const double listed[ITEMS + 1] = {2, 4, 6, 10, 3, 20, 8};
    Estimate worths[ITEMS + 1];
    worth_fit(&(WorthData){pairings, 500, 2 * UNITS, listed, ITEMS + 1, TROOPS}, worths);
    cr_expect(worths[ITEMS].low < 0 && worths[ITEMS].high > 16);
}

// The scores of 8 battles between equals are 18 points from a half, by luck alone.
Test(stats_worth, unevenness_leaves_out_the_luck_of_the_dice) {
    enum { RUNS = 200, PAIRINGS = 400 };
    for (int points = 0; points <= 20; points += 10) {
        int covered = 0;
        for (int run = 0; run < RUNS; run++) {
            ScoredPairing pairings[PAIRINGS];
            Dice dice = dice_seeded(run, points);
            for (int i = 0; i < PAIRINGS; i++) {
                fight(&pairings[i], 0.5 + (i % 2 ? points : -points) / 100.0, 4, &dice);
            }
            Estimate found = unevenness(pairings, PAIRINGS);
            covered += !estimate_excludes(found, points / 100.0);
            cr_assert_lt(found.high - found.low, 0.12);
        }
        cr_expect_geq(covered, 0.9 * RUNS, "%d points: %d", points, covered);
    }
}
