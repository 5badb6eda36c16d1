// What the things that armies are made of are worth, from battles between pairs of armies. The
// method is in docs/prices.md.
#pragma once

#include "analysis/stats/interval.h"

#include <stddef.h>

enum { MOST_PURCHASES = 12 };

// So many of each of some items, which are numbered from 0.
typedef struct {
    int size;
    struct {
        uint16_t item, count;
    } of[MOST_PURCHASES];
} Purchases;

void purchases_add(Purchases *purchases, int item, int count);
double purchases_cost(const Purchases *purchases, const double *prices);

// Pairings must be independent of one another.
typedef struct {
    Purchases armies[2];
    double score; // A's mean, from 0 to 1
    // The square of the distance of A's true score from a half, with the noise of the dice taken
    // out. It is unbiased, and so may be less than 0.
    double squared_lead;
} ScoredPairing;

// From the scores, each from 0 to 1, of two or more independent units of its battles.
void pairing_score(ScoredPairing *pairing, const double *units, int count);

typedef struct {
    const ScoredPairing *pairings;
    size_t count;
    int battles;          // that each has had
    const double *listed; // prices
    int items;
    int scaled; // the mean army's share of the first so many items is worth what it is listed at
} WorthData;

// Sets each item's worth. The log odds on A are the difference of the armies' total worths, times
// the figure that is returned.
Estimate worth_fit(const WorthData *data, Estimate *worths);

// The root mean square of the distances of the pairings' true scores from a half.
Estimate unevenness(const ScoredPairing *pairings, size_t count);
