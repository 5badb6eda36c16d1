// A game's jump chain: where each roll leads, passing over the bounds in which nobody fights.
#pragma once

#include "sim/run/kernel/chain.h"

// How far a trial has come, or how far a roll takes it.
typedef struct {
    int32_t next; // a position at which dice are rolled, or ~(an ending's index)
    int32_t bounds;
} JumpState;

typedef struct {
    DicePurpose purpose;
    JumpState onward[ROLLS]; // each includes the bound of the roll
    uint64_t alike[ROLLS];   // a bit for each roll that leads where this one does
} Jump;

typedef struct {
    int bounds; // the game's
    JumpState start;
    Jump *from; // by a JumpState's `next`; free it with g_free
} Jumps;

// The game must have a chain.
Jumps jumps_new(const Game *game);

// A trial that is still going after the game's last bound has ending 0.
static inline JumpState jumps_follow(const Jumps *jumps, JumpState state, JumpState onward) {
    int bounds = state.bounds + onward.bounds;
    return bounds + (onward.next >= 0) > jumps->bounds ? (JumpState){~0, jumps->bounds}
                                                       : (JumpState){onward.next, bounds};
}
