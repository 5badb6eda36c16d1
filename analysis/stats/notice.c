#include "analysis/stats/notice.h"

#include "analysis/stats/interval.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#define POWER 0.8
// Even all against none needs this many each way to pass Fisher's exact test.
#define FEWEST 4

double fights_to_notice(double difference, double variances) {
    if (fabs(difference) < 1e-12) {
        return INFINITY;
    }
    double z = gsl_cdf_ugaussian_Pinv((1 + CONFIDENCE) / 2) + gsl_cdf_ugaussian_Pinv(POWER);
    return fmax(FEWEST, ceil(z * z * variances / (difference * difference)));
}
