// A study has thousands of small games, so what each costs before its first trial matters too.
#include "sim/run/kernel/chain.h"
#include "tests/bench/batch.h"
#include "tests/bench/bench.h"
#include "tests/bench/matchups.h"
#include "tests/bench/verdict.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_PAIRED_COST = 10 };

typedef struct {
    const Rules *rules;
    const Game *const *games;
    size_t count;
} Study;

static void run_build(void *context, G_GNUC_UNUSED uint64_t seed) {
    g_ptr_array_unref(matchup_study(((const Study *)context)->rules));
}

static void run_exact(void *context, G_GNUC_UNUSED uint64_t seed) {
    const Study *study = context;
    for (size_t i = 0; i < study->count; i++) {
        Result result = result_new(study->games[i]);
        result_clear(&result);
    }
}

// A batch's games, each paired with its self under other rules.
typedef struct {
    const Game *const *before;
    const Batch *after;
} Pairs;

static void run_pairs(void *context, uint64_t seed) {
    const Pairs *pairs = context;
    RunOptions options = pairs->after->options;
    options.seed = seed;
    for (size_t i = 0; i < pairs->after->count; i++) {
        const Game *const *before = &pairs->before[i], *const *after = &pairs->after->games[i];
        PairedResult paired = {.before = result_new_unsolved(*before),
                               .after = result_new_unsolved(*after)};
        simulate_pairs(before, after, 1, &options, &paired);
        paired_result_clear(&paired);
    }
}

static void race_pairs(const char *name, const Game *const *before, Batch after) {
    Pairs pairs = {before, &after};
    Runner runners[] = {batch_runner(&after), {.run = run_pairs, .context = &pairs}};
    runners[1].units = runners[0].units;
    race(runners, G_N_ELEMENTS(runners));
    printf("  %-24s %9" PRIu64 " %6.2f ns %6.2f ns", name, after.options.trials,
           laps_median(runners[0].cpu), laps_median(runners[1].cpu));
    verdict_on_most_ratio(laps_ratio(runners[1].cpu, runners[0].cpu), MOST_PAIRED_COST);
}

static void print_pairs(const Study *study) {
    g_autoptr(Rules) other = matchup_other_rules();
    g_autoptr(GPtrArray) others = matchup_study(other);
    printf("A trial alone, and paired with one under other rules, with the kernel's tables.\n");
    printf("  %-24s %9s %9s %9s\n", "", "trials", "alone", "paired");
    for (uint64_t trials = 100000; trials <= 1000000; trials *= 10) {
        RunOptions options = {.trials = trials, .threads = 1};
        for (Matchup matchup = 0; matchup < MATCHUPS; matchup++) {
            g_autoptr(Game) before = matchup_game(other, matchup);
            g_autoptr(Game) after = matchup_game(study->rules, matchup);
            race_pairs(matchup_name(matchup), &(const Game *){before},
                       (Batch){&(const Game *){after}, 1, options});
        }
        race_pairs("those fights under fire", (const Game *const *)others->pdata,
                   (Batch){study->games, study->count, options});
    }
}

static void print_study(const Study *study) {
    double positions = 0;
    for (size_t i = 0; i < study->count; i++) {
        positions += study->games[i]->chain->position_count;
    }
    printf("%zu fights under fire, of up to %d bounds and on average %.0f positions.\n",
           study->count, study->games[0]->bounds, positions / (double)study->count);
    printf("CPU time on one thread, median of %d rounds.\n", RACE_ROUNDS);
}

bool bench_costs(const Rules *rules) {
    g_autoptr(GPtrArray) games = matchup_study(rules);
    Study study = {rules, (const Game *const *)games->pdata, games->len};
    print_study(&study);

    Batch few = {study.games, study.count, {.trials = 30000, .threads = 1}}, many = few;
    many.options.trials = 1000000;
    const char *names[] = {"building a game", "solving it exactly", "30,000 trials of it",
                           "1,000,000 trials of it"};
    Runner runners[] = {{.run = run_build, .context = &study},
                        {.run = run_exact, .context = &study},
                        batch_runner(&few),
                        batch_runner(&many)};
    for (size_t i = 0; i < G_N_ELEMENTS(runners); i++) {
        runners[i].units = (double)study.count;
    }
    race(runners, G_N_ELEMENTS(runners));
    for (size_t i = 0; i < G_N_ELEMENTS(runners); i++) {
        printf("  %-26s %7.1f microseconds\n", names[i], laps_median(runners[i].cpu) / 1000);
    }
    print_pairs(&study);
    return true;
}
