#include "sim/battle/links.h"

#include "sim/battle/path.h"
#include "sim/battle/tell.h"

void element_part(BattleElement *element) {
    if (element->opponent) {
        element->opponent->opponent = NULL;
        element->opponent = NULL;
    }
}

static void drop_target(BattleElement *attacker) {
    BattleElement *target = attacker->target;
    if (target) {
        if (attacker->opponent && attacker->fighting_edge == EDGE_FRONT) {
            element_part(attacker);
        }
        target->attackers[attacker->target_edge] = NULL;
        attacker->target = NULL;
    }
}

// Where a camp's defender and its Bg share an edge, the defender is met first.
static void link_attacker(Battle *battle, BattleElement *attacker, BattleElement *target) {
    if (element_is(attacker, TRAIT_BAGGAGE) ||
        (attacker->target &&
         (element_is(target, TRAIT_BAGGAGE) || !element_is(attacker->target, TRAIT_BAGGAGE)))) {
        return;
    }
    Edge edge = edge_lined_up(&attacker->base, &target->base);
    if (edge != EDGE_COUNT && !target->attackers[edge]) {
        drop_target(attacker);
        attacker->target = target;
        attacker->target_edge = edge;
        attacker->contact_number = ++battle->contacts;
        target->attackers[edge] = attacker;
    }
}

static bool may_pair(const BattleElement *a, const BattleElement *b) {
    return a->may_form_hedgehog && b->may_form_hedgehog && element_is(a, TRAIT_HEDGEHOG) &&
           element_is(b, TRAIT_HEDGEHOG) && a->kind->type == b->kind->type &&
           a->command == b->command;
}

static void link_friends(BattleElement *a, BattleElement *b) {
    if ((a->kind->traits | b->kind->traits) >> TRAIT_BAGGAGE & 1 || a->presence != b->presence) {
        return;
    }
    if (!same_facing(a->base.facing, b->base.facing)) {
        if (may_pair(a, b) && points_meet(a->corners[2], b->corners[3]) &&
            points_meet(a->corners[3], b->corners[2])) {
            a->hedgehog = b;
            b->hedgehog = a;
        }
    } else if (points_meet(a->corners[0], b->corners[1])) {
        a->beside[0] = b;
        b->beside[1] = a;
    } else if (points_meet(a->corners[1], b->corners[0])) {
        a->beside[1] = b;
        b->beside[0] = a;
    } else if (points_meet(a->corners[3], b->corners[0])) {
        a->behind = b;
        b->ahead = a;
    } else if (points_meet(a->corners[0], b->corners[3])) {
        a->ahead = b;
        b->behind = a;
    }
}

static void unlink_friends(BattleElement *element) {
    for (int flank = 0; flank < 2; flank++) {
        if (element->beside[flank]) {
            element->beside[flank]->beside[!flank] = NULL;
            element->beside[flank] = NULL;
        }
    }
    if (element->ahead) {
        element->ahead->behind = NULL;
    }
    if (element->behind) {
        element->behind->ahead = NULL;
    }
    if (element->hedgehog) {
        element->hedgehog->hedgehog = NULL;
    }
    element->ahead = element->behind = element->hedgehog = NULL;
}

static void unlink_camp(BattleElement *element) {
    if (element->defends) {
        element->defends->defender = NULL;
    }
    if (element->defender) {
        element->defender->defends = NULL;
    }
    element->defends = element->defender = NULL;
}

void element_relink(Battle *battle, BattleElement *element) {
    unlink_friends(element);
    FOR_NEAR(other, &battle->strips, battle->friends[element->side],
             box_grown(element->box, CONTACT_TOLERANCE)) {
        if (other != element) {
            link_friends(element, other);
        }
    }
}

void element_lift(Battle *battle, BattleElement *element) {
    strips_lift(&battle->strips, element);
    unlink_friends(element);
    unlink_camp(element);
    element_part(element);
    drop_target(element);
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        BattleElement *attacker = element->attackers[edge];
        if (attacker) {
            drop_target(attacker);
            // It may have been on the edge of the Bg beneath, too.
            FOR_NEAR(other, &battle->strips, battle->friends[element->side],
                     box_grown(attacker->box, CONTACT_TOLERANCE)) {
                link_attacker(battle, attacker, other);
            }
        }
    }
}

void element_put(Battle *battle, BattleElement *element, Base base) {
    element->base = base;
    base_corners(&base, element->corners);
    element->centre = base_centre(&base);
    element->box = corners_box(element->corners);
    Base zone = base_lane(&base, battle->rules->zone_of_control.value);
    element->zone_box = base_box(&zone);
    element->going = squares_going(squares_under(battle->surface, &base));
    history_add(battle, base.front.x + base.facing.x + element->index, base.front.y + base.depth);
    FOR_NEAR(other, &battle->strips, battle->on_table, box_grown(element->box, CONTACT_TOLERANCE)) {
        if (other->side == element->side) {
            link_friends(element, other);
        } else {
            link_attacker(battle, element, other);
            link_attacker(battle, other, element);
        }
    }
    strips_put(&battle->strips, element);
}

void element_move(Battle *battle, BattleElement *element, Base base) {
    element_lift(battle, element);
    element_put(battle, element, base);
    element->behind_works = false;
    element->this_bound.displaced = true;
}

void element_defend(Battle *battle, BattleElement *element) {
    if (!element_is(element, TRAIT_DEFENDS_CAMP)) {
        return;
    }
    Box spot = {element->base.front, element->base.front};
    Point inside =
        base_advanced(element->base, -MIN(element->base.depth, element->base.width) / 2).front;
    FOR_NEAR(baggage, &battle->strips, battle->friends[element->side], box_with(spot, inside)) {
        if (shares_space(element, baggage) && !baggage->defender &&
            base_crossed(&baggage->base, 0, inside, inside)) {
            element_part(baggage);
            baggage->defender = element;
            element->defends = baggage;
            break;
        }
    }
}

void element_enrol(Battle *battle, const BattleElement *element) {
    int side = element->side, index = element->index;
    bool present = element->presence != LOST, seen = element->presence == IN_VIEW;
    set_put(battle->on_table, index, present);
    set_put(battle->friends[side], index, present);
    set_put(battle->known[side], index, present);
    set_put(battle->enemies[side], index, false);
    set_put(battle->friends[!side], index, false);
    set_put(battle->known[!side], index, seen);
    set_put(battle->enemies[!side], index, seen);
}
