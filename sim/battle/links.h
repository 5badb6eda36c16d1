// Picks elements up and puts them down, and keeps the links between those that touch.
#pragma once

#include "sim/battle/battle.h"
#include "sim/geometry/edges.h"

// Lift all that move together before putting any down.
void element_lift(Battle *battle, BattleElement *element);
void element_put(Battle *battle, BattleElement *element, Base base);

// Both, for one element.
void element_move(Battle *battle, BattleElement *element, Base base);

// Links it to its friends afresh, once it has come out of ambush.
void element_relink(Battle *battle, BattleElement *element);

// Makes it the defender of any Bg of its own army that it stands on.
void element_defend(Battle *battle, BattleElement *element);

// Puts it in the sets that its side and presence call for, and takes it out of the others.
void element_enrol(Battle *battle, const BattleElement *element);

// Ends any close combat that it is the fighter in.
void element_part(BattleElement *element);

static inline BattleElement *element_of(Battle *battle, const BattleElement *element) {
    return &battle->elements[element->index];
}
