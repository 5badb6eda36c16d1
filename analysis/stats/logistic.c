#include "analysis/stats/logistic.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>
#include <string.h>

enum { MOST_STEPS = 50 };

#define CONVERGED 1e-7

static double outcome_of(LogisticData data, size_t row) {
    return data.values[row * (data.count + 1) + data.count];
}

static double log_odds(LogisticData data, size_t row, const double *weights) {
    double sum = 0;
    for (int i = 0; i < data.count; i++) {
        sum += weights[i] * data.values[row * (data.count + 1) + i];
    }
    return sum;
}

// Sets the predictors, and returns the row's surplus of wins over those expected.
static double surplus_of(const LogisticModel *model, size_t row, const double *weights,
                         gsl_vector *predictors, double *information) {
    double outcome = model->row(model->context, row, predictors->data);
    double chance = 1 / (1 + exp(-cblas_ddot(model->count, weights, 1, predictors->data, 1)));
    *information = model->trials * (chance * (1 - chance));
    return model->trials * (outcome - chance);
}

// Of the log-likelihood with its prior. The information is left as its Cholesky factor.
static void differentiate(const LogisticModel *model, const double *weights, gsl_vector *gradient,
                          gsl_matrix *information) {
    gsl_vector *predictors = gsl_vector_alloc(model->count);
    gsl_matrix_set_zero(information);
    for (int i = 0; i < model->count; i++) {
        gsl_matrix_set(information, i, i, model->precisions[i]);
        gsl_vector_set(gradient, i, (weights[i] - model->means[i]) * -model->precisions[i]);
    }
    for (size_t row = 0; row < model->rows; row++) {
        double weight = 0;
        gsl_blas_daxpy(surplus_of(model, row, weights, predictors, &weight), predictors, gradient);
        gsl_blas_dsyr(CblasLower, weight, predictors, information);
    }
    gsl_linalg_cholesky_decomp1(information);
    gsl_vector_free(predictors);
}

void logistic_solve(const LogisticModel *model, double *weights) {
    gsl_vector_view fitted = gsl_vector_view_array(weights, model->count);
    gsl_vector *step = gsl_vector_alloc(model->count);
    gsl_matrix *information = gsl_matrix_alloc(model->count, model->count);
    gsl_vector_set_zero(&fitted.vector);
    for (int i = 0; i < MOST_STEPS && (!i || gsl_blas_dnrm2(step) > CONVERGED); i++) {
        differentiate(model, weights, step, information);
        gsl_linalg_cholesky_svx(information, step);
        gsl_vector_add(&fitted.vector, step);
    }
    gsl_matrix_free(information);
    gsl_vector_free(step);
}

gsl_matrix *logistic_covariance(const LogisticModel *model, const double *weights) {
    gsl_vector *predictors = gsl_vector_alloc(model->count),
               *response = gsl_vector_alloc(model->count);
    gsl_matrix *inverse = gsl_matrix_alloc(model->count, model->count);
    gsl_matrix *covariance = gsl_matrix_calloc(model->count, model->count);
    differentiate(model, weights, predictors, inverse);
    gsl_linalg_cholesky_invert(inverse);
    for (int i = 0; i < model->count; i++) {
        gsl_vector_view column = gsl_matrix_column(inverse, i);
        gsl_blas_dsyr(CblasLower, model->precisions[i], &column.vector, covariance);
    }
    for (size_t row = 0; row < model->rows; row++) {
        double weight = 0, leverage = 0;
        double surplus = surplus_of(model, row, weights, predictors, &weight);
        gsl_blas_dsymv(CblasLower, 1, inverse, predictors, 0, response);
        gsl_blas_ddot(predictors, response, &leverage);
        gsl_blas_dsyr(CblasLower, pow(surplus / (1 - weight * leverage), 2), response, covariance);
    }
    gsl_matrix_transpose_tricpy(CblasLower, CblasUnit, covariance, covariance);
    gsl_matrix_free(inverse);
    gsl_vector_free(predictors);
    gsl_vector_free(response);
    return covariance;
}

static double stored_row(const void *context, size_t row, double *predictors) {
    const LogisticData *data = context;
    memcpy(predictors, data->values + row * (data->count + 1), data->count * sizeof *predictors);
    return outcome_of(*data, row);
}

void logistic_fit(LogisticData data, double ridge, double *weights) {
    gsl_vector *means = gsl_vector_calloc(data.count), *precisions = gsl_vector_alloc(data.count);
    gsl_vector_set_all(precisions, ridge);
    logistic_solve(&(LogisticModel){data.rows, data.count, stored_row, &data, 1, means->data,
                                    precisions->data},
                   weights);
    gsl_vector_free(means);
    gsl_vector_free(precisions);
}

double logistic_loss(LogisticData data, const double *weights) {
    double sum = 0;
    for (size_t row = 0; row < data.rows; row++) {
        double odds = log_odds(data, row, weights);
        sum += fmax(odds, 0) + log1p(exp(-fabs(odds))) - outcome_of(data, row) * odds;
    }
    return data.rows ? sum / (double)data.rows / M_LN2 : 1;
}
