// Where an order other than an advance takes each member, and whether that is within its move.
#include "sim/battle/plan.h"

enum { STRAIGHT_ENOUGH = 70 }; // a cosine in hundredths: lining up may turn a move this much

static int32_t allowance_of(const Plan *plan) {
    OrderKind kind = plan->order->kind;
    return kind == ORDER_ATTACK   ? plan->battle->rules->line_up.value
           : kind == ORDER_COLUMN ? CONTACT_TOLERANCE
                                  : 0;
}

// Sets the distance of a move whose steps are set, and checks it in the going where they start.
static Refusal measure_steps(const Plan *plan) {
    Move *move = plan->move;
    int32_t most = plan->moves[move->going];
    if (!most) {
        return REFUSED_DIFFICULT_GOING;
    }
    most += allowance_of(plan);
    move->distance = 0;
    for (const Step *step = move->steps; step < move->steps + move->count; step++) {
        move->distance = MAX(move->distance, base_move_length(&step->element->base, &step->to));
        if (move->distance > most) {
            return REFUSED_TOO_FAR;
        }
    }
    return ALLOWED;
}

Refusal shape_in_going(const Plan *plan) {
    Move *move = plan->move;
    const Order *order = plan->order;
    const Base *from = &plan_member(plan, 0)->base;
    move->going = MAX(move->going, going_crossed(plan));
    int32_t most = plan->moves[move->going];
    if (!most) {
        return REFUSED_DIFFICULT_GOING;
    }
    if (move->distance > most + allowance_of(plan) ||
        (order->kind == ORDER_ATTACK && move->distance > most &&
         !bases_within(from, &plan->battle->elements[order->target].base,
                       most + CONTACT_TOLERANCE))) {
        return REFUSED_TOO_FAR;
    }
    if (order->kind == ORDER_MOVE) {
        move->straight = same_facing(from->facing, order->facing) &&
                         points_meet(order->front, base_advanced(*from, most).front);
    }
    return ALLOWED;
}

Refusal shape_move(const Plan *plan) {
    const Order *order = plan->order;
    if (order->count != 1 || !facing_is_full_length(order->facing)) {
        return REFUSED_NOT_A_GROUP;
    }
    group_place(plan, order->front, order->facing);
    return measure_steps(plan);
}

Refusal shape_attack(const Plan *plan) {
    const Order *order = plan->order;
    Move *move = plan->move;
    if (order->target < 0 || order->target >= plan->battle->element_count ||
        !set_has(plan->battle->enemies[plan->side], order->target) || !move->steps[0].leads ||
        order->edge >= EDGE_COUNT) {
        return REFUSED_MAY_NOT_ATTACK;
    }
    const Base *from = &plan_member(plan, 0)->base;
    const Base *target = &plan->battle->elements[order->target].base;
    Base to = base_lined_up(from, target, order->edge);
    int32_t line_up = plan->battle->rules->line_up.value;
    // A group goes straight and wheels, so its way lies between its old facing and its new one.
    int32_t before = point_seen(from->front, from->facing, to.front).x;
    int32_t after = point_seen(from->front, to.facing, to.front).x;
    int32_t aside = (int64_t)before * after < 0 ? 0 : MIN(ABS(before), ABS(after));
    if (order->count > 1 && aside > line_up + CONTACT_TOLERANCE) {
        return REFUSED_TOO_FAR;
    }
    group_place(plan, to.front, to.facing);
    move->straight = aside <= line_up + CONTACT_TOLERANCE &&
                     facings_agree(from->facing, to.facing) >= STRAIGHT_ENOUGH;
    return measure_steps(plan);
}

Refusal shape_column(Plan *plan) {
    Move *move = plan->move;
    int all = move->count;
    for (int i = 1; i < all; i++) {
        if (plan->places[i].y > 0) {
            return REFUSED_NOT_A_GROUP;
        }
    }
    move->count = 1;
    Refusal refusal = advance_straight(plan, 0);
    for (; !refusal && move->count < all; move->count++) {
        Step *step = &move->steps[move->count];
        Base to = base_advanced(step[-1].to, -step[-1].to.depth);
        to.depth = step->to.depth;
        if (base_move_length(&step->to, &to) > plan->moves[move->going]) {
            break;
        }
        *step = (Step){step->element, to, false, NULL, EDGE_FRONT};
    }
    for (int i = move->count; i < all; i++) {
        set_put(plan->others, move->steps[i].element->index, true);
    }
    move->straight = false;
    return refusal ? refusal : move->count < 2 ? REFUSED_TOO_FAR : measure_steps(plan);
}

// Each file keeps its front, and closes up or opens out behind.
Refusal shape_mounting(const Plan *plan) {
    Move *move = plan->move;
    Step *end = move->steps + move->count;
    for (Step *step = move->steps; step < end; step++) {
        const BattleElement *member = step->element;
        if (!member->other_kind || (member->dismounted && !plan->battle->rules->remount.value)) {
            return REFUSED_MAY_NOT_MOUNT;
        }
        step->to.depth = member->other_kind->depth;
    }
    for (Step *step = move->steps; step < end; step++) {
        const BattleElement *ahead = step->element->ahead;
        for (; ahead && !set_has(plan->others, ahead->index); ahead = ahead->ahead) {
            step->to = base_advanced(step->to, ahead->base.depth - ahead->other_kind->depth);
        }
    }
    return plan->repeats ? REFUSED_HAS_MOVED : ALLOWED;
}
