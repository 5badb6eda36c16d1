// Runs a study, and makes its report in memory.
#pragma once

#include "analysis/report/frame/page.h"

typedef struct {
    Bundle *bundle;
    Table *answers;
    json_t *summary;        // the report's JSON, without its tables
    const char *no_gnuplot; // what to install, if the charts could not be drawn
} Report;

// `folder` is where it will be published, so that an earlier run's files can be cleared away. All
// of the report belongs to the study's arena.
bool report_make(Study *study, const char *folder, Report *report, GError **error);
