#include "analysis/stats/deconvolution.h"

#include <criterion/criterion.h>
#include <gsl/gsl_randist.h>

enum { COUNT = 40, RUNS = 40 };

typedef struct {
    int covered;
    double mean, counted; // of the estimates, and of the plain shares of the measurements
} Repeats;

// The true values are 3, and with the chance `outside` they are `other`. The range ends at 5.
static Repeats repeat(double outside, double other, double noise) {
    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    Repeats repeats = {0};
    for (int run = 0; run < RUNS; run++) {
        Estimate measured[COUNT];
        double chances[COUNT];
        for (int i = 0; i < COUNT; i++) {
            double value =
                (gsl_rng_uniform(random) < outside ? other : 3) + gsl_ran_gaussian(random, noise);
            measured[i] = (Estimate){value, value - 1.96 * noise, value + 1.96 * noise};
            repeats.counted += (double)(value <= 5) / COUNT / RUNS;
        }
        Estimate share = share_within(measured, COUNT, (ValueRange){-INFINITY, 5}, chances);
        repeats.covered += !estimate_excludes(share, 1 - outside);
        repeats.mean += share.value / RUNS;
    }
    gsl_rng_free(random);
    return repeats;
}

Test(stats_deconvolution, noise_alone_does_not_pass_for_a_spread) {
    Repeats repeats = repeat(0, 0, 2);
    cr_expect_lt(repeats.counted, 0.87);
    cr_expect_gt(repeats.mean, 0.94);
    cr_expect_geq(repeats.covered, 0.9 * RUNS);
}

Test(stats_deconvolution, a_real_spread_is_found_and_its_interval_covers) {
    Repeats repeats = repeat(0.3, 9, 2);
    cr_expect_float_eq(repeats.mean, 0.7, 0.05);
    cr_expect_geq(repeats.covered, 0.9 * RUNS);
}

Test(stats_deconvolution, exact_values_are_counted) {
    Estimate measured[] = {{1, 1, 1}, {5, 5, 5}, {6, 6, 6}, NO_ESTIMATE};
    double chances[4];
    Estimate share = share_within(measured, 4, (ValueRange){0, 5}, chances);
    cr_expect_eq(share.value, 0.5);
    cr_expect_eq(share.low, estimate_share(2, 4).low);
    cr_expect(chances[0] == 1 && chances[1] == 1 && chances[2] == 0 && chances[3] == 0);
}
