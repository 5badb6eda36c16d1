// A trial's dice. They depend only on the seed, the match-up, the trial's number and their purpose.
#pragma once

#include <stdint.h>

// One pcg32 generator (XSH RR, 64 bits of state), owned by the caller.
typedef struct {
    uint64_t state, increment;
} Dice;

// Each purpose has its own stream, so that one more shot does not shift every later combat.
typedef enum {
    DICE_CLOSE_COMBAT,
    DICE_SHOOTING,
    DICE_PIPS,
    DICE_BLOCK,
    DICE_TERRAIN,
    DICE_CHOICES
} DicePurpose;

// Hashes a match-up's canonical spelling.
uint64_t dice_key(const char *spelling);

// All that a trial's dice depend on, but their purpose.
typedef struct {
    uint64_t seed, key, number;
} TrialId;

#define PCG_MULTIPLIER UINT64_C(6364136223846793005)

static inline uint32_t dice_next(Dice *dice) {
    uint64_t old = dice->state;
    dice->state = old * PCG_MULTIPLIER + dice->increment;
    uint32_t shifted = (uint32_t)(((old >> 18) ^ old) >> 27);
    uint32_t rotation = (uint32_t)(old >> 59);
    return (shifted >> rotation) | (shifted << (-rotation & 31));
}

// pcg32's own seeding.
static inline Dice dice_seeded(uint64_t seed, uint64_t stream) {
    Dice dice = {0, stream << 1 | 1};
    dice_next(&dice);
    dice.state += seed;
    dice_next(&dice);
    return dice;
}

// SplitMix64's step: one to one, and every bit of the input reaches every bit of the output.
static inline uint64_t dice_mix(uint64_t x) {
    x += UINT64_C(0x9e3779b97f4a7c15);
    x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
    return x ^ x >> 31;
}

// Both state and stream are hashed, because PCG streams with related numbers are correlated.
// Inline, so that a loop over trials hashes the seed, the key and the purpose only once.
static inline Dice dice_for(TrialId trial, DicePurpose purpose) {
    uint64_t for_state = dice_mix(dice_mix(dice_mix(trial.seed) ^ trial.key) + purpose);
    uint64_t for_stream = dice_mix(for_state ^ trial.seed);
    uint64_t spread = trial.number * UINT64_C(0xd1342543de82ef95);
    return (Dice){dice_mix(for_state + spread), dice_mix(for_stream + spread) | 1};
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
