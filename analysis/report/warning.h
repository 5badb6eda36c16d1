// What a report says at its top about the base rules that it rests on.
#pragma once

#include "analysis/report/frame/block.h"

// Counts the statuses of the entries that the blocks rest on, and links to the page on which a user
// can check those that matter most. `all` are the blocks at any depth, and `answering` those with a
// reply.
bool warning_write(Page *page, const GPtrArray *all, const GPtrArray *answering, GError **error);
