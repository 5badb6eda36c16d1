// The one combat routine, for close combat and shooting alike: assess without dice, then resolve.
#pragma once

#include "sim/combat/reasons.h"

// All that the dice will need to know of one side.
typedef struct {
    int bonus;                // its factor, rear support and tactical factors
    int grading[TOTAL_COUNT]; // by how its total compares with the enemy's
    Fate fates[MARGIN_COUNT];
    int recoil;           // paces
    int pursuit;          // paces that it follows an enemy who recoils; 0 if it does not
    bool loses_rear_rank; // when destroyed
} Standing;

typedef struct {
    Standing sides[2];
} Assessment;

// `reasons` is NULL, or two arrays of Reason to add to.
Assessment combat_assess(const Rules *rules, const Situation situations[2], GArray *const *reasons);

typedef struct {
    int totals[2]; // after grading
    int grading[2];
    Margin margin; // of the lower side
    Fate fates[2];
} Exchange;

// The lower total is doubled if this is at least 0.
static inline int beyond_double(int lower_total, int higher_total) {
    return higher_total - 2 * lower_total;
}

static inline Exchange combat_resolve(const Assessment *assessment, int die_a, int die_b) {
    const Standing *a = &assessment->sides[0], *b = &assessment->sides[1];
    int total_a = die_a + a->bonus, total_b = die_b + b->bonus;
    int lead = (total_a > total_b) - (total_a < total_b);
    Exchange exchange = {
        .grading = {a->grading[TOTAL_EQUAL + lead], b->grading[TOTAL_EQUAL - lead]}};
    exchange.totals[0] = total_a += exchange.grading[0];
    exchange.totals[1] = total_b += exchange.grading[1];
    if (total_a == total_b) {
        exchange.fates[0] = a->fates[MARGIN_EQUAL];
        exchange.fates[1] = b->fates[MARGIN_EQUAL];
        return exchange;
    }
    int lower = total_b < total_a;
    bool doubled = beyond_double(MIN(total_a, total_b), MAX(total_a, total_b)) >= 0;
    exchange.margin = doubled ? MARGIN_DOUBLED : MARGIN_BEATEN;
    exchange.fates[lower] = assessment->sides[lower].fates[exchange.margin];
    return exchange;
}
