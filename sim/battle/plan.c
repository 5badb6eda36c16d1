#include "sim/battle/plan.h"

static bool may_attack(const Plan *plan, const Step *step) {
    const BattleElement *attacker = step->element;
    const BattleCommand *command = &plan->battle->commands[attacker->command];
    return plan->order->kind == ORDER_ATTACK && !element_is(attacker, TRAIT_NEVER_ATTACKS) &&
           (!command->demoralised || plan->battle->rules->demoralised_attack.value) &&
           !(step->edge == EDGE_FRONT &&
             troop_set_has(&attacker->kind->no_frontal_attack, step->target->kind->troop));
}

// Checks that it has room there, and finds the enemy that it is lined up on.
static Refusal check_end(Plan *plan, int index) {
    Step *step = &plan->move->steps[index];
    Box box = plan->ends[index] = base_box(&step->to);
    if (!box_on_the_table(plan->battle->ground, box)) {
        return REFUSED_OFF_THE_TABLE;
    }
    // One that mounts can no longer stand on its Bg.
    bool touches = false, may_share = plan->order->kind != ORDER_MOUNT ||
                                      kind_is(step->element->other_kind, TRAIT_DEFENDS_CAMP);
    FOR_NEAR(other, &plan->battle->strips, plan->others, box_grown(box, CONTACT_TOLERANCE)) {
        Stretch stretch;
        if (!base_in_line(&step->to, other->corners, &stretch) ||
            stretch.near > CONTACT_TOLERANCE || stretch.far <= CONTACT_TOLERANCE - step->to.depth ||
            (may_share && shares_space(step->element, other))) {
            continue;
        }
        if (stretch.near < -CONTACT_TOLERANCE) {
            return REFUSED_BLOCKED;
        }
        Edge edge = other->side == plan->side ? EDGE_COUNT : edge_lined_up(&step->to, &other->base);
        touches |= other->side != plan->side;
        if (edge != EDGE_COUNT && (!step->target || element_is(step->target, TRAIT_BAGGAGE))) {
            step->target = other;
            step->edge = edge;
        }
    }
    bool allowed =
        step->target ? may_attack(plan, step) : !touches || plan->order->kind == ORDER_ATTACK;
    return allowed ? ALLOWED : REFUSED_MAY_NOT_ATTACK;
}

static Refusal check_way(Plan *plan) {
    Move *move = plan->move;
    Refusal refusal = ALLOWED;
    for (int i = 0; i < move->count && !refusal; i++) {
        refusal = check_end(plan, i);
    }
    if (!refusal && !control_permits(plan)) {
        return REFUSED_ZONE_OF_CONTROL;
    }
    if (!refusal && move->kind != ORDER_WHEEL && move->kind != ORDER_MOUNT) {
        refusal = shape_in_going(plan);
    }
    for (const Step *step = move->steps; step < move->steps + move->count && !refusal; step++) {
        if (!path_is_clear(plan->battle, plan->others, step->element, base_centre(&step->to))) {
            refusal = REFUSED_BLOCKED;
        }
    }
    return refusal;
}

static bool approaches(const Plan *plan, const Step *step) {
    const Battle *battle = plan->battle;
    Point from = step->element->centre, to = base_centre(&step->to);
    const BattleElement *before = nearest_of(&battle->strips, battle->enemies[plan->side], from);
    const BattleElement *after = nearest_of(&battle->strips, battle->enemies[plan->side], to);
    return before && (step->target ||
                      distance_squared(to, after->centre) < distance_squared(from, before->centre));
}

static Refusal check_members(const Plan *plan) {
    const Move *move = plan->move;
    bool unreliable = plan->battle->commands[move->steps[0].element->command].unreliable;
    for (const Step *step = move->steps;
         step < move->steps + move->count && (plan->repeats || unreliable); step++) {
        if (plan->repeats && (!far_from_enemy(plan->battle, plan->side, &step->to) ||
                              (!step->element->this_bound.moves &&
                               !far_from_enemy(plan->battle, plan->side, &step->element->base)))) {
            return REFUSED_HAS_MOVED;
        }
        if (unreliable && approaches(plan, step)) {
            return REFUSED_UNRELIABLE;
        }
    }
    return ALLOWED;
}

static Refusal shape(Plan *plan) {
    const Order *order = plan->order;
    for (int i = 0; i < order->count && order->kind != ORDER_MOVE; i++) {
        if (in_close_combat(plan_member(plan, i))) {
            return REFUSED_IN_CLOSE_COMBAT;
        }
    }
    Refusal refusal = ALLOWED;
    switch (order->kind) {
    case ORDER_HALT:
        return plan->repeats ? REFUSED_HAS_MOVED : ALLOWED;
    case ORDER_ADVANCE:
        return advance_straight(plan, 0);
    case ORDER_WHEEL:
        if (same_facing(order->facing, plan_member(plan, 0)->base.facing)) {
            return advance_straight(plan, 0);
        }
        refusal = advance_wheeling(plan);
        break;
    case ORDER_COLUMN:
        refusal = shape_column(plan);
        break;
    case ORDER_MOVE:
        refusal = shape_move(plan);
        break;
    case ORDER_ATTACK:
        refusal = shape_attack(plan);
        break;
    case ORDER_MOUNT:
        refusal = shape_mounting(plan);
        break;
    }
    return refusal ? refusal : check_way(plan);
}

Refusal plan_move(const Battle *battle, int army, const Order *order, Move *move) {
    // Neither is cleared whole, since most of each is room for the largest group.
    Plan plan;
    plan.battle = battle;
    plan.order = order;
    plan.move = move;
    plan.side = battle->armies[army].side;
    move->kind = order->kind;
    move->distance = move->count = 0;
    move->going = GOING_GOOD;
    move->by_road = move->straight = false;
    move->met = move->met_by = NULL;
    Refusal refusal = group_gather(&plan, army);
    refusal = refusal ? refusal : shape(&plan);
    refusal = refusal ? refusal : check_members(&plan);
    if (refusal) {
        return refusal;
    }
    move->marches = plan.repeats;
    move_price(&plan);
    return move->pips > battle->commands[plan_member(&plan, 0)->command].pips ? REFUSED_TOO_FEW_PIPS
                                                                              : ALLOWED;
}

Refusal view_try(const BattleView *view, const Order *order, Move *move) {
    return plan_move(view->battle, view->army, order, move);
}
