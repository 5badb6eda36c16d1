// Troops in ambush, and how they come to be seen.
#pragma once

#include "sim/battle/battle.h"

void ambush_reveal(Battle *battle, BattleElement *element);

// Reveals the enemies that an element of that side would find from there. True if there are any.
bool ambush_look(Battle *battle, int side, const Base *from);

// The same from where every element stands.
void ambush_look_everywhere(Battle *battle);

// The same along the whole way of a move.
bool ambush_spring(Battle *battle, const Move *move);
