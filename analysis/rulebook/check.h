// The ten-minute check: a page that asks what the rulebook says, and saves the answers as a book.
#pragma once

#include "analysis/rulebook/doubt.h"

// One self-contained page that asks about each Lookup in turn. `base` is as in question.h, `title`
// is the report's, and `command` runs it again once the page has added "--book book.yaml".
char *check_page(const Rules *base, const GArray *lookups, const char *title, const char *command,
                 GError **error);
