#include "analysis/methods/price/battles/pricing.h"

#include "analysis/methods/roster.h"

// Pairs differ more than the battles of one pair do, so the fit has many pairs of few battles. Each
// test has one battle for every TEST_SHARE of the fit.
enum { FITTED_BATTLES = 4, TESTED_BATTLES = 8, TEST_SHARE = 16 };

// The fit needs some difference in cost, to find what an AP is worth.
#define FITTED_RATIO 1.5
#define TESTED_RATIO 1.01

const char *const PRICE_METHOD_WORDS[] = {"lines", "battles", NULL};

static size_t pairs_of(uint64_t battles, int each) {
    return (size_t)MAX(FEWEST_PAIRS, (battles + each - 1) / each);
}

static bool choose_shown(BattlePrices *prices, const char *troops, GError **error) {
    Arena *arena = prices->experiment->arena;
    const PriceList *list = &prices->list;
    GPtrArray *land = roster_of_land(arena, list->rules, false);
    GPtrArray *named = troops ? prices_read_troops(arena, list->rules, troops, land, error) : land;
    prices->shown = ARENA_NEW(arena, bool, list->count);
    for (int i = 0; named && i < list->count; i++) {
        prices->shown[i] = !troops || roster_has(named, list->items[i].name);
    }
    return named;
}

bool battle_prices_plan(Experiment *experiment, const Rules *rules, const Setup *setup,
                        const char *troops, uint64_t battles, BattlePrices *prices,
                        GError **error) {
    Arena *arena = experiment->arena;
    *prices = (BattlePrices){experiment, .setup = *setup};
    if (!price_list_read(arena, rules, &prices->list, error) ||
        !choose_shown(prices, troops, error)) {
        return false;
    }
    uint64_t seed = experiment->options.seed;
    const double *listed = prices->list.listed;
    prices->worths = ARENA_NEW(arena, Estimate, prices->list.count);
    prices->rounded = ARENA_NEW(arena, double, prices->list.count);
    prices->fitted =
        (RandomPairs){"fit",        seed,           listed,
                      FITTED_RATIO, FITTED_BATTLES, .count = pairs_of(battles, FITTED_BATTLES)};
    size_t tested = pairs_of(battles / TEST_SHARE, TESTED_BATTLES);
    for (PriceTest test = 0; test < TEST_COUNT; test++) {
        prices->tests[test] = (RandomPairs){test == AT_LISTED ? "listed" : "fitted",
                                            fresh_seed(seed),
                                            test == AT_LISTED ? listed : prices->rounded,
                                            TESTED_RATIO,
                                            TESTED_BATTLES,
                                            .count = tested};
    }
    const Scenario *sample =
        random_pairs_sample(arena, &prices->list, setup, &prices->fitted, error);
    size_t all = prices->fitted.count * FITTED_BATTLES + TEST_COUNT * tested * TESTED_BATTLES;
    return sample && experiment_expect_search(experiment, sample, (double)all, battles, error);
}

void battle_prices_run(BattlePrices *prices) {
    const PriceList *list = &prices->list;
    const RandomPairs *fitted = &prices->fitted;
    if (!random_pairs_play(prices->experiment, list, &prices->setup, &prices->fitted)) {
        return;
    }
    prices->log_odds_per_ap =
        worth_fit(&(WorthData){fitted->pairings, fitted->count, fitted->battles, list->listed,
                               list->count, list->troop_count},
                  prices->worths);
    for (int i = 0; i < list->count; i++) {
        prices->rounded[i] = fmax(round(2 * prices->worths[i].value) / 2,
                                  list->items[i].general ? 0 : LEAST_TROOP_AP) +
                             0.0;
    }
    for (PriceTest test = 0; test < TEST_COUNT; test++) {
        RandomPairs *pairs = &prices->tests[test];
        if (random_pairs_play(prices->experiment, list, &prices->setup, pairs)) {
            prices->unevenness[test] = unevenness(pairs->pairings, pairs->count);
        }
    }
}
