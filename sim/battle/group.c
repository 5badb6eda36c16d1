// A group: elements of one command that face one way and touch edge to edge.
#include "sim/battle/plan.h"

#include <string.h>

static bool is_member(const Plan *plan, const BattleElement *friend) {
    return friend && !set_has(plan->others, friend->index);
}

static bool is_connected(const Plan *plan) {
    ElementSet reached[MOST_IN_BATTLE / 64];
    set_copy(&plan->battle->strips, reached, plan->others);
    const BattleElement *found[MOST_IN_GROUP];
    int count = 1;
    found[0] = plan_member(plan, 0);
    set_put(reached, found[0]->index, true);
    for (int i = 0; i < count && count < plan->order->count; i++) {
        const BattleElement *links[] = {found[i]->beside[0], found[i]->beside[1], found[i]->ahead,
                                        found[i]->behind};
        for (int j = 0; j < 4; j++) {
            if (links[j] && !set_has(reached, links[j]->index)) {
                set_put(reached, links[j]->index, true);
                found[count++] = links[j];
            }
        }
    }
    return count == plan->order->count;
}

static int32_t rounded(int32_t length, int32_t unit) {
    return (length + (length < 0 ? -unit : unit) / 2) / unit * unit;
}

// Places are snapped to whole files and paces, so that rounding never builds up.
static Point place_of(const Base *first, const BattleElement *member) {
    Point seen = point_seen(first->front, first->facing, member->base.front);
    return (Point){rounded(seen.x, first->width), rounded(seen.y, PACE)};
}

static void measure(Plan *plan) {
    Move *move = plan->move;
    const BattleElement *head = plan_member(plan, 0);
    const Base *first = &head->base;
    Box extent = {{0, -first->depth}, {0, 0}}; // of the middles of their fronts and rears
    plan->any_traits = plan->all_traits = head->kind->traits;
    memcpy(plan->moves, head->kind->moves, sizeof plan->moves);
    plan->places[0] = (Point){0, 0};
    move->count = plan->order->count;
    move->going = head->going;
    move->steps[0] = (Step){head, *first, !is_member(plan, head->ahead), NULL, EDGE_FRONT};
    for (int i = 1; i < move->count; i++) {
        const BattleElement *member = plan_member(plan, i);
        Point place = plan->places[i] = place_of(first, member);
        extent = boxes_joined(extent, (Box){{place.x, place.y - member->base.depth}, place});
        if (member->kind != head->kind) {
            plan->any_traits |= member->kind->traits;
            plan->all_traits &= member->kind->traits;
            for (Going going = 0; going < GOING_COUNT; going++) {
                plan->moves[going] = MIN(plan->moves[going], member->kind->moves[going]);
            }
        }
        move->going = MAX(move->going, member->going);
        move->steps[i] =
            (Step){member, member->base, !is_member(plan, member->ahead), NULL, EDGE_FRONT};
    }
    plan->is_column = extent.high.x == extent.low.x;
    extent.low.x -= first->width / 2;
    extent.high.x += first->width / 2;
    plan->extent = extent;
}

Refusal group_gather(Plan *plan, int army) {
    const Order *order = plan->order;
    if (order->count < 1 || order->count > MOST_IN_GROUP) {
        return REFUSED_NOT_A_GROUP;
    }
    set_copy(&plan->battle->strips, plan->others, plan->battle->known[plan->side]);
    plan->repeats = false;
    for (int i = 0; i < order->count; i++) {
        if (order->members[i] >= plan->battle->element_count) {
            return REFUSED_NOT_A_GROUP;
        }
        const BattleElement *member = plan_member(plan, i);
        if (member->army != army || member->command != plan_member(plan, 0)->command ||
            !set_has(plan->others, member->index) || element_is(member, TRAIT_BAGGAGE)) {
            return REFUSED_NOT_A_GROUP;
        }
        if (member->this_bound.halted ||
            (member->this_bound.moves && !member->this_bound.marching)) {
            return REFUSED_HAS_MOVED;
        }
        plan->repeats |= member->this_bound.moves > 0;
        set_put(plan->others, member->index, false);
    }
    if (order->count > 1 && !is_connected(plan)) {
        return REFUSED_NOT_A_GROUP;
    }
    measure(plan);
    if (!plan->is_column && order->kind != ORDER_COLUMN &&
        !(plan->all_traits >> TRAIT_LINE_IN_DIFFICULT_GOING & 1)) {
        plan->moves[GOING_DIFFICULT] = 0;
    }
    return ALLOWED;
}

void group_place(const Plan *plan, Point front, Facing facing) {
    for (int i = 0, count = plan->move->count; i < count; i++) {
        Base *to = &plan->move->steps[i].to;
        to->front = i ? point_from(front, facing, plan->places[i].x, plan->places[i].y) : front;
        to->facing = facing;
    }
}
