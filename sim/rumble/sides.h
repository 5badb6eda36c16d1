// Rule 12: when a player may change sides.
#pragma once

#include "sim/battle/battle.h"

typedef enum {
    FREE_TO_CHANGE,
    HELD_BY_CONTACT,
    HELD_BY_ENEMY, // who could reach him in one move
    HELD_BY_ALLY,  // whom he could reach in one move
} Held;

Held side_held(const Battle *battle, int army);
