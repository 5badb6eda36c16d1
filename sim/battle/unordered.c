// Moves that nobody ordered: the impetuous advance, and the demoralised run.
#include "sim/battle/ambush.h"
#include "sim/battle/links.h"
#include "sim/battle/morale.h"
#include "sim/battle/move.h"
#include "sim/battle/path.h"
#include "sim/battle/situation.h"
#include "sim/battle/tell.h"

static bool is_idle(const BattleElement *element) {
    return element->presence != LOST && !element->this_bound.moves && !element->this_bound.halted &&
           !in_close_combat(element) && !element_is(element, TRAIT_BAGGAGE);
}

static bool runs(const Battle *battle, const BattleElement *element) {
    return command_runs(battle->rules, &battle->commands[element->command]);
}

static bool advances(const Battle *battle, const BattleElement *element) {
    if (!element_is(element, TRAIT_IMPETUOUS) || !is_idle(element) ||
        element->presence == IN_AMBUSH || runs(battle, element) ||
        battle->commands[element->command].unreliable) {
        return false;
    }
    for (const BattleElement *ahead = element->ahead; ahead; ahead = ahead->ahead) {
        if (ahead->target) {
            return false;
        }
    }
    return !is_fortified(battle, element, NULL);
}

static bool attack(Battle *battle, Order order, const BattleElement *enemy) {
    const BattleElement *head = order_member(battle, &order, 0);
    int32_t reach = kind_longest_move(head->kind) + battle->rules->line_up.value;
    if (!box_near(enemy->box, head->base.front, reach + head->base.width)) {
        return false;
    }
    Edge flank = point_cross(enemy->base.facing, point_less(head->centre, enemy->centre)) > 0
                     ? EDGE_LEFT
                     : EDGE_RIGHT;
    Edge edges[] = {edge_looking(&enemy->base, head->base.facing) ^ 2,
                    edge_nearest(&enemy->base, head->centre), flank};
    order.kind = ORDER_ATTACK;
    order.target = enemy->index;
    for (int i = 0; i < 3; i++) {
        order.edge = edges[i];
        if ((!i || (edges[i] != edges[0] && edges[i] != edges[i - 1])) &&
            !move_impetuously(battle, head->army, &order)) {
            return true;
        }
    }
    return false;
}

// A file goes together. It turns aside only for an enemy who is not nearly ahead of it.
static void advance(Battle *battle, const BattleElement *head) {
    Order order = {ORDER_ADVANCE, FULL_MOVE, .count = 1, .members = {(uint16_t)head->index}};
    for (const BattleElement *next = head->behind;
         order.count < MAX_RANKS && next && next->command == head->command &&
         advances(battle, next);
         next = next->behind) {
        order.members[order.count++] = (uint16_t)next->index;
    }
    const BattleElement *enemy =
        nearest_of(&battle->strips, battle->enemies[head->side], head->base.front);
    if (!enemy || attack(battle, order, enemy)) {
        return;
    }
    Point away = point_less(enemy->centre, head->centre);
    order.facing = away.x || away.y ? facing_along(away) : head->base.facing;
    int agreement = facings_agree(head->base.facing, order.facing);
    Move move;
    BattleView view = battle_view(battle, head->army);
    if (agreement > 0) {
        view_try(&view, &order, &move);
        if (move.met && move.met != enemy && attack(battle, order, move.met)) {
            return;
        }
    }
    Order wheel = order, about = order;
    wheel.kind = ORDER_WHEEL;
    about.kind = ORDER_MOVE;
    about.count = 1;
    about.front = point_from(head->centre, order.facing, 0, head->base.depth / 2);
    if ((agreement < 0 && !move_impetuously(battle, head->army, &about)) ||
        (agreement < NEARLY_AHEAD && !move_impetuously(battle, head->army, &wheel)) ||
        (agreement > 0 && !move_impetuously(battle, head->army, &order))) {
        return;
    }
    if (agreement < NEARLY_AHEAD) {
        move_impetuously(battle, head->army, &wheel);
    }
}

// Demoralised troops run to the nearest table edge that is away from the nearest enemy.
static Facing way_out(const Battle *battle, const BattleElement *element) {
    const BattleElement *enemy =
        nearest_of(&battle->strips, battle->enemies[element->side], element->centre);
    Point at = element->centre;
    const int32_t size = battle->ground->size, distances[] = {size - at.y, size - at.x, at.y, at.x};
    Facing best = {0, FACING_ONE};
    int32_t least = INT32_MAX;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        Facing way = facing_of_edge((Facing){0, FACING_ONE}, edge);
        if (distances[edge] < least &&
            (!enemy || point_dot(point_less(enemy->centre, at), way) <= 0)) {
            least = distances[edge];
            best = way;
        }
    }
    return best;
}

static bool run_by(Battle *battle, BattleElement *element, Facing way) {
    Base start = {point_from(element->centre, way, 0, element->base.depth / 2), way,
                  element->base.width, element->base.depth};
    Going going = element->going;
    int32_t full =
        going_allows(battle->surface, &start, element->kind->moves, 0, FULL_MOVE, &going);
    for (int thirds = 3; thirds && full; thirds--) {
        Base to = base_advanced(start, full * thirds / 3),
             clear = base_advanced(to, SHORT_OF_CONTACT);
        clear.depth += SHORT_OF_CONTACT;
        if (standing_in_the_way(battle, battle->on_table, element, &clear) ||
            !path_is_clear(battle, battle->on_table, element, base_centre(&to))) {
            continue;
        }
        if (!on_the_table(battle->ground, &to)) {
            element_lose(battle, element, LOSS_RAN, NULL);
            return true;
        }
        ambush_reveal(battle, element);
        ambush_look(battle, element->side, &to);
        element_move(battle, element, to);
        element->this_bound.moves++;
        tell(battle, (Event){.kind = EVENT_RUNS, element->army, element->command, element});
        return true;
    }
    return false;
}

// If the way is blocked, it tries half left and half right.
static void run(Battle *battle, BattleElement *element, bool swerves) {
    Facing way = way_out(battle, element);
    if (!run_by(battle, element, way) && swerves &&
        !run_by(battle, element, facing_along(point_add(way, facing_of_edge(way, EDGE_LEFT))))) {
        run_by(battle, element, facing_along(point_add(way, facing_of_edge(way, EDGE_RIGHT))));
    }
}

void bound_move_unordered(Battle *battle, int army) {
    BattleElement *first = battle->elements + battle->armies[army].first_element;
    BattleElement *end = first + battle->armies[army].element_count;
    // Those who were hemmed in by their friends have a second chance, once those have gone.
    for (int chance = 0; chance < 2; chance++) {
        for (BattleElement *element = first; element < end; element++) {
            if (runs(battle, element) && is_idle(element)) {
                run(battle, element, chance);
            } else if (advances(battle, element) &&
                       !(element->ahead && advances(battle, element->ahead))) {
                advance(battle, element);
            }
        }
    }
}
