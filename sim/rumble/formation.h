// An army as the one group in which it enters.
#pragma once

#include "sim/rumble/core.h"

// Each base's front is given from the middle of the group's front: to the right, and ahead.
typedef struct {
    GArray *elements;
    int32_t width, depth;
    int32_t from_corner; // how far out its front is when it is backed into a corner
} Formation;

// The first is as the player would like it, and each later one is narrower.
enum { FORMATIONS = 3 };

// `depths` has, for each troop, 0 or the ranks that it likes to stand in; it is filled as needed.
// False if even the narrowest is too large for the table's edge.
bool formations_make(const BattleRules *rules, const RumbleRules *numbers, const GArray *elements,
                     int *depths, Formation formations[FORMATIONS]);
