// Plays games many times, over all threads. The counts never depend on the number of threads.
#pragma once

#include "sim/run/kernel/result.h"

#include <stdatomic.h>
#include <stddef.h>

typedef enum { KERNEL_AUTO, KERNEL_PORTABLE, KERNEL_PLAIN } Kernel;

// Told, on the calling thread, what share of one call's work is done.
typedef struct {
    void (*update)(void *context, double share_done);
    void *context;
} Progress;

typedef struct {
    uint64_t seed;
    uint64_t trials; // for each game
    uint64_t first;  // the number of the first; with a tuned kernel, a multiple of its block
    int threads;     // 0 for all cores
    Kernel kernel;
    Progress progress;               // `update` may be NULL
    const atomic_bool *cancel;       // NULL, or set from any thread to end the run early
    const struct Delegate *delegate; // NULL, or as in runner.h
} RunOptions;

static inline bool run_is_cancelled(const RunOptions *options) {
    return options->cancel && *options->cancel;
}

// How many threads to start for that many tasks.
int run_threads(const RunOptions *options, uint64_t tasks);

// Plays each game into its result, which comes fresh from result_new.
void simulate(const Game *const *games, size_t count, const RunOptions *options, Result *results);

// Plays before[i] and after[i] on the dice of before[i].
void simulate_pairs(const Game *const *before, const Game *const *after, size_t count,
                    const RunOptions *options, PairedResult *results);
