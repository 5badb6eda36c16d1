// Lays out every position that a duel can reach, as the table that the fast engines play.
#pragma once

#include "sim/duel/bound.h"
#include "sim/engine/chain.h"

// Free the chain's `positions` with g_free. `reasons` is NULL, or two arrays of Reason.
Chain survey(const Lane *lane, GArray *const *reasons);

// An array of Bound: the first of each different combat that the duel can come to.
GArray *survey_combats(const Lane *lane);
