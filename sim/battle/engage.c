// Settles who fights whom once all have moved, and turns those hit in flank or rear alone.
#include "sim/battle/ambush.h"
#include "sim/battle/links.h"
#include "sim/battle/path.h"
#include "sim/battle/queue.h"
#include "sim/battle/tell.h"

static bool fights_on_first_edge(const BattleElement *element) {
    return element->hedgehog || element_is(element, TRAIT_NEVER_TURNS) ||
           element_is(element, TRAIT_NO_FRONT);
}

static void pair(BattleElement *attacker, BattleElement *defender) {
    element_part(attacker);
    element_part(defender);
    attacker->opponent = defender;
    attacker->fighting_edge = EDGE_FRONT;
    defender->opponent = attacker;
    defender->fighting_edge = edge_looking(&defender->base, attacker->base.facing) ^ 2;
}

// The ranks behind that are in its way turn with it. False if there is no room for them all.
static bool turn_to_face(Battle *battle, BattleElement *element, const BattleElement *attacker) {
    ElementSet others[MOST_IN_BATTLE / 64];
    set_copy(&battle->strips, others, battle->on_table);
    BattleElement *file[MAX_RANKS] = {element};
    Base bases[MAX_RANKS] = {base_lined_up(&element->base, &attacker->base, EDGE_FRONT)};
    int count = 1;
    set_put(others, element->index, false);
    for (BattleElement *next = element->behind;
         next && count < MAX_RANKS && !in_close_combat(next) && next->kind->moves[GOING_GOOD] &&
         base_overlaps(&bases[0], next->corners);
         next = next->behind, count++) {
        file[count] = next;
        bases[count] = base_advanced(bases[count - 1], -bases[count - 1].depth);
        bases[count].depth = next->base.depth;
        set_put(others, next->index, false);
    }
    for (int i = 0; i < count; i++) {
        if (!on_the_table(battle->ground, &bases[i]) ||
            standing_in_the_way(battle, others, file[i], &bases[i])) {
            return false;
        }
    }
    for (int i = 0; i < count; i++) {
        ambush_reveal(battle, file[i]);
        ambush_look(battle, element->side, &bases[i]);
    }
    for (int i = 0; i < count; i++) {
        element_lift(battle, file[i]);
    }
    for (int i = 0; i < count; i++) {
        element_put(battle, file[i], bases[i]);
        element_defend(battle, file[i]);
        file[i]->behind_works = false;
    }
    element->this_bound.turned = true;
    return true;
}

static bool is_busy(const BattleElement *element) {
    return element->opponent || (element->hedgehog && element->hedgehog->opponent);
}

static void engage(Battle *battle, BattleElement *attacker) {
    BattleElement *defender =
        attacker->target->defender ? attacker->target->defender : attacker->target;
    if (is_busy(attacker) || is_busy(defender)) {
        return;
    }
    bool faces = defender->target == attacker;
    if (!faces && element_is(defender, TRAIT_NEVER_TURNS)) {
        rule_arose(battle, defender->kind->entries[TRAIT_NEVER_TURNS]);
    }
    bool turns = !faces && !fights_on_first_edge(defender) && defender->kind->moves[GOING_GOOD] &&
                 turn_to_face(battle, defender, attacker);
    pair(attacker, defender);
    if (turns) {
        tell(battle,
             (Event){.kind = EVENT_TURNS, defender->army, defender->command, defender, attacker});
    }
}

void bound_turn_to_face(Battle *battle) {
    int count = 0;
    for (BattleElement *element = battle->elements;
         element < battle->elements + battle->element_count; element++) {
        BattleElement *target = element->target;
        if (!target || (element->opponent == target && element->fighting_edge == EDGE_FRONT)) {
            continue;
        }
        if (target->target == element && !fights_on_first_edge(element) &&
            !fights_on_first_edge(target)) {
            pair(element, target);
        } else {
            queue_add(battle, &count, element, -(int64_t)element->contact_number);
        }
    }
    for (int i = 0; i < count; i++) {
        if (battle->queue[i]->target) {
            engage(battle, battle->queue[i]);
        }
    }
}
