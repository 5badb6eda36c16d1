// What a report says about the base rules that it rests on.
#pragma once

#include "analysis/report/frame/block.h"

typedef struct {
    const char *lead_in; // NULL if it rests on no entry at all
    const char *counts;  // of the entries, by their statuses
    const char *advice;  // one short sentence, or NULL if nothing is unchecked
} Warning;

// `all` are the blocks at any depth.
Warning warning_find(const Page *page, const GPtrArray *all);

// Links to the page on which a user can check the rules that matter most, if there are any.
// `answering` are the blocks with a reply.
bool warning_link_check(Page *page, const GPtrArray *answering, GError **error);
