// The benchmarks. Each prints its figures, and returns false only if some counts were wrong: a
// missed bar depends on the machine and its load, so it is reported and is not a failure.
#pragma once

#include "sim/load/rules/load.h"

#include <stdbool.h>

#define TWO_THREADS_BAR 1.8
#define WHOLE_REPORT_BAR 1.85

bool bench_memory(const Rules *rules);
bool bench_speed(const Rules *rules);
bool bench_threads(const Rules *rules);
bool bench_report(const Rules *rules);
bool bench_costs(const Rules *rules);
bool bench_lines(const Rules *rules);
bool bench_tables(const Rules *rules);
bool bench_battles(const Rules *rules);
bool bench_luck(const Rules *rules);
bool bench_experts(const Rules *rules);
bool bench_rumbles(const Rules *rules);
bool bench_scaling(const Rules *rules);
bool bench_calculator(const Rules *rules);

// What this program does when it is run again under valgrind, with one of these arguments.
#define PLAY_LINES "--play-lines"
#define LAY_TABLES "--lay-tables"
#define FIGHT_NOVICES "--fight-novices"
#define FIGHT_BATTLES "--fight-battles"
#define FIGHT_EXPERTS "--fight-experts"
#define RUMBLE_FEW "--rumble-few"
#define RUMBLE_MANY "--rumble-many"
void bench_play_lines(const Rules *rules, const char *trials);
void bench_lay_tables(const Rules *rules, const char *trials);
void bench_fight_novices(const Rules *rules, const char *trials);
void bench_fight_battles(const Rules *rules, const char *trials);
void bench_fight_experts(const Rules *rules, const char *trials);
void bench_rumble_few(const Rules *rules, const char *trials);
void bench_rumble_many(const Rules *rules, const char *trials);
