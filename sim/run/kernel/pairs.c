// simulate_pairs: two games on the same dice.
#include "sim/run/kernel/schedule.h"
#include "sim/run/kernel/tuned_pair.h"

#include <glib.h>

typedef struct {
    const Game *const *before, *const *after;
    const RunOptions *options;
    PairedResult *results;
} PairedRun;

typedef struct {
    const Game *before, *after;
    uint64_t seed;
    TunedPair *tuned; // NULL to play by the rules themselves
    PairedResult counted;
} PairedWorker;

static bool is_tuned(const PairedRun *run, size_t pair) {
    return run->options->kernel != KERNEL_PLAIN && run->before[pair]->chain &&
           run->after[pair]->chain;
}

static uint32_t block_trials(const void *context, size_t pair) {
    return is_tuned(context, pair) ? TUNED_BLOCK_TRIALS : SMALL_BLOCK_TRIALS;
}

static void *open_worker(const void *context, size_t pair) {
    const PairedRun *run = context;
    const Game *before = run->before[pair], *after = run->after[pair];
    PairedWorker *worker = g_new(PairedWorker, 1);
    *worker = (PairedWorker){
        before, after, run->options->seed,
        is_tuned(run, pair) ? tuned_pair_new(before, after, tuned_driver(run->options->kernel))
                            : NULL,
        (PairedResult){.before = result_new_unsolved(before), .after = result_new_unsolved(after)}};
    return worker;
}

static void play_block(void *opened, uint64_t first, uint32_t trials) {
    PairedWorker *worker = opened;
    const Game *before = worker->before, *after = worker->after;
    if (worker->tuned) {
        TrialId block = {worker->seed, before->key, first / TUNED_BLOCK_TRIALS};
        tuned_pair_play(worker->tuned, block, trials, &worker->counted);
        return;
    }
    for (uint32_t i = 0; i < trials; i++) {
        TrialId trial = {worker->seed, before->key, first + i};
        paired_result_count(&worker->counted, before->play(before, trial),
                            after->play(after, trial), 1);
    }
}

static void close_worker(void *context, size_t pair, void *opened) {
    PairedWorker *worker = opened;
    paired_result_add(&((PairedRun *)context)->results[pair], &worker->counted);
    paired_result_clear(&worker->counted);
    g_clear_pointer(&worker->tuned, tuned_pair_free);
    g_free(worker);
}

void simulate_pairs(const Game *const *before, const Game *const *after, size_t count,
                    const RunOptions *options, PairedResult *results) {
    PairedRun run = {before, after, options, results};
    schedule(&(Job){count, &run, block_trials, open_worker, play_block, close_worker}, options);
}
