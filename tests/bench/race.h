// Times several pieces of work in turn, round after round, so that load falls on all alike.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { RACE_ROUNDS = 11 };

// Nanoseconds for one unit of work, in each round.
typedef struct {
    double ns[RACE_ROUNDS];
} Laps;

typedef struct {
    void (*run)(void *context, uint64_t seed); // each round has its own seed
    void *context;
    double units;      // of work in one run, such as trials
    Laps cpu, elapsed; // set by race; `cpu` is the calling thread's alone
} Runner;

void race(Runner *runners, size_t count);

double laps_median(Laps laps);
// The median of the rounds' ratios, which a change in the machine's pace disturbs least.
double laps_ratio(Laps numerator, Laps denominator);
