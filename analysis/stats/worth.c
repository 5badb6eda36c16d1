// A weight is what one of an item adds to the log odds.
#include "analysis/stats/worth.h"

#include "analysis/stats/logistic.h"
#include "sim/base/arena.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>

// The prior has each item at its listed price, give or take so many AP and this share of it.
#define PRIOR_AP 5.0
#define PRIOR_SHARE 0.5
#define PRIOR_LOG_ODDS 2.0 // that the scaled items of the mean army add

void purchases_add(Purchases *purchases, int item, int count) {
    int at = 0;
    while (at < purchases->size && purchases->of[at].item != item) {
        at++;
    }
    g_assert(at < MOST_PURCHASES);
    purchases->size = MAX(purchases->size, at + 1);
    purchases->of[at].item = (uint16_t)item;
    purchases->of[at].count = (uint16_t)(purchases->of[at].count + count);
}

double purchases_cost(const Purchases *purchases, const double *prices) {
    double cost = 0;
    for (int i = 0; i < purchases->size; i++) {
        cost += purchases->of[i].count * prices[purchases->of[i].item];
    }
    return cost;
}

void pairing_score(ScoredPairing *pairing, const double *units, int count) {
    pairing->score = gsl_stats_mean(units, 1, count);
    pairing->squared_lead =
        pow(pairing->score - 0.5, 2) - gsl_stats_variance(units, 1, count) / count;
}

static double pairing_row(const void *context, size_t row, double *predictors) {
    const WorthData *data = context;
    const ScoredPairing *pairing = &data->pairings[row];
    memset(predictors, 0, data->items * sizeof *predictors);
    for (int side = 0; side < 2; side++) {
        const Purchases *army = &pairing->armies[side];
        for (int i = 0; i < army->size; i++) {
            predictors[army->of[i].item] += (side ? -1 : 1) * army->of[i].count;
        }
    }
    return pairing->score;
}

// Returns the listed cost of the mean army's scaled items, and sets its count of each over that.
static double find_mean_army(const WorthData *data, gsl_vector *shares) {
    double cost = 0;
    for (size_t i = 0; i < 2 * data->count; i++) {
        const Purchases *army = &data->pairings[i / 2].armies[i % 2];
        for (int j = 0; j < army->size; j++) {
            int item = army->of[j].item, count = item < data->scaled ? army->of[j].count : 0;
            *gsl_vector_ptr(shares, item) += count;
            cost += count * data->listed[item];
        }
    }
    gsl_vector_scale(shares, 1 / cost);
    return cost / (2 * (double)data->count);
}

// The delta method, for a figure with those slopes in the weights.
static Estimate estimate_of(double value, const gsl_vector *slopes, const gsl_matrix *covariance) {
    double variance = 0;
    for (size_t i = 0; i < slopes->size; i++) {
        variance += gsl_vector_get(slopes, i) * cblas_ddot((int)slopes->size,
                                                           gsl_matrix_const_ptr(covariance, i, 0),
                                                           1, slopes->data, 1);
    }
    double error = gsl_cdf_ugaussian_Qinv((1 - CONFIDENCE) / 2) * sqrt(variance);
    return (Estimate){value, value - error, value + error};
}

Estimate worth_fit(const WorthData *data, Estimate *worths) {
    int items = data->items;
    g_autoptr(Arena) arena = arena_new();
    gsl_vector *shares =
        arena_own(arena, gsl_vector_calloc(items), (GDestroyNotify)gsl_vector_free);
    double prior_per_ap = PRIOR_LOG_ODDS / find_mean_army(data, shares);
    double *weights = ARENA_NEW(arena, double, items), *means = ARENA_NEW(arena, double, items);
    double *precisions = ARENA_NEW(arena, double, items);
    for (int i = 0; i < items; i++) {
        means[i] = prior_per_ap * data->listed[i];
        precisions[i] = pow(prior_per_ap * (PRIOR_AP + PRIOR_SHARE * data->listed[i]), -2);
    }
    LogisticModel model = {data->count, items, pairing_row, data, data->battles, means, precisions};
    logistic_solve(&model, weights);
    const gsl_matrix *covariance =
        arena_own(arena, logistic_covariance(&model, weights), (GDestroyNotify)gsl_matrix_free);
    gsl_vector *slopes = arena_own(arena, gsl_vector_alloc(items), (GDestroyNotify)gsl_vector_free);
    double per_ap = cblas_ddot(items, shares->data, 1, weights, 1);
    for (int i = 0; i < items; i++) {
        gsl_vector_memcpy(slopes, shares);
        gsl_vector_scale(slopes, -weights[i] / (per_ap * per_ap));
        *gsl_vector_ptr(slopes, i) += 1 / per_ap;
        worths[i] = estimate_of(weights[i] / per_ap, slopes, covariance);
    }
    return estimate_of(per_ap, shares, covariance);
}

// One more pairing is supposed to have been as far from the mean as can be, so that a few that
// happen to agree do not make a narrow interval.
Estimate unevenness(const ScoredPairing *pairings, size_t count) {
    const double most = 0.25;
    double mean = 0, squares = most * most, size = (double)count;
    for (size_t i = 0; i < count; i++) {
        mean += pairings[i].squared_lead / size;
    }
    for (size_t i = 0; i < count; i++) {
        squares += pow(pairings[i].squared_lead - mean, 2);
    }
    double error = gsl_cdf_tdist_Qinv((1 - CONFIDENCE) / 2, size) * sqrt(squares) / size;
    return (Estimate){sqrt(CLAMP(mean, 0, most)), sqrt(CLAMP(mean - error, 0, most)),
                      sqrt(CLAMP(mean + error, 0, most))};
}
