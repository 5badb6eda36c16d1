// The moves of a group that keeps its formation: straight ahead, and wheeling.
#include "sim/battle/plan.h"

Going going_crossed(const Plan *plan) {
    const Move *move = plan->move;
    const Surface *surface = plan->battle->surface;
    unsigned squares = 0;
    for (const Step *step = move->steps; step < move->steps + move->count; step++) {
        squares |= squares_under(surface, &step->to) |
                   squares_along(surface, step->element->centre, base_centre(&step->to));
    }
    return squares_going(squares);
}

static int32_t going_allows_group(const Plan *plan, int32_t spent, int32_t most, Going *going) {
    const Move *move = plan->move;
    Going worst = *going;
    for (const Step *step = move->steps; step < move->steps + move->count; step++) {
        Going own = *going;
        if (step->leads) {
            most = going_allows(plan->battle->surface, &step->to, plan->moves, spent, most, &own);
            worst = MAX(worst, own);
        }
    }
    *going = worst;
    return most;
}

// How far the head of a column can go with the middle of its front on a road.
static int32_t road_allows(const Plan *plan, int32_t spent) {
    const Surface *surface = plan->battle->surface;
    const Step *head = plan->move->steps;
    if (!plan->is_column || !plan->moves[GOING_GOOD]) {
        return 0;
    }
    while (!head->leads) {
        head++;
    }
    if (!(surface_at(surface, head->element->base.front) & SQUARE_ROAD)) {
        return 0;
    }
    int32_t most = MAX(plan->battle->rules->road_move.value, plan->moves[GOING_GOOD]) - spent,
            gone = 0;
    while (gone < most) {
        int32_t next = MIN(gone + SQUARE, most);
        if (!(surface_at(surface, base_advanced(head->to, next).front) & SQUARE_ROAD)) {
            break;
        }
        gone = next;
    }
    return gone;
}

// Rear ranks follow where their leaders went, unless those go through friends.
static int32_t room_for_group(const Plan *plan, int32_t distance, bool *passes) {
    Move *move = plan->move;
    bool everyone = (plan->any_traits & ~plan->all_traits) >> TRAIT_DEFENDS_CAMP & 1;
    for (int32_t tried = -1; tried != distance && (tried < 0 || everyone);) {
        tried = distance;
        for (const Step *step = move->steps; step < move->steps + move->count; step++) {
            if (!step->leads && !everyone) {
                continue;
            }
            distance = room_on_table(plan->battle->ground, &step->to, distance);
            Room room = room_ahead(plan->battle, plan->others, step->element, &step->to, distance);
            if (room.met) {
                move->met = room.met->side == plan->side ? NULL : room.met;
                move->met_by = move->met ? step->element : NULL;
            }
            distance = room.distance;
            tried = room.passes && !everyone ? -1 : tried;
            everyone |= room.passes;
            *passes |= room.passes;
        }
    }
    return distance;
}

Refusal advance_straight(Plan *plan, int32_t spent) {
    Move *move = plan->move;
    Going before = move->going;
    int32_t wanted = MAX(plan->order->distance, 0);
    int32_t off_road = going_allows_group(plan, spent, FULL_MOVE, &move->going);
    int32_t full = MAX(off_road, road_allows(plan, spent));
    bool passes = false;
    int32_t room = room_for_group(plan, MIN(full, wanted), &passes);
    int32_t distance = control_allows(plan, plan->repeats ? march_allows(plan, room) : room);
    // Cut short, it might end on the friends that it was to pass.
    if (passes && distance > 0 && distance < room) {
        distance = room_for_group(plan, distance, &passes);
    }
    if (distance < PACE && !spent) {
        return distance < 0 || (room >= PACE && !plan->repeats) ? REFUSED_ZONE_OF_CONTROL
               : room >= PACE                                   ? REFUSED_HAS_MOVED
               : full                                           ? REFUSED_BLOCKED
                                                                : REFUSED_DIFFICULT_GOING;
    }
    distance = MAX(distance, 0);
    if (distance < off_road && move->going > before) {
        move->going = before;
        going_allows_group(plan, spent, distance, &move->going);
    }
    move->by_road = distance > off_road;
    move->straight = !spent && (wanted >= full || distance < wanted);
    move->distance = spent + distance;
    Base first = base_advanced(move->steps[0].to, distance);
    group_place(plan, first.front, first.facing);
    return ALLOWED;
}

// Pivots on the inner front corner until the farthest front corner has gone `most`, and returns how
// far that went. Square roots stand in for angles, since they are the same on every machine.
static int32_t wheel(const Plan *plan, int32_t most) {
    const Base *first = &plan_member(plan, 0)->base;
    Facing facing = facing_along(plan->order->facing);
    bool left = point_cross(first->facing, facing) > 0;
    Point pivot = {left ? plan->extent.low.x : plan->extent.high.x, plan->extent.high.y};
    int64_t radius = 0;
    for (int i = 0; i < plan->move->count; i++) {
        Point corner = {plan->places[i].x + (left ? first->width : -first->width) / 2,
                        plan->places[i].y};
        radius = MAX(radius, distance_squared(pivot, corner));
    }
    // A facing that is already of full length is kept to the last bit, so that lines can be joined.
    if (facing_is_full_length(plan->order->facing)) {
        facing = plan->order->facing;
    }
    double chord =
        sqrt((double)radius * (double)distance_squared(facing, first->facing)) / FACING_ONE;
    if (chord > most) {
        double half_sine = most / (2 * sqrt((double)radius));
        double sine = 2 * half_sine * sqrt(1 - half_sine * half_sine),
               cosine = 1 - 2 * half_sine * half_sine;
        facing = facing_along(point_from((Point){0, 0}, first->facing,
                                         (int32_t)((left ? -sine : sine) * FACING_ONE),
                                         (int32_t)(cosine * FACING_ONE)));
        chord = most;
    }
    Point corner = point_from(first->front, first->facing, pivot.x, pivot.y);
    group_place(plan, point_from(corner, facing, -pivot.x, -pivot.y), facing);
    return MAX(1, (int32_t)chord);
}

Refusal advance_wheeling(Plan *plan) {
    Move *move = plan->move;
    if (!plan->order->facing.x && !plan->order->facing.y) {
        return REFUSED_BLOCKED;
    }
    for (;;) {
        if (!plan->moves[move->going]) {
            return REFUSED_DIFFICULT_GOING;
        }
        int32_t spent = wheel(plan, plan->moves[move->going]);
        move->going = MAX(move->going, going_crossed(plan));
        if (spent <= plan->moves[move->going]) {
            return advance_straight(plan, spent);
        }
    }
}
