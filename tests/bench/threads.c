// Whether one large match-up, many small ones and the whole report gain from more threads.
#include "tests/bench/batch.h"
#include "tests/bench/bench.h"
#include "tests/bench/matchups.h"
#include "tests/bench/timed.h"
#include "tests/bench/verdict.h"

#include <omp.h>
#include <stdio.h>

// Two threads that share nothing, each with a whole batch. Cores that are busy, throttled or halves
// of one core show here, and faults of the scheduler do not.
static void run_apart(void *context, uint64_t seed) {
#pragma omp parallel num_threads(2)
    {
        Batch own = *(const Batch *)context;
        batch_runner(&own).run(&own, seed);
    }
}

static void measure(const char *name, const Game *const *games, size_t count, uint64_t trials) {
    int cores = omp_get_num_procs();
    Batch one = {games, count, {.trials = trials, .threads = 1}}, two = one, all = one;
    two.options.threads = 2;
    all.options.threads = cores;
    enum { ONE, TWO, APART, ALL };
    Runner runners[] = {
        [ONE] = batch_runner(&one),
        [TWO] = batch_runner(&two),
        [APART] = {run_apart, &one, .units = 2 * batch_runner(&one).units},
        [ALL] = batch_runner(&all),
    };
    race(runners, cores > 2 ? ALL + 1 : ALL);

    Laps alone = runners[ONE].elapsed;
    printf("%s\n  %-24s", name, "2 threads");
    verdict_on_ratio(laps_ratio(alone, runners[TWO].elapsed), TWO_THREADS_BAR);
    printf("  %-24s%7.2fx\n", "2 separate runs at once", laps_ratio(alone, runners[APART].elapsed));
    if (cores > 2) {
        printf("  %-24s%7.2fx\n", "all cores", laps_ratio(alone, runners[ALL].elapsed));
    }
}

bool bench_threads(const Rules *rules) {
    printf("Elapsed time, median of %d rounds, on %d cores.\n"
           "If separate runs fall short too, the machine did not have two cores to give.\n",
           RACE_ROUNDS, omp_get_num_procs());
    for (Matchup matchup = 0; matchup < MATCHUPS; matchup++) {
        Game *game = matchup_game(rules, matchup);
        measure(matchup_name(matchup), (const Game *[]){game}, 1,
                matchup == MATCHUP_EXCHANGE ? 1000000000 : 200000000);
        game->destroy(game);
    }
    g_autoptr(GPtrArray) study = matchup_study(rules);
    g_autofree char *name = g_strdup_printf("%u fights of 100,000 trials", study->len);
    measure(name, (const Game *const *)study->pdata, study->len, 100000);
    return true;
}

// It is of full size, since a draft spends far more of its time on setting up.
bool bench_report(G_GNUC_UNUSED const Rules *rules) {
    Cost costs[2];
    for (int threads = 1; threads <= 2; threads++) {
        Cost *cost = &costs[threads - 1];
        g_autofree char *line = g_strdup_printf("report --threads %d", threads);
        if (!timed_run(line, "", cost)) {
            return false;
        }
        printf("  %-24s%7.1f s, with %.1f s of CPU and %.0f MB\n", line, cost->elapsed_seconds,
               cost->cpu_seconds, cost->megabytes);
        (void)fflush(stdout);
    }
    printf("  %-24s", "2 threads");
    verdict_on_ratio(costs[0].elapsed_seconds / costs[1].elapsed_seconds, WHOLE_REPORT_BAR);
    return true;
}
