// Many pcg32 generators side by side, as a source of bytes for the tuned kernel.
#pragma once

#include "sim/dice/dice.h"

#include <stddef.h>

// In a round every lane draws once. Its bytes are lane 0's four, lowest first, then lane 1's.
enum { LANES = 16, ROUND_BYTES = 4 * LANES, MAX_BYTE_LIMITS = 36 };

typedef struct {
    uint64_t state[LANES], increment[LANES];
} Lanes;

// The lanes of one block of trials; `block.number` is the block's.
Lanes lanes_for(TrialId block);

// One way to run the lanes. Every driver gives the same bytes and the same counts.
typedef struct {
    const char *name;
    void (*fill)(Lanes *lanes, size_t rounds, uint8_t *bytes);
    // Draws `draws` bytes and sets below[i] to how many were less than limits[i]. The rest of the
    // last round is thrown away.
    void (*count)(Lanes *lanes, uint32_t draws, const uint8_t *limits, int limit_count,
                  uint32_t *below);
} LaneDriver;

const LaneDriver *lanes_portable(void);
// NULL where the processor lacks AVX2.
const LaneDriver *lanes_avx2(void);
const LaneDriver *lanes_fastest(void);
