// What the nearness of the enemy forbids: zones of control, and marching.
#include "sim/battle/plan.h"

enum { FACES_IT = -70 }; // a cosine in hundredths: within about 45 degrees of head on

// The enemy in contact with a front screens others from it.
static bool has_zone_in(const Plan *plan, const BattleElement *enemy, Box box) {
    return !enemy->target && !enemy->opponent && boxes_near(enemy->zone_box, box, 0) &&
           !element_is(enemy, TRAIT_NO_FRONT) && plan->battle->rules->zone_of_control.value;
}

static Base zone_of(const Plan *plan, const BattleElement *enemy) {
    return base_lane(&enemy->base, plan->battle->rules->zone_of_control.value);
}

// A box that holds the group before and after its move, with a margin of `reach`.
static Box surroundings(const Plan *plan, int32_t reach) {
    const Base *first = &plan->move->steps[0].to;
    Box extent = plan->extent;
    Base block = {point_from(first->front, first->facing, (extent.low.x + extent.high.x) / 2,
                             extent.high.y + reach),
                  first->facing, extent.high.x - extent.low.x,
                  extent.high.y - extent.low.y + reach};
    return base_box(&block);
}

static bool advances_on(const Base *base, const BattleElement *enemy) {
    Stretch stretch;
    return (facings_agree(base->facing, enemy->base.facing) <= FACES_IT &&
            point_dot(point_less(enemy->centre, base->front), base->facing) > 0) ||
           (base_in_line(base, enemy->corners, &stretch) && stretch.near > -CONTACT_TOLERANCE);
}

int32_t control_allows(const Plan *plan, int32_t distance) {
    const Battle *battle = plan->battle;
    const Move *move = plan->move;
    Box box = surroundings(plan, distance);
    FOR_NEAR(enemy, &battle->strips, battle->enemies[plan->side],
             box_grown(box, battle->rules->zone_of_control.value)) {
        if (!has_zone_in(plan, enemy, box)) {
            continue;
        }
        Base zone = zone_of(plan, enemy);
        Point corners[4];
        base_corners(&zone, corners);
        int32_t allowed = distance;
        for (const Step *step = move->steps; step < move->steps + move->count; step++) {
            Stretch stretch;
            if (!base_in_line(&step->to, corners, &stretch) ||
                stretch.far <= CONTACT_TOLERANCE - step->to.depth) {
                continue;
            }
            // If one of the group advances on that enemy, the rest may go with it.
            if (advances_on(&step->to, enemy)) {
                allowed = distance;
                break;
            }
            allowed = MIN(allowed, stretch.near < -CONTACT_TOLERANCE ? -1 : MAX(stretch.near, 0));
        }
        distance = allowed;
    }
    return distance;
}

static bool goes_straight_back(const Step *step) {
    const Base *from = &step->element->base;
    Point seen = point_seen(from->front, from->facing, step->to.front);
    return same_facing(from->facing, step->to.facing) && ABS(seen.x) <= CONTACT_TOLERANCE &&
           seen.y < 0;
}

static bool ends_in(const Step *step, const Base *zone) {
    Point corners[4];
    base_corners(&step->to, corners);
    return base_overlaps(zone, corners);
}

static bool step_respects(const Plan *plan, int index, const BattleElement *enemy,
                          const Base *zone) {
    const Step *step = &plan->move->steps[index];
    const BattleElement *mover = step->element;
    bool ends = boxes_near(enemy->zone_box, plan->ends[index], 0) && ends_in(step, zone);
    if (ends && plan->order->kind == ORDER_ATTACK) {
        return plan->order->edge == EDGE_FRONT;
    }
    bool starts = boxes_near(enemy->zone_box, mover->box, 0) && base_overlaps(zone, mover->corners);
    if (!starts && !ends) {
        return !base_crossed(zone, -CONTACT_TOLERANCE, mover->centre, base_centre(&step->to));
    }
    if (plan->order->kind == ORDER_ATTACK) {
        Base other = zone_of(plan, &plan->battle->elements[plan->order->target]);
        return plan->order->edge == EDGE_FRONT &&
               (!plan->is_column || base_overlaps(&other, plan_member(plan, 0)->corners));
    }
    if (!starts || goes_straight_back(step)) {
        return true;
    }
    int32_t before = point_seen(enemy->base.front, enemy->base.facing, mover->centre).y;
    int32_t after = point_seen(enemy->base.front, enemy->base.facing, step->to.front).y;
    return ends && facings_agree(step->to.facing, enemy->base.facing) <= FACES_IT &&
           after <= before;
}

bool control_permits(const Plan *plan) {
    const Battle *battle = plan->battle;
    const Move *move = plan->move;
    Box box = plan->ends[0], ways[MOST_IN_GROUP];
    for (const Step *step = move->steps; step < move->steps + move->count; step++) {
        const BattleElement *mover = step->element;
        Box way = ways[step - move->steps] =
            boxes_joined(mover->box, plan->ends[step - move->steps]);
        box = boxes_joined(box, way);
        // It may break off straight back, unless it is held in flank or rear.
        if (in_close_combat(mover) &&
            (!goes_straight_back(step) || is_held_in_flank_or_rear(mover))) {
            return false;
        }
    }
    FOR_NEAR(enemy, &battle->strips, battle->enemies[plan->side],
             box_grown(box, battle->rules->zone_of_control.value)) {
        if (!has_zone_in(plan, enemy, box)) {
            continue;
        }
        Base zone = zone_of(plan, enemy);
        for (int i = 0; i < move->count; i++) {
            if (boxes_near(enemy->zone_box, ways[i], 0) && !step_respects(plan, i, enemy, &zone)) {
                return false;
            }
        }
    }
    return true;
}

int32_t march_allows(const Plan *plan, int32_t distance) {
    const Battle *battle = plan->battle;
    int32_t beyond = battle->rules->march_beyond.value + PACE;
    const Base *first = &plan->move->steps[0].to;
    Box extent = plan->extent;
    Base front = {
        point_from(first->front, first->facing, (extent.low.x + extent.high.x) / 2, extent.high.y),
        first->facing, extent.high.x - extent.low.x + 2 * beyond, 0};
    FOR_NEAR(enemy, &battle->strips, battle->enemies[plan->side],
             box_grown(surroundings(plan, distance), beyond)) {
        Stretch stretch;
        if (base_in_line(&front, enemy->corners, &stretch) && stretch.far > 0) {
            distance = MIN(distance, MAX(0, stretch.near - beyond));
        }
    }
    return distance;
}

bool far_from_enemy(const Battle *battle, int side, const Base *base) {
    int32_t beyond = battle->rules->march_beyond.value;
    FOR_NEAR(enemy, &battle->strips, battle->enemies[side], box_grown(base_box(base), beyond)) {
        if (distance_squared(base->front, enemy->centre) <= squared(beyond) ||
            bases_within(base, &enemy->base, beyond)) {
            return false;
        }
    }
    return true;
}
