// Runs a study, and makes its report in memory.
#pragma once

#include "analysis/report/earlier.h"

typedef struct {
    Bundle *bundle;
    Table *answers;
    json_t *summary;        // the report's JSON, without its tables
    const char *no_gnuplot; // what to install, if the charts could not be drawn
    bool has_no_tables;     // in its JSON, which they would have made too large
} Report;

// Refuses to run if publishing would replace a file that it must not. All of the report belongs to
// the study's arena.
bool report_make(Study *study, const Destination *to, Report *report, GError **error);
