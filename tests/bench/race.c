#include "tests/bench/race.h"

#include <gsl/gsl_statistics_double.h>
#include <time.h>

static double now_ns(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

void race(Runner *runners, size_t count) {
    for (int round = 0; round < RACE_ROUNDS; round++) {
        for (Runner *runner = runners; runner < runners + count; runner++) {
            // Not the process's clock: idle OpenMP threads spin for a while, and would be counted.
            double cpu = now_ns(CLOCK_THREAD_CPUTIME_ID), elapsed = now_ns(CLOCK_MONOTONIC);
            runner->run(runner->context, round + 1);
            runner->cpu.ns[round] = (now_ns(CLOCK_THREAD_CPUTIME_ID) - cpu) / runner->units;
            runner->elapsed.ns[round] = (now_ns(CLOCK_MONOTONIC) - elapsed) / runner->units;
        }
    }
}

double laps_median(Laps laps) {
    return gsl_stats_median(laps.ns, 1, RACE_ROUNDS);
}

double laps_ratio(Laps numerator, Laps denominator) {
    for (int round = 0; round < RACE_ROUNDS; round++) {
        numerator.ns[round] /= denominator.ns[round];
    }
    return laps_median(numerator);
}
