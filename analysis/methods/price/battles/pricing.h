// What each troop and general is worth in whole battles, and a test of those prices on new armies.
#pragma once

#include "analysis/methods/price/battles/pairs.h"
#include "analysis/methods/price/valuation.h"

// A troop that cost nothing could be taken without limit.
#define LEAST_TROOP_AP 0.5

enum { USUAL_PRICE_BATTLES = 20000 };

typedef enum { BY_LINES, BY_BATTLES } PriceMethod;
extern const char *const PRICE_METHOD_WORDS[];

typedef enum { AT_LISTED, AT_FITTED, TEST_COUNT } PriceTest;

typedef struct {
    Experiment *experiment;
    PriceList list;
    Setup setup;
    bool *shown;                           // by item
    RandomPairs fitted, tests[TEST_COUNT]; // a test's pairs cost the same, at its prices
    // The rest is set when it is run.
    Estimate *worths; // by item
    double *rounded;  // the prices that are offered and tested
    Estimate log_odds_per_ap;
    Estimate unevenness[TEST_COUNT];
} BattlePrices;

// `setup` is of battles, without armies. `troops` are those to show, or NULL for all. `battles`
// are for the fit, and the tests play some more.
bool battle_prices_plan(Experiment *experiment, const Rules *rules, const Setup *setup,
                        const char *troops, uint64_t battles, BattlePrices *prices, GError **error);

// It does nothing more once the experiment has stopped.
void battle_prices_run(BattlePrices *prices);

// How much nearer to even the pairs are at the fitted prices than at the listed ones.
static inline Estimate battle_prices_gain(const BattlePrices *prices) {
    return estimate_less(prices->unevenness[AT_LISTED], prices->unevenness[AT_FITTED]);
}
