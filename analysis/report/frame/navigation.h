// The links at the top of every page that a report writes. Each leads to a page that is there.
#pragma once

#include "sim/base/arena.h"
#include "sim/base/error.h"

#define FRONT_PAGE "index.html"
#define CALCULATOR_PAGE "calculator.html"
#define BRIEF_ENDING "-brief.html"
#define PLAYSHEET_ENDING "-playsheet.html"

const char *navigation_style(Arena *arena, GError **error);

// The page with the links added. `report` is the name of its report, or NULL for the front page,
// and `file` is its own name.
const char *navigation_add(Arena *arena, const char *style, const char *page, const char *report,
                           const char *file, bool has_calculator);
