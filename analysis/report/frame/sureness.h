// How sure an answer is of the base rules, for the page and its data.
#pragma once

#include "analysis/report/frame/block.h"

// Reads the key `readings`, with which a block may leave the rulebooks untried.
bool reply_plan_sureness(Block *block, GError **error);

// Gives a block's answer its sentences on that. `sureness` is NULL if the trials left it open.
void reply_tell_sureness(StudyContext *context, Reply *reply, const Sureness *sureness);

// A fold on the rulebooks, and on the reply's levers. `style` is the block's own chart, with the
// label of its value. It may be NULL if there are no levers.
bool reply_write_sureness(Page *page, const Reply *reply, const Chart *style, GError **error);
