#include "tests/bench/baseline.h"

#include "sim/dice/dice.h"

// Constants, so that the compiler may make the most of them.
enum { SP_FACTOR = 4, AX_FACTOR = 3 };

static inline BaselineOutcome exchange(Dice *dice) {
    int a = dice_roll(dice, 6) + SP_FACTOR;
    int b = dice_roll(dice, 6) + AX_FACTOR;
    if (a < b) {
        return 2 * a <= b ? A_DOUBLED : A_BEATEN;
    }
    if (b < a) {
        return 2 * b <= a ? B_DOUBLED : B_BEATEN;
    }
    return EQUAL;
}

void baseline_exchanges(uint64_t seed, uint64_t trials, uint64_t *counts) {
    Dice dice = dice_seeded(seed, 0);
    for (uint64_t trial = 0; trial < trials; trial++) {
        counts[exchange(&dice)]++;
    }
}

// It does not ask who was merely beaten: that branch is hard to guess, and would flatter the
// kernel.
static inline BaselineOutcome fight(Dice *dice, int bounds) {
    for (int bound = 0; bound < bounds; bound++) {
        int a = dice_roll(dice, 6) + SP_FACTOR;
        int b = dice_roll(dice, 6) + AX_FACTOR;
        if (2 * a <= b) {
            return A_DOUBLED;
        }
        if (2 * b <= a) {
            return B_DOUBLED;
        }
    }
    return EQUAL;
}

void baseline_fights(uint64_t seed, uint64_t trials, int bounds, uint64_t *counts) {
    Dice dice = dice_seeded(seed, 0);
    for (uint64_t trial = 0; trial < trials; trial++) {
        counts[fight(&dice, bounds)]++;
    }
}
