#include "analysis/stats/random_effects.h"

#include <criterion/criterion.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>

enum { COUNT = 20, RUNS = 40 };

static const ValueRange RANGE = {-3, 3};

static Estimate share_for(gsl_rng *dice, double spread, double error) {
    Estimate measured[COUNT];
    double chances[COUNT];
    for (int i = 0; i < COUNT; i++) {
        double value = gsl_ran_gaussian(dice, hypot(spread, error));
        measured[i] = (Estimate){value, value - 1.96 * error, value + 1.96 * error};
    }
    return share_within_normal(measured, COUNT, RANGE, chances);
}

Test(random_effects, the_interval_covers_the_true_share) {
    gsl_rng *dice = gsl_rng_alloc(gsl_rng_mt19937);
    for (int spread = 2; spread <= 6; spread += 4) {
        double truth = 2 * gsl_cdf_gaussian_P(RANGE.most, spread) - 1;
        int covered = 0;
        for (int i = 0; i < RUNS; i++) {
            covered += !estimate_excludes(share_for(dice, spread, 4), truth);
        }
        cr_expect_geq(covered, 36, "%d of %d", covered, RUNS);
    }
    gsl_rng_free(dice);
}

// Counting the measurements would give 68%.
Test(random_effects, noise_does_not_pass_for_spread) {
    gsl_rng *dice = gsl_rng_alloc(gsl_rng_mt19937);
    double sum = 0;
    for (int i = 0; i < RUNS; i++) {
        sum += share_for(dice, 0, 3).value;
    }
    cr_expect_gt(sum / RUNS, 0.85);
    gsl_rng_free(dice);
}

Test(random_effects, a_measurement_that_is_missing_is_outside) {
    Estimate measured[] = {{0, -0.1, 0.1}, NO_ESTIMATE, {0.05, -0.1, 0.2}, NO_ESTIMATE};
    double chances[4];
    cr_expect_float_eq(share_within_normal(measured, 4, RANGE, chances).value, 0.5, 0.01);
    cr_expect(chances[0] > 0.99 && chances[1] == 0);
}
