// The report that a folder already holds, and which of the files there a new one may replace.
#pragma once

#include "analysis/report/frame/block.h"

typedef struct {
    const char *folder;      // that holds results/ and plots/
    const GPtrArray *inputs; // the paths of files that the run may read
    bool force;              // any other file may be replaced
} Destination;

// The JSON of a report of any release, but for its tables; or NULL if that file is anything else.
// There is an error only if the file is too large or cannot be read.
const json_t *earlier_json(Arena *arena, const char *path, GError **error);

// A report's JSON as a text that is small enough to be read back. If its tables make it too large,
// they are removed, since the CSV files have them too.
const char *earlier_json_text(Arena *arena, json_t *json, GError **error);

// Before planning, which may take seconds: refuses another study's report, and a better one of
// this study.
bool earlier_check_study(const Study *study, const Destination *to, GError **error);

// Before the run: also refuses any file that is in the way of those whose names are known by then.
bool earlier_check_plan(const Study *study, const GPtrArray *blocks, const Destination *to,
                        GError **error);

// After it: checks again with all of the page's files, and marks those that are no longer made for
// removal. Adds to the report's JSON what the next run will need in order to do the same.
bool earlier_replace(Page *page, const Destination *to, json_t *json, GError **error);
