#include "analysis/matchup/precision.h"

#include <math.h>

enum { PILOT_TRIALS = 20000, ROUND_TO = 1000 };

#define SPARE 1.15
#define MOST_SOUGHT ((double)MOST_TRIALS / 100)

static double widest(const Pool *pool, const Outcomes *outcomes, const Measure *measure) {
    Estimate estimate = pool_estimate(pool, measure, DIFFERENCE);
    double width = pool_has(pool, measure, DIFFERENCE) ? estimate.high - estimate.low : 0;
    for (int i = 0; i < outcomes->count; i++) {
        Measure one = measure_of_outcome(outcomes, i);
        estimate = pool_estimate(pool, &one, DIFFERENCE);
        width = fmax(width, estimate.high - estimate.low);
    }
    return width;
}

// The pilot at another size, with each pair of outcomes four standard errors commoner than it was
// seen to be, unless the exact odds rule it out.
static Pool pessimistic(const Pool *pilot, int size, double trials) {
    Pool pool = *pilot;
    pool.trials = 0;
    for (int i = 0; i < size * size; i++) {
        int before = i / size, after = i % size;
        double seen = (double)pilot->pairs[before][after];
        bool possible = !pool_is_exact(pilot) || (pool_chance(pilot, before, BEFORE) > 0 &&
                                                  pool_chance(pilot, after, AFTER) > 0);
        double share = (seen + (possible ? 4 * sqrt(seen) + 8 : 0)) / (double)pilot->trials;
        pool.trials += pool.pairs[before][after] = (uint64_t)ceil(share * trials);
    }
    return pool;
}

uint64_t trials_for_width(const Pool *pilot, const Outcomes *outcomes, const Measure *measure,
                          double width) {
    double trials = ROUND_TO;
    for (;;) {
        Pool pool = pessimistic(pilot, outcomes->count, trials);
        double excess = widest(&pool, outcomes, measure) / width;
        if (excess <= 1 || trials > MOST_SOUGHT) {
            return (uint64_t)ceil(SPARE * (double)pool.trials / ROUND_TO) * ROUND_TO;
        }
        trials *= CLAMP(excess, 1.02, 10); // no interval narrows faster than this
    }
}

static bool run_if_feasible(Runner *runner, Probe *probes, size_t count, GError **error) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        total += (double)probes[i].trials;
    }
    runner_expect(runner, probes, count);
    if (runner->work_planned > MOST_RUN_WORK) {
        return bad_input(error,
                         "that precision would take %s %.2g trials, which is too many to finish",
                         total > MOST_SOUGHT ? "over" : "about", fmin(total, MOST_SOUGHT));
    }
    runner_run(runner, probes, count);
    return true;
}

bool runner_run_to(Runner *runner, Probe *probes, size_t count, const Measure *measure,
                   double width, GError **error) {
    const Outcomes *outcomes = play_outcomes(probes->after.play);
    Runner pilot = {.options = runner->options};
    pilot.options.seed = fresh_seed(runner->options.seed);
    for (size_t i = 0; i < count; i++) {
        probes[i].trials = PILOT_TRIALS;
    }
    runner_expect(&pilot, probes, count);
    runner_run(&pilot, probes, count);
#pragma omp parallel for schedule(dynamic) num_threads(runner_threads(runner, count))
    for (size_t i = 0; i < count; i++) {
        probes[i].trials = trials_for_width(&probes[i].pool, outcomes, measure, width);
    }
    bool ran = run_if_feasible(runner, probes, count, error);
    // The pilot may have been very unlucky, or too small to see a fight that is seldom decided.
    for (Probe *probe = probes; probe < probes + count; probe++) {
        while (ran && widest(&probe->pool, outcomes, measure) > width) {
            uint64_t needed = trials_for_width(&probe->pool, outcomes, measure, width);
            probe->trials = MAX(2 * probe->trials, needed);
            ran = run_if_feasible(runner, probe, 1, error);
        }
    }
    return ran;
}
