// The textbook loops for Sp against Ax, which every speed is measured against. Do not tune them.
#pragma once

#include <stdint.h>

typedef enum { A_DOUBLED, A_BEATEN, EQUAL, B_BEATEN, B_DOUBLED, BASELINE_OUTCOMES } BaselineOutcome;

// Both add to `counts`, by BaselineOutcome.
void baseline_exchanges(uint64_t seed, uint64_t trials, uint64_t *counts);
// Repeats the exchange until a side is doubled. A fight that outlasts `bounds` counts as EQUAL.
void baseline_fights(uint64_t seed, uint64_t trials, int bounds, uint64_t *counts);
