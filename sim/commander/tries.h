// Remembers what came of the orders that a search has tried. Its plans all start from one position
// and differ only here and there, so most of what one tries has been tried by another.
#pragma once

#include "sim/battle/view.h"

// Whether the order is legal and can be paid for. If so, `move` holds its result.
static inline bool order_is_allowed(const BattleView *view, const Order *order, Move *move) {
    return view_may_afford(view, order) && view_try(view, order, move) == ALLOWED;
}

typedef struct Tries Tries;

// Free it with g_free.
Tries *tries_new(void);

// These tell it of the position: a new one to start from, a return to that, and an order given.
void tries_begin(Tries *tries);
void tries_return(Tries *tries);
void tries_follow(Tries *tries, const Order *order);

// As order_is_allowed, and always with the same battle's view.
bool tries_allow(Tries *tries, const BattleView *view, const Order *order, Move *move);
