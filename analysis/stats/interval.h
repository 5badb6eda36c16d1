// Estimates with score intervals, which hold at 0 and at 100%.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define CONFIDENCE 0.95

typedef struct {
    double value, low, high;
} Estimate;

#define NO_ESTIMATE ((Estimate){NAN, NAN, NAN})

static inline Estimate estimate_times(Estimate estimate, double factor) {
    double low = estimate.low * factor, high = estimate.high * factor;
    return (Estimate){estimate.value * factor + 0.0, fmin(low, high), fmax(low, high)};
}

static inline bool estimate_excludes(Estimate estimate, double value) {
    return estimate.low > value || estimate.high < value;
}

// Cuts an interval to the values that are possible.
static inline Estimate estimate_clamped(Estimate estimate, double least, double most) {
    return (Estimate){estimate.value, estimate.low < least ? least : estimate.low,
                      estimate.high > most ? most : estimate.high};
}

// The other side's share.
static inline Estimate estimate_rest(Estimate share) {
    return (Estimate){1 - share.value, 1 - share.high, 1 - share.low};
}

// The one with the lower value. One that is NAN is lower than any.
static inline Estimate estimate_least(Estimate a, Estimate b) {
    return isnan(a.value) || a.value <= b.value ? a : b;
}

// The first less the second, as if their errors had nothing in common.
static inline Estimate estimate_less(Estimate a, Estimate b) {
    double value = a.value - b.value;
    return (Estimate){value, value - hypot(a.value - a.low, b.high - b.value),
                      value + hypot(a.high - a.value, b.value - b.low)};
}

// Wilson's interval for `count` of `trials`. With no trials it is 0, from 0 to 1.
Estimate estimate_share(uint64_t count, uint64_t trials);

// The mean of a quantity that took values[i] in counts[i] trials. List every value that it could
// take, seen or not, in any order and with repeats if need be: the interval allows for the unseen.
// On the values 0 and 1 this is Wilson's interval, and on -1, 0 and 1 Tango's for paired data.
Estimate estimate_mean(const double *values, const uint64_t *counts, int size);

// The share, widened so that so many intervals all hold together (Bonferroni).
Estimate estimate_share_among(uint64_t count, uint64_t trials, int tests);

// Trials may also go together in clusters of at most that size. This allows for the worst, which
// multiplies the variance by the size.
Estimate estimate_mean_among(const double *values, const uint64_t *counts, int size, int tests,
                             int cluster);

// Any other interval, widened for so many tests by the ratio of the two normal quantiles.
Estimate estimate_among(Estimate estimate, int tests);

// An end of an interval by bisection: the first value that `may_be` rejects, going from `inside`,
// which it accepts, to `outside`.
double interval_bisect(bool (*may_be)(const void *context, double value), const void *context,
                       double inside, double outside, int steps);
