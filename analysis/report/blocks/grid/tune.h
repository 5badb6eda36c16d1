// What a `tune` block holds as its plan.
#pragma once

#include "analysis/methods/tune/present.h"
#include "analysis/report/frame/block.h"

typedef struct {
    Tuning tuning;
    Answer answer;
} TuneBlock;

// Runs the search alone, without trying it under other rulebooks as a report does.
void tune_block_run(StudyContext *context, const Block *block);

// Charts each target that is of a rumble's fairness.
bool tune_write_fairness(Page *page, const Block *block, const Tuning *tuning, GError **error);
