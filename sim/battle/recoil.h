// The moves that a combat forces: recoil, flight and pursuit.
#pragma once

#include "sim/battle/battle.h"

// Straight back from that edge. False if it has no room, and so is destroyed.
bool recoil(Battle *battle, BattleElement *element, Edge from, int32_t distance,
            const BattleElement *enemy);

// After its recoil: a turn about and a full move.
void flee(Battle *battle, BattleElement *element, const BattleElement *enemy);

void pursue(Battle *battle, BattleElement *element, int32_t distance, const BattleElement *enemy);
