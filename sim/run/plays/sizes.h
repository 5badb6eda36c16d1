// The sizes at which two armies fight. At equal AP each is a mix of two, and otherwise it is the
// list as written.
#pragma once

#include "sim/resize/resize.h"
#include "sim/run/play.h"

// The budget is a fixed number, so that it cannot drift with a changed cost or differ between the
// pairings of a tournament. It is about what a shipped army costs.
enum { USUAL_BATTLE_BUDGET = 150 };

// Gives a list of Setup, if they are battles at equal AP with no budget, one that all their armies
// can be cut to under these rules. `raised` is set to it, if it is more than the usual one.
bool sizes_raise_budget(Armies *armies, const Rules *rules, GArray *setups, double *raised,
                        GError **error);

// Fills in the scenario's budget, and a mix for A and for B. The sizes belong to the arena.
bool sizes_fit(Arena *arena, Scenario *scenario, ArmyMix mixes[2], GError **error);

// Which size each army has for a draw from 0 to 1: bit 0 is set for A's larger, and bit 1 for B's.
// One draw serves both, so that an army meets itself at one size, and it does not matter which
// is named first.
static inline int sizes_drawn(const ArmyMix mixes[2], double draw) {
    return (draw < mixes[0].of_larger) | (draw < mixes[1].of_larger) << 1;
}
