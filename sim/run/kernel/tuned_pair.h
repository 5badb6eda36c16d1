// The tuned kernel for two games on the same dice, which are one Markov chain over pairs of states.
// That chain is never built: only the pairs that some trial comes to are looked at.
//
// The two games share a roll if both are next to shoot, or both to fight in close combat.
// Otherwise the one that shoots rolls alone. So a trial's nth close combat has the same dice in
// both games, however much longer either took to reach it.
#pragma once

#include "sim/run/kernel/tuned.h"

// One thread's tables and workspace for two games, which must both have a chain.
typedef struct TunedPair TunedPair;

TunedPair *tuned_pair_new(const Game *before, const Game *after, const LaneDriver *driver);
void tuned_pair_free(TunedPair *pair);

// Plays `trials` on the dice of one block, and counts them into `result`.
void tuned_pair_play(TunedPair *pair, TrialId block, uint32_t trials, PairedResult *result);
