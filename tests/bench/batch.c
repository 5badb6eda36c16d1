#include "tests/bench/batch.h"

#include <glib.h>

static void run(void *context, uint64_t seed) {
    Batch *batch = context;
    g_autofree Result *results = g_new(Result, batch->count);
    for (size_t i = 0; i < batch->count; i++) {
        results[i] = result_new_unsolved(batch->games[i]);
    }
    batch->options.seed = seed;
    simulate(batch->games, batch->count, &batch->options, results);
    for (size_t i = 0; i < batch->count; i++) {
        result_clear(&results[i]);
    }
}

Runner batch_runner(Batch *batch) {
    return (Runner){.run = run,
                    .context = batch,
                    .units = (double)batch->count * (double)batch->options.trials};
}
