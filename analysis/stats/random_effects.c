#include "analysis/stats/random_effects.h"

#include <gsl/gsl_cdf.h>

// The likelihood is searched on a grid of so many steps each way.
enum { STEPS = 200 };

typedef struct {
    double mean, spread;
} Normal;

static double variance_of(Estimate estimate) {
    return pow(standard_error(estimate), 2);
}

static double share_of(Normal normal, ValueRange range) {
    return gsl_cdf_ugaussian_P((range.most - normal.mean) / normal.spread) -
           gsl_cdf_ugaussian_P((range.least - normal.mean) / normal.spread);
}

static double log_likelihood(const Estimate *measured, int count, Normal normal) {
    double sum = 0;
    for (const Estimate *one = measured; one < measured + count; one++) {
        double variance = variance_of(*one) + pow(normal.spread, 2);
        sum -= isnan(one->value)
                   ? 0
                   : (log(variance) + pow(one->value - normal.mean, 2) / variance) / 2;
    }
    return sum;
}

static Normal grid_point(ValueRange span, int index) {
    double step = (span.most - span.least) / STEPS;
    int row = index / STEPS;
    return (Normal){span.least + step * (index % STEPS + 0.5), step * (row + 0.5) / 2};
}

// What is known of one true value, from its measurement and the distribution of all.
static Normal shrunk(Estimate measured, Normal all) {
    double weight = pow(all.spread, 2) / (pow(all.spread, 2) + variance_of(measured));
    return (Normal){all.mean + weight * (measured.value - all.mean), all.spread * sqrt(1 - weight)};
}

// The likeliest spread is often none at all, which would put the share at 0 or 1. So the share is
// averaged over the likelihood, and only its interval is the profile's.
Estimate share_within_normal(const Estimate *measured, int count, ValueRange range,
                             double *chances) {
    ValueRange span = {INFINITY, -INFINITY};
    int known = 0;
    for (int i = 0; i < count; i++) {
        span = (ValueRange){fmin(span.least, measured[i].low), fmax(span.most, measured[i].high)};
        known += !isnan(measured[i].value);
        chances[i] = 0;
    }
    if (!known) {
        return estimate_share(0, count);
    }
    double best = -INFINITY, total = 0;
    for (int i = 0; i < STEPS * STEPS; i++) {
        best = fmax(best, log_likelihood(measured, count, grid_point(span, i)));
    }
    Estimate share = {0, 1, 0};
    Normal mean = {0};
    double cut = gsl_cdf_chisq_Pinv(CONFIDENCE, 1) / 2;
    for (int i = 0; i < STEPS * STEPS; i++) {
        Normal normal = grid_point(span, i);
        double fall = best - log_likelihood(measured, count, normal), weight = exp(-fall);
        double own = share_of(normal, range) * known / count;
        total += weight;
        mean = (Normal){mean.mean + weight * normal.mean, mean.spread + weight * normal.spread};
        share =
            (Estimate){share.value + weight * own, fall <= cut ? fmin(share.low, own) : share.low,
                       fall <= cut ? fmax(share.high, own) : share.high};
    }
    mean = (Normal){mean.mean / total, mean.spread / total};
    for (int i = 0; i < count; i++) {
        chances[i] = isnan(measured[i].value) ? 0 : share_of(shrunk(measured[i], mean), range);
    }
    // A rare reading may be in none of so few rulebooks, which no normal curve allows for.
    Estimate counted = estimate_share((uint64_t)round(share.value / total * count), count);
    return (Estimate){share.value / total, fmin(share.low, counted.low),
                      fmax(share.high, counted.high)};
}
