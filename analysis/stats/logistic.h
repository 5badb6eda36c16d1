// Logistic regression, by iteratively reweighted least squares.
#pragma once

#include <gsl/gsl_matrix.h>
#include <stdbool.h>
#include <stddef.h>

// Each row has `count` predictors, and then its outcome, from 0 to 1.
typedef struct {
    const double *values;
    size_t rows;
    int count;
} LogisticData;

// Sets `count` weights. `ridge` is the precision of a normal prior about 0 on each, which keeps
// them finite when the outcomes are few or can be told apart perfectly; it must be more than 0.
void logistic_fit(LogisticData data, double ridge, double *weights);

// The mean of minus the log of the likelihood, in bits. Tossing a coin scores 1.
double logistic_loss(LogisticData data, const double *weights);

// A regression whose rows are made as they are needed.
typedef struct {
    size_t rows;
    int count;
    double (*row)(const void *context, size_t row, double *predictors); // returns its outcome
    const void *context;
    double trials;                    // of which each outcome is the mean
    const double *means, *precisions; // of a normal prior on each weight
} LogisticModel;

// Sets `count` weights.
void logistic_solve(const LogisticModel *model, double *weights);

// Of the fitted weights, for the caller to free. It is a sandwich (HC3) with a row as the sampling
// unit, so a row's trials need not be independent. A weight that no row bears on keeps the
// variance of its prior.
gsl_matrix *logistic_covariance(const LogisticModel *model, const double *weights);
