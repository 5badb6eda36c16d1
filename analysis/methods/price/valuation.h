// Prices under one rule set beside those under another, as sentences, tables and charts.
#pragma once

#include "analysis/methods/price/prices.h"
#include "analysis/render/chart.h"
#include "analysis/render/document.h"

// A price is called wrong, or moved, only if it is clearly out by this share.
#define PRICE_MARGIN 0.1

typedef enum { PRICE_BARGAIN, PRICE_DEAR, PRICE_UNCLEAR } PriceVerdict;

static inline PriceVerdict price_verdict(Estimate worth, double listed) {
    return worth.low > (1 + PRICE_MARGIN) * listed    ? PRICE_BARGAIN
           : worth.high < (1 - PRICE_MARGIN) * listed ? PRICE_DEAR
                                                      : PRICE_UNCLEAR;
}

typedef struct {
    const Rules *rules, *versus; // `versus` may be NULL
    const char *troops, *field;  // lists; NULL for the usual
    Going going;
    double budget; // 0 for the usual
    uint64_t trials;
} ValuationOptions;

typedef struct {
    Prices now, versus; // `versus.prices` is NULL if there is nothing to compare with
} Valuation;

bool valuation_plan(Arena *arena, const ValuationOptions *options, Experiment *experiment,
                    Valuation *valuation, GError **error);
void valuation_run(Valuation *valuation);

// The same troop under the other rules, or NULL.
const Price *valuation_versus(const Valuation *valuation, const Price *price);

// How far its fair AP moves from the other rules to these. NAN unless both were found.
Estimate valuation_shift(const Valuation *valuation, const Price *price);

typedef struct {
    const char *lead_in, *text;
} Finding;

// An array of those that have a text.
GArray *findings_given(Arena *arena, const Finding *findings, size_t count);

// Adds each as a paragraph, and as a line to `lines` unless that is NULL.
void findings_write(Document *document, const GArray *findings, GPtrArray *lines);

// An array of Finding: bargains, the dearest, the mix, the shifts; then the method and its limits.
GArray *valuation_findings(Arena *arena, const Valuation *valuation);

Table *valuation_table(Arena *arena, const Valuation *valuation); // for readers
Table *valuation_data(const Valuation *valuation);

// Of the priced troops in one class, or with CLASS_COUNT of all. It may have no rows.
Chart valuation_chart(Arena *arena, const Valuation *valuation, TroopClass troop_class);
Chart valuation_mix_chart(Arena *arena, const Valuation *valuation);

// "Irr Wb(O):2".
const char *price_file(Arena *arena, const Prices *prices, const Price *price);

// Its fair AP: "4.2", or "under 0.3".
const char *price_words(Arena *arena, const Price *price);
