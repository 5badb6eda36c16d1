// Says whether a figure is good enough.
#pragma once

#include "sim/run/kernel/result.h"

// Ends a line with the ratio, the least that it should be, and "met" or "missed".
void verdict_on_ratio(double ratio, double bar);
// The same for a ratio that should not exceed its bar.
void verdict_on_most_ratio(double ratio, double bar);
// The same for a size that should stay under its bar.
void verdict_on_megabytes(double megabytes, double bar);
// The same for a count that should not exceed its bar.
void verdict_on_most(double count, double bar);

// Prints a line on whether the counts agree with their exact chances, and returns whether they do.
bool verdict_on_counts(const char *name, const Histogram *tally);
