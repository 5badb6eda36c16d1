// Whole runs of the program, as GNU time measures them.
#pragma once

#include <stdbool.h>

typedef struct {
    double cpu_seconds, elapsed_seconds, megabytes;
} Cost;

// Runs `line` in a scratch folder, in which the file "f" holds `file`. Says why, if the run fails.
bool timed_run(const char *line, const char *file, Cost *cost);
