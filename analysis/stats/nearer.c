#include "analysis/stats/nearer.h"

static double half_width(Estimate estimate) {
    return (estimate.high - estimate.low) / 2;
}

static double in_half_widths(Estimate estimate) {
    return estimate.value == 0 ? 0 : fabs(estimate.value) / half_width(estimate);
}

// The first is nearer if their sum and their difference have the same sign, so the lead is as sure
// as the less sure of those (an intersection-union test). The variance of the sum follows from the
// other three by the parallelogram law.
Estimate nearer_by(Estimate first, Estimate second, Estimate difference) {
    double widths[] = {half_width(first), half_width(second), half_width(difference)};
    double half = sqrt(fmax(2 * pow(widths[0], 2) + 2 * pow(widths[1], 2) - pow(widths[2], 2),
                            pow(widths[0] - widths[1], 2)));
    double total = first.value + second.value;
    Estimate sum = {total, total - half, total + half};
    bool sum_is_surer = in_half_widths(sum) >= in_half_widths(difference);
    return estimate_times(sum_is_surer ? difference : sum,
                          copysign(1, sum_is_surer ? total : difference.value));
}

// A lead that was picked for being the best is partly luck, so a standard error is taken off it.
// Three standard errors then give a power of about 85%.
int times_to_confirm(Estimate lead, int most) {
    double error = half_width(lead) / 2, likely = lead.value - error;
    return likely > 0 ? (int)fmin(fmax(ceil(pow(3 * error / likely, 2)), 1), most) : most;
}
