// A trial's dice. They depend only on the seed, the match-up, the trial's number and their purpose.
#pragma once

#include <stdint.h>

// One pcg32 generator (XSH RR, 64 bits of state), owned by the caller.
typedef struct {
    uint64_t state, increment;
} Dice;

// Each purpose has its own stream, so that one more shot does not shift every later combat.
typedef enum { DICE_CLOSE_COMBAT, DICE_SHOOTING, DICE_PIPS, DICE_BLOCK } DicePurpose;

// Hashes a match-up's canonical spelling.
uint64_t dice_key(const char *spelling);

// All that a trial's dice depend on, but their purpose.
typedef struct {
    uint64_t seed, key, number;
} TrialId;

Dice dice_for(TrialId trial, DicePurpose purpose);

// pcg32's own seeding.
static inline uint32_t dice_next(Dice *dice);
static inline Dice dice_seeded(uint64_t seed, uint64_t stream);

#define PCG_MULTIPLIER UINT64_C(6364136223846793005)

static inline uint32_t dice_next(Dice *dice) {
    uint64_t old = dice->state;
    dice->state = old * PCG_MULTIPLIER + dice->increment;
    uint32_t shifted = (uint32_t)(((old >> 18) ^ old) >> 27);
    uint32_t rotation = (uint32_t)(old >> 59);
    return (shifted >> rotation) | (shifted << (-rotation & 31));
}

static inline Dice dice_seeded(uint64_t seed, uint64_t stream) {
    Dice dice = {0, stream << 1 | 1};
    dice_next(&dice);
    dice.state += seed;
    dice_next(&dice);
    return dice;
}

// 1 to `faces`, unbiased: the few draws that would favour low faces are thrown again.
static inline int dice_roll(Dice *dice, uint32_t faces) {
    uint32_t unfair = -faces % faces;
    uint32_t draw = dice_next(dice);
    while (draw < unfair) {
        draw = dice_next(dice);
    }
    return (int)(draw % faces) + 1;
}
