// What the runner's two ways of playing share. For sim/run alone.
#pragma once

#include "sim/run/runner.h"

// One call of the runner.
typedef struct {
    const RunOptions *options;
    double work, done;
} Batch;

// Shows progress, `work` beyond what is done.
void batch_tell(Batch *batch, double work);

// Each plays an array of TrialRange: of plays that have a Game, and of those that have workers.
void batch_play_kernels(Batch *batch, const GArray *ranges);
bool batch_play_workers(Batch *batch, const GArray *ranges, GError **error);
