// A report's main answers on one printed page, and as plain text with PNG charts for a forum post.
#pragma once

#include "analysis/report/frame/block.h"

// What readers are told before they trust the answers.
typedef struct {
    const char *lead_in, *text;
} Caution;

// Adds the files, once the blocks in `answering` have been written. `cautions` is an array of
// Caution.
bool brief_add(Page *page, const GPtrArray *answering, const GArray *cautions, GError **error);
