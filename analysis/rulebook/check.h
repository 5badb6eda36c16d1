// The ten-minute check: a page that asks what the rulebook says, and saves the answers as a book.
#pragma once

#include "analysis/rulebook/doubt.h"
#include "sim/base/arena.h"

#include <jansson.h>

// Every question that the check could ask, as `CheckQuestion` in web/check/record.js: first each
// unsettled reading, the likeliest first, and then each number and worded condition of `base`.
json_t *check_all_questions(Arena *arena, const Rules *base);

// One self-contained page that asks about each Lookup in turn. `base` is as in question.h, `title`
// is the report's, and `command` runs it again once the page has added "--book book.yaml".
char *check_page(const Rules *base, const GArray *lookups, const char *title, const char *command,
                 GError **error);
