// Carries out moves.
#pragma once

#include "sim/battle/battle.h"

// As bound_order, but for no PIPs.
Refusal move_impetuously(Battle *battle, int army, const Order *order);
