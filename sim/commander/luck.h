// Luck is what the dice did, less what they would do on average. Its mean is exactly 0, so taking
// it away lessens noise and adds no bias. GNU Backgammon calls this variance reduction.
#pragma once

#include "sim/commander/evaluation.h"

enum { LUCK_OF_A_WIN = 36 * 256 };

// A watcher that adds up side 0's luck. Each roll is weighed by what was at stake before it.
typedef struct {
    Watcher watcher; // first, so that it can be cast to the whole
    const Evaluation *evaluation;
    bool in_log_odds; // of winning; or else it is in the chance of winning
    int64_t total;    // in LUCK_OF_A_WIN parts of one
    int rolls;
} Luck;

// `next` is another watcher to tell, or NULL.
Luck luck_new(const Evaluation *evaluation, bool in_log_odds, Watcher *next);
