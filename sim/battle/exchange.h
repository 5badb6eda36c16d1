// One exchange of shooting or close combat on the table, from the dice to the last pursuit.
#pragma once

#include "sim/battle/battle.h"

// The combat has its elements, sides and situations.
void exchange_play(Battle *battle, Combat *combat);
