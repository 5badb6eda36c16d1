// What each troop is worth in a head-on line, beside what it costs.
#pragma once

#include "analysis/methods/price/match.h"
#include "sim/base/arena.h"

// A group in the rule files.
#define USUAL_FIELD "field"

enum { USUAL_PRICE_BUDGET = 72, USUAL_PRICE_TRIALS = 1000, DEEPEST_PRICED = 4 };

typedef struct {
    const char *troop;
    Side file;     // at its cheaper drill and best depth
    double listed; // AP for one element
    bool priced, in_field;
    Estimate score;           // against the field, at the listed AP
    const char *best_against; // the one of the field that suits it most
    // NULL, or the best troop that is clearly better against the field, and clearly worse against
    // none of it.
    const char *outclassed_by;
    Estimate fair;  // AP for one element; an end that the search could not reach is 0 or infinite
    int fair_depth; // that makes it highest, which need not be the best at the listed AP
    bool bounded;   // the fair AP was found, and is not just beyond one of those ends
    bool beyond_one_file; // the end that it is beyond, if not: a single file scores over a half
    Estimate share;       // of the equilibrium mix
    double against_mix;   // its score
} Price;

typedef struct {
    Conditions conditions;
    double budget;
    uint64_t trials; // for each pair of troops
    GArray *prices;
    int field_size;
    bool has_mix;
} Prices;

// A troop that holds its own is worth its cost, even if another is a greater bargain.
static inline bool price_is_never_worth(const Price *price) {
    return price->outclassed_by && price->score.high < 0.5;
}

static inline Price *prices_at(const Prices *prices, guint index) {
    return &g_array_index(prices->prices, Price, index);
}

// The names in a list of troops, each part of which must have one of those on `land`.
GPtrArray *prices_read_troops(Arena *arena, const Rules *rules, const char *list, GPtrArray *land,
                              GError **error);

// Lists the troops of a `prices` whose conditions, budget and trials are set, and tells the
// experiment of the work. `troops` is NULL for every land troop that has a cost.
bool prices_plan(Arena *arena, Prices *prices, const char *troops, const char *field,
                 GError **error);
void prices_run(Prices *prices);

Side file_at_depth(Side side, int depth);

// The files that the budget buys.
double prices_files(const Prices *prices, const Side *file);

// The score of so many files against the field, with `trials` against each of it.
Estimate prices_score(const Prices *prices, const Side *file, double files, uint64_t trials);

// The same in a pilot, with `trials` against the whole field. Pilots choose depths, and a depth
// that hung on the run's seed would move a price by more than its interval. So they have dice of
// their own, and every seed makes the same choices.
Estimate prices_pilot(const Prices *prices, const Side *file, double files, uint64_t trials);

static inline uint64_t prices_first_pilot(const Prices *prices) {
    return MIN(200, prices->trials * prices->field_size);
}

// The depth at which so many elements score best, of those that make at least `narrowest` files.
int prices_best_depth(const Prices *prices, const Price *price, double elements, int narrowest);

// Sets `fair`, `fair_depth` and `bounded`.
void price_find_fair(const Prices *prices, Price *price);
