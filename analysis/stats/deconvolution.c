#include "analysis/stats/deconvolution.h"

#include "sim/base/arena.h"

#include <gsl/gsl_cdf.h>

enum { MOST_ROUNDS = 300, BISECTIONS = 8, EDGE_POINTS = 4 };
#define CONVERGED 1e-4

// A distribution of the true values, with a point at each measurement and then two at each end of
// the range, one just inside and one just outside.
typedef struct {
    int count, points;
    double *likelihoods; // [measurement * points + point]
    bool *inside;
    double *weights, *next;
    double least_fit; // the log-likelihood below which a share is rejected
} Mixture;

double standard_error(Estimate estimate) {
    double error =
        (estimate.high - estimate.low) / 2 / gsl_cdf_ugaussian_Pinv((1 + CONFIDENCE) / 2);
    return isfinite(estimate.value) && isfinite(error) ? error : 0;
}

static Mixture mixture_new(Arena *arena, const Estimate *measured, int count, ValueRange range) {
    int points = count + EDGE_POINTS;
    Mixture mixture = {count,
                       points,
                       ARENA_NEW(arena, double, (size_t)count *points),
                       ARENA_NEW(arena, bool, points),
                       ARENA_NEW(arena, double, points),
                       ARENA_NEW(arena, double, points),
                       0};
    const double edges[EDGE_POINTS] = {range.least, range.most, range.least, range.most};
    for (int j = 0; j < points; j++) {
        double at = j < count ? measured[j].value : edges[j - count];
        mixture.inside[j] = j < count ? at >= range.least && at <= range.most : j < count + 2;
        for (int i = 0; i < count; i++) {
            double error = standard_error(measured[i]), z = (measured[i].value - at) / error;
            mixture.likelihoods[i * points + j] =
                error > 0 && isfinite(z) ? exp(-z * z / 2) : i == j;
        }
    }
    return mixture;
}

// The likelihood of one measurement, from the points inside the range alone or from all.
static double likelihood_of(const Mixture *mixture, int measurement, bool only_inside) {
    const double *row = mixture->likelihoods + (size_t)measurement * mixture->points;
    double sum = 0;
    for (int j = 0; j < mixture->points; j++) {
        sum += only_inside && !mixture->inside[j] ? 0 : row[j] * mixture->weights[j];
    }
    return sum;
}

// Scales `next` into the weights, with that share inside the range unless it is NAN.
static void take_weights(const Mixture *mixture, double share) {
    double sums[2] = {0};
    for (int j = 0; j < mixture->points; j++) {
        sums[mixture->inside[j]] += mixture->next[j];
    }
    share = isnan(share) ? sums[1] / (sums[0] + sums[1]) : share;
    for (int j = 0; j < mixture->points; j++) {
        bool inside = mixture->inside[j];
        mixture->weights[j] = mixture->next[j] > 0
                                  ? mixture->next[j] / sums[inside] * (inside ? share : 1 - share)
                                  : 0;
        mixture->next[j] = 0;
    }
}

// Maximises the log-likelihood over the first so many points by expectation-maximisation.
static double fit(const Mixture *mixture, int points, double share) {
    for (int j = 0; j < mixture->points; j++) {
        mixture->next[j] = j < points;
    }
    double earlier = -INFINITY;
    for (int round = 0;; round++) {
        take_weights(mixture, share);
        double sum = 0;
        for (int i = 0; i < mixture->count; i++) {
            const double *row = mixture->likelihoods + (size_t)i * mixture->points;
            double likelihood = fmax(likelihood_of(mixture, i, false), 1e-200);
            sum += log(likelihood);
            for (int j = 0; j < points; j++) {
                mixture->next[j] += row[j] * mixture->weights[j] / likelihood;
            }
        }
        if (round == MOST_ROUNDS || sum - earlier < CONVERGED) {
            return sum;
        }
        earlier = sum;
    }
}

static bool may_be_share(const void *context, double share) {
    const Mixture *mixture = context;
    return fit(mixture, mixture->points, share) >= mixture->least_fit;
}

Estimate share_within(const Estimate *measured, int count, ValueRange range, double *chances) {
    g_autoptr(Arena) arena = arena_new();
    Mixture mixture = mixture_new(arena, measured, count, range);
    // The points at the ends cannot be told from each other, so only the interval has them.
    double best = fit(&mixture, count, NAN), inside = 0;
    bool noisy = false;
    for (int i = 0; i < count; i++) {
        inside += chances[i] = likelihood_of(&mixture, i, true) / likelihood_of(&mixture, i, false);
        noisy |= standard_error(measured[i]) > 0;
    }
    Estimate share = estimate_share((uint64_t)round(inside), count);
    if (noisy) {
        mixture.least_fit = best - gsl_cdf_chisq_Pinv(CONFIDENCE, 1) / 2;
        share.low = interval_bisect(may_be_share, &mixture, share.low, 0, BISECTIONS);
        share.high = interval_bisect(may_be_share, &mixture, share.high, 1, BISECTIONS);
    }
    return share;
}
