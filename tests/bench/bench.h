// The benchmarks. Each prints its figures, and returns false only if some counts were wrong: a
// missed bar depends on the machine and its load, so it is reported and is not a failure.
#pragma once

#include "sim/rules/load.h"

#include <stdbool.h>

bool bench_memory(const Rules *rules);
bool bench_speed(const Rules *rules);
bool bench_threads(const Rules *rules);
bool bench_costs(const Rules *rules);
bool bench_lines(const Rules *rules);

// bench_lines runs this program again under valgrind, with this argument and a number of trials.
#define PLAY_LINES "--play-lines"
void bench_play_lines(const Rules *rules, const char *trials);
