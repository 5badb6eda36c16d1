// The tuned kernel. It keeps only how many of a block's trials stand in each position. Each bound,
// every one of them draws its own byte, and the bytes are counted into where they lead.
#pragma once

#include "sim/dice/lanes.h"
#include "sim/run/kernel/chain.h"
#include "sim/run/kernel/simulate.h"

// Blocks are seeded by their number, so changing this changes every simulated count.
enum { TUNED_BLOCK_TRIALS = 1 << 18 };

static inline const LaneDriver *tuned_driver(Kernel kernel) {
    return kernel == KERNEL_PORTABLE ? lanes_portable() : lanes_fastest();
}

// Seven bytes stand for each roll. The four left over, 252 to 255, are drawn again.
enum { BYTES_A_ROLL = 256 / ROLLS };

// Rolls for each of `trials`, and sets taken[i] to how many take branch i, which has ways[i] of the
// 36 rolls.
void tuned_roll(const LaneDriver *driver, Lanes *lanes, const uint8_t *ways, int branches,
                uint32_t trials, uint32_t *taken);

// One thread's tables and workspace for one game, which must have a chain.
typedef struct Tuned Tuned;

Tuned *tuned_new(const Game *game, const LaneDriver *driver);
void tuned_free(Tuned *tuned);

// Plays `trials` on the dice of one block, and counts them into `result`. Returns how many
// rolls that took.
uint64_t tuned_play(Tuned *tuned, TrialId block, uint32_t trials, Result *result);
