#include "analysis/stats/nearer.h"

#include <criterion/criterion.h>
#include <gsl/gsl_randist.h>

static Estimate around(double value, double error) {
    return (Estimate){value, value - 1.96 * error, value + 1.96 * error};
}

Test(nearer, on_one_side_of_the_target_the_lead_is_the_paired_difference) {
    Estimate lead = nearer_by(around(-0.20, 0.02), around(-0.23, 0.02), around(-0.03, 0.005));
    cr_expect_float_eq(lead.value, 0.03, 1e-12);
    cr_expect_float_eq(lead.low, 0.03 - 1.96 * 0.005, 1e-12);
}

Test(nearer, on_both_sides_an_error_that_they_share_counts_twice) {
    Estimate lead = nearer_by(around(0.02, 0.01), around(-0.05, 0.01), around(-0.07, 0));
    cr_expect_float_eq(lead.value, 0.03, 1e-12);
    cr_expect_float_eq(lead.high - lead.value, 1.96 * 0.02, 1e-12);
    cr_expect_lt(nearer_by(around(-0.05, 0.001), around(0.02, 0.001), around(0.07, 0.001)).high, 0);
}

Test(nearer, values_that_never_differ_have_no_lead) {
    cr_expect_leq(nearer_by(around(0.2, 0), around(0.2, 0), around(0, 0)).low, 0);
    cr_expect_not(is_clearly_nearer(around(0.2, 0.01), around(0.2, 0.01)));
    cr_expect_not(is_clearly_nearer(NO_ESTIMATE, NO_ESTIMATE));
}

// Two values that are truly as near, with the target's own error in both.
Test(nearer, a_true_tie_is_called_for_one_value_at_the_stated_rate) {
    enum { RUNS = 20000 };
    gsl_rng *dice = gsl_rng_alloc(gsl_rng_mt19937);
    for (int side = -1; side <= 1; side += 2) {
        int called = 0;
        for (int i = 0; i < RUNS; i++) {
            double shared = gsl_ran_gaussian(dice, 0.02), each = hypot(0.02, 0.01);
            double first = 0.1 + shared + gsl_ran_gaussian(dice, 0.01);
            double second = 0.1 * side + shared + gsl_ran_gaussian(dice, 0.01);
            called += nearer_by(around(first, each), around(second, each),
                                around(second - first, hypot(0.01, 0.01)))
                          .low > 0;
        }
        cr_expect_float_eq((double)called / RUNS, 0.025, 0.004, "%d calls", called);
    }
    gsl_rng_free(dice);
}

Test(nearer, a_closer_first_round_asks_for_more_trials) {
    cr_expect_eq(times_to_confirm(around(0.10, 0.01), 8), 1);
    cr_expect_eq(times_to_confirm(around(0.026, 0.01), 8), 4);
    cr_expect_eq(times_to_confirm(around(0.005, 0.01), 8), 8);
}
