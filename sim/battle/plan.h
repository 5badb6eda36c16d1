// Works out what an order would do, and whether it is legal. It changes nothing.
#pragma once

#include "sim/battle/path.h"

// As far as the army can tell: enemies in ambush are not in the way.
Refusal plan_move(const Battle *battle, int army, const Order *order, Move *move);

// What the parts of planning share.
typedef struct {
    const Battle *battle;
    const Order *order;
    Move *move; // its steps begin as where the members stand
    int side;
    ElementSet others[MOST_IN_BATTLE / 64]; // all that the side knows of, but the members
    Point places[MOST_IN_GROUP];            // to the right and ahead of the first member
    Box extent;                             // of those bases, likewise
    Box ends[MOST_IN_GROUP];                // round each step's end, once that has been checked
    unsigned any_traits, all_traits;
    int32_t moves[GOING_COUNT]; // of the slowest
    bool is_column;
    bool repeats; // a member has moved already this bound, so this must be a march
} Plan;

static inline const BattleElement *plan_member(const Plan *plan, int index) {
    return order_member(plan->battle, plan->order, index);
}

// Checks that the members are one group of that army, and fills in the plan.
Refusal group_gather(Plan *plan, int army);

// Sets every step, in formation on a first member who stands so.
void group_place(const Plan *plan, Point front, Facing facing);

// The worst that the members meet on the way to their steps, or under them.
Going going_crossed(const Plan *plan);

// Takes the steps straight on from where they are. `spent` is what a wheel has used of the move.
Refusal advance_straight(Plan *plan, int32_t spent);

// The same after a wheel.
Refusal advance_wheeling(Plan *plan);

// These set the steps of the other orders. They do not look at what is in the way.
Refusal shape_move(const Plan *plan);
Refusal shape_attack(const Plan *plan);
Refusal shape_column(Plan *plan);
Refusal shape_mounting(const Plan *plan);

// Checks one of the first three in the going that it crosses. That is slow, so it is left until the
// move is known to have room.
Refusal shape_in_going(const Plan *plan);

// Shortens an advance at the zones of control that it may not enter. Negative if it may not begin.
int32_t control_allows(const Plan *plan, int32_t distance);

// For any other move, once its `ends` are set.
bool control_permits(const Plan *plan);

// Shortens a march so that it stays far from the enemy.
int32_t march_allows(const Plan *plan, int32_t distance);

bool far_from_enemy(const Battle *battle, int side, const Base *base);

// Sets the move's PIPs.
void move_price(const Plan *plan);
