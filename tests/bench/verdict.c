#include "tests/bench/verdict.h"

#include "analysis/stats/agreement.h"

#include <math.h>
#include <stdio.h>

void verdict_on_ratio(double ratio, double bar) {
    // Rounded down, so that a near miss does not print as the bar itself.
    printf("%7.2fx  bar %4gx  %s\n", floor(100 * ratio) / 100, bar,
           ratio >= bar ? "met" : "missed");
}

void verdict_on_most_ratio(double ratio, double bar) {
    printf("%7.2fx  bar %4gx  %s\n", ceil(100 * ratio) / 100, bar, ratio <= bar ? "met" : "missed");
}

void verdict_on_megabytes(double megabytes, double bar) {
    printf("%7.2f MB  bar %3g MB  %s\n", megabytes, bar, megabytes < bar ? "met" : "missed");
}

void verdict_on_most(double count, double bar) {
    printf("%7.0f  bar %5.0f  %s\n", ceil(count), bar, count <= bar ? "met" : "missed");
}

bool verdict_on_counts(const char *name, const Histogram *tally) {
    double p = agreement_p(tally);
    bool agree = p >= AGREEMENT_LEVEL;
    printf("%s: counts %s with the exact answer (p = %.2g)\n", name, agree ? "agree" : "DISAGREE",
           p);
    return agree;
}
