// Plays a copy of the battle forward on fresh dice, to see what comes of a plan.
#pragma once

#include "sim/commander/planner.h"

typedef struct Rollouts Rollouts;

// They are played in `battle`, where the planner gives the orders of both sides.
Rollouts *rollouts_new(Planner *planner, const Evaluation *evaluation, Battle *battle);
void rollouts_free(Rollouts *rollouts);

typedef struct {
    double odds;  // the log odds that the side whose bound it was will win, less its luck
    bool is_sure; // no die was rolled, so every other rollout would give the same
} Rollout;

// `moved` is the battle once all have moved and turned to face. This plays the rest of that bound
// and `bounds` more.
Rollout rollout(Rollouts *rollouts, Snapshot moved, int bounds, uint64_t dice);
