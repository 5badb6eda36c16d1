// Distant shooting: who has a target, who shoots back and who aids.
#include "sim/battle/ambush.h"
#include "sim/battle/exchange.h"
#include "sim/battle/links.h"
#include "sim/battle/queue.h"
#include "sim/battle/situation.h"
#include "sim/combat/shooting.h"

enum { NO_SHOT = -1 };

static bool has_sight(const Battle *battle, const BattleElement *shooter, Point from,
                      const BattleElement *target) {
    FOR_NEAR(other, &battle->strips, battle->known[shooter->side],
             box_with((Box){from, from}, target->centre)) {
        if (other != shooter && other != target && other != shooter->defends &&
            other != target->defends && base_crossed(&other->base, -PACE, from, target->centre)) {
            return false;
        }
    }
    return ground_sight(battle->ground, from, target->centre);
}

// Lower is nearer and more nearly straight ahead. NO_SHOT unless there is one that beats `best`.
static int32_t aim_at(const Battle *battle, const BattleElement *shooter,
                      const BattleElement *target, int32_t best) {
    if (in_close_combat(target) || target->defender) {
        return NO_SHOT;
    }
    Edge edge = element_is(shooter, TRAIT_SHOOTS_FROM_ANY_EDGE)
                    ? edge_nearest(&shooter->base, target->centre)
                    : EDGE_FRONT;
    Base front = base_by_edge(&shooter->base, edge), arc = front;
    Point seen = point_seen(front.front, front.facing, target->centre);
    int32_t aim = seen.y + 2 * ABS(seen.x);
    arc.width += 2 * battle->rules->shooting_arc.value;
    front.depth = 0;
    Stretch stretch;
    bool may = seen.y > 0 && aim < best && base_in_line(&arc, target->corners, &stretch) &&
               stretch.near <= shooter->kind->range + CONTACT_TOLERANCE &&
               bases_within(&front, &target->base, shooter->kind->range + CONTACT_TOLERANCE) &&
               has_sight(battle, shooter, front.front, target);
    return may ? aim : NO_SHOT;
}

static bool is_ready(const Battle *battle, const BattleElement *shooter) {
    return shooter->kind->range && shooter->presence != LOST && !shooter->this_bound.shot &&
           !in_close_combat(shooter) && !battle->commands[shooter->command].unreliable;
}

static BattleElement *choose_target(const Battle *battle, const BattleElement *shooter) {
    BattleElement *chosen = NULL;
    int32_t best = INT32_MAX;
    FOR_NEAR(enemy, &battle->strips, battle->enemies[shooter->side],
             box_grown(shooter->box, shooter->kind->range + CONTACT_TOLERANCE)) {
        int32_t aim = aim_at(battle, shooter, enemy, best);
        if (aim != NO_SHOT) {
            best = aim;
            chosen = enemy;
        }
    }
    return chosen;
}

// Earlier outcomes may have moved either of them since it took aim.
static bool still_aims(const Battle *battle, const BattleElement *shooter,
                       const BattleElement *target) {
    return battle->aims[shooter->index] == target && target->presence != LOST &&
           !in_close_combat(target) && is_ready(battle, shooter) &&
           (!(shooter->this_bound.displaced || target->this_bound.displaced) ||
            aim_at(battle, shooter, target, INT32_MAX) != NO_SHOT);
}

static bool may_shoot(const Battle *battle, const BattleElement *shooter,
                      const BattleElement *target) {
    Combat trial = {.elements = {shooter, target}};
    combat_situate(battle, &trial, false);
    return shooting_decide(battle->rules->base, trial.situations, (const bool[]){true, false},
                           NULL);
}

static void loose(Battle *battle, BattleElement *shooter) {
    shooter->this_bound.shot = true;
    ambush_reveal(battle, shooter);
}

static uint8_t gather_aid(Battle *battle, int count, const BattleElement *target) {
    int aid = 0;
    for (int i = 0; i < count; i++) {
        if (still_aims(battle, battle->queue[i], target) &&
            may_shoot(battle, battle->queue[i], target)) {
            loose(battle, battle->queue[i]);
            aid++;
        }
    }
    return (uint8_t)MIN(aid, battle->rules->base->flags[FLAG_AIDED].most);
}

// Of those who aim at one target, the one that it aims back at takes the lead.
static void shoot(Battle *battle, int count, BattleElement *shooter) {
    BattleElement *target = battle->aims[shooter->index], *answered = battle->aims[target->index];
    bool mutual =
        answered && still_aims(battle, answered, target) && still_aims(battle, target, answered);
    BattleElement *pair[] = {mutual ? answered : shooter, target};
    Combat combat = {.elements = {pair[0], pair[1]}};
    combat_situate(battle, &combat, false);
    if (!shooting_decide(battle->rules->base, combat.situations, (const bool[]){true, mutual},
                         NULL)) {
        pair[0]->this_bound.shot = true;
        return;
    }
    for (int i = 0; i < 2; i++) {
        if (combat.situations[i].facts & SHOOTING) {
            loose(battle, pair[i]);
            combat.sides[i].flags[FLAG_AIDED] = gather_aid(battle, count, pair[!i]);
        }
    }
    pair[0]->this_bound.shot = true;
    exchange_play(battle, &combat);
}

void bound_shoot(Battle *battle) {
    int count = 0;
    for (BattleElement *element = battle->elements;
         element < battle->elements + battle->element_count; element++) {
        element->this_bound.displaced = false;
        battle->aims[element->index] =
            is_ready(battle, element) ? choose_target(battle, element) : NULL;
        if (battle->aims[element->index]) {
            queue_by_choice(battle, &count, element);
        }
    }
    for (int i = 0; i < count; i++) {
        while (still_aims(battle, battle->queue[i], battle->aims[battle->queue[i]->index])) {
            shoot(battle, count, battle->queue[i]);
        }
    }
}
