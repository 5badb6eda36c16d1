#include "sim/run/kernel/simulate.h"

#include "sim/run/kernel/schedule.h"
#include "sim/run/kernel/tuned.h"

#include <glib.h>

typedef struct {
    const Game *const *games;
    const RunOptions *options;
    Result *results;
} Run;

typedef struct {
    const Game *game;
    uint64_t seed;
    Tuned *tuned; // NULL to play by the rules themselves
    Result counted;
} Worker;

static bool is_tuned(const Run *run, size_t game) {
    return run->options->kernel != KERNEL_PLAIN && run->games[game]->chain;
}

static uint32_t block_trials(const void *context, size_t game) {
    return is_tuned(context, game) ? TUNED_BLOCK_TRIALS : SMALL_BLOCK_TRIALS;
}

static void *open_worker(const void *context, size_t index) {
    const Run *run = context;
    const Game *game = run->games[index];
    Worker *worker = g_new(Worker, 1);
    *worker = (Worker){game, run->options->seed, NULL, result_new_unsolved(game)};
    if (is_tuned(run, index)) {
        worker->tuned = tuned_new(game, tuned_driver(run->options->kernel));
    }
    return worker;
}

static void play_block(void *opened, uint64_t first, uint32_t trials) {
    Worker *worker = opened;
    const Game *game = worker->game;
    if (worker->tuned) {
        TrialId block = {worker->seed, game->key, first / TUNED_BLOCK_TRIALS};
        tuned_play(worker->tuned, block, trials, &worker->counted);
        return;
    }
    for (uint32_t i = 0; i < trials; i++) {
        TrialId trial = {worker->seed, game->key, first + i};
        result_count(&worker->counted, game->play(game, trial), 1);
    }
}

static void close_worker(void *context, size_t game, void *opened) {
    Run *run = context;
    Worker *worker = opened;
    result_add(&run->results[game], &worker->counted);
    result_clear(&worker->counted);
    g_clear_pointer(&worker->tuned, tuned_free);
    g_free(worker);
}

void simulate(const Game *const *games, size_t count, const RunOptions *options, Result *results) {
    Run run = {games, options, results};
    schedule(&(Job){count, &run, block_trials, open_worker, play_block, close_worker}, options);
}
