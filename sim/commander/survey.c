// What a commander takes in at the start of his bound: the two armies, his camp, and how he stands.
#include "sim/commander/planner.h"

enum {
    WAITS_FOR = 16,           // bounds
    WORTH_WAITING_FOR = 5,    // files
    FOES_WITHIN = 700 * PACE, // of the army; more if there are none
    CAMP_ALARM = 550 * PACE,
};

static Point mean_of(int64_t x, int64_t y, int count) {
    return (Point){(int32_t)(x / MAX(count, 1)), (int32_t)(y / MAX(count, 1))};
}

static Box find_army(Planner *planner) {
    const BattleView *view = planner->view;
    Box box = {{INT32_MAX / 2, INT32_MAX / 2}, {0, 0}};
    int64_t x = 0, y = 0;
    int count = 0;
    for (const BattleElement *element = view->elements;
         element < view->elements + view->element_count; element++) {
        if (element->presence != LOST) {
            bool fights = !element_is(element, TRAIT_BAGGAGE);
            box = box_with(box, element->centre);
            planner->longest_reach = MAX(planner->longest_reach, element->kind->range);
            x += fights ? element->centre.x : 0;
            y += fights ? element->centre.y : 0;
            count += fights;
        }
    }
    planner->middle = mean_of(x, y, count);
    return box;
}

// An impetuous enemy counts as a threat from two moves away.
static Box threatened_by(const BattleElement *enemy) {
    int32_t move = kind_longest_move(enemy->kind);
    int32_t reach = MAX(element_is(enemy, TRAIT_IMPETUOUS) ? 2 * move : move, enemy->kind->range);
    return box_grown((Box){enemy->base.front, enemy->base.front}, reach + PACE);
}

// An army that has broken but fights on is no longer worth looking for.
static void find_foes(Planner *planner, Box army) {
    const BattleView *view = planner->view;
    int64_t x = 0, y = 0;
    int standing = 0;
    for (int32_t reach = FOES_WITHIN; !standing && reach < 3 * view->ground->size + FOES_WITHIN;
         reach *= 2) {
        planner->foe_count = 0;
        FOR_NEAR(enemy, view->strips, view->enemies, box_grown(army, reach)) {
            if (!enemy->ahead && !enemy->defender) {
                bool counts = !element_is(enemy, TRAIT_BAGGAGE) &&
                              !view->commands[enemy->command].demoralised;
                planner->threatened[planner->foe_count] = threatened_by(enemy);
                planner->foes[planner->foe_count++] = combatant_of(planner, enemy);
                planner->longest_reach =
                    MAX(planner->longest_reach,
                        MAX(enemy->kind->moves[GOING_GOOD], enemy->kind->range));
                x += counts ? enemy->centre.x : 0;
                y += counts ? enemy->centre.y : 0;
                standing += counts;
            }
        }
    }
    Point way = point_less(mean_of(x, y, standing), planner->middle);
    planner->axis = way.x || way.y ? facing_along(way) : (Facing){0, FACING_ONE};
}

static const BattleElement *camp_raider(const Planner *planner) {
    const BattleArmy *army = &planner->view->armies[planner->view->army];
    const BattleElement *raider = NULL;
    int64_t least = squared(CAMP_ALARM);
    for (const Combatant *foe = planner->foes;
         army->baggage > army->baggage_lost && foe < planner->foes + planner->foe_count; foe++) {
        int64_t apart = distance_squared(foe->element->centre, army->camp);
        const BattleElement *target = foe->element->target;
        // An enemy line that is merely on its way to the battle is no raid.
        if (apart < least && !(foe->fighter & FIGHTER_DEMORALISED) &&
            (!target || element_is(target, TRAIT_BAGGAGE)) &&
            apart < distance_squared(foe->element->centre, planner->middle)) {
            least = apart;
            raider = foe->element;
        }
    }
    return raider;
}

// The losses are in hundredths of the army's break point.
static int share_lost(const BattleArmy *army) {
    return MIN(100, 100 * army->half_ee_lost / MAX(army->half_break, 1));
}

// He presses an advantage, and is careful when he is behind.
static int boldness_of(const Planner *planner) {
    const BattleView *view = planner->view;
    const BattleElement *enemy = nearest_of(view->strips, view->enemies, planner->middle);
    int lead = enemy && !view->armies[view->army].broken
                   ? share_lost(&view->armies[enemy->army]) - share_lost(&view->armies[view->army])
                   : 0;
    return planner->weights.boldness +
           planner->weights.impatience * MIN(view->bound, view->rules->bounds.value) +
           lead * planner->weights.momentum / 100;
}

// Impetuous mounted enemies will outrun their foot and arrive piecemeal, so it pays to wait for
// them.
static bool lets_them_come(const Planner *planner) {
    int coming = 0;
    for (const Combatant *foe = planner->foes; foe < planner->foes + planner->foe_count; foe++) {
        coming += element_is(foe->element, TRAIT_IMPETUOUS) &&
                  !element_is(foe->element, TRAIT_FOOT) && !(foe->fighter & FIGHTER_DEMORALISED);
    }
    return planner->view->bound <= WAITS_FOR &&
           (coming >= WORTH_WAITING_FOR || planner->style == STYLE_WAITING);
}

void survey_battle(Planner *planner) {
    planner->foe_count = planner->longest_reach = 0;
    find_foes(planner, find_army(planner));
    planner->raider = camp_raider(planner);
    planner->boldness =
        planner->strategy.holds ? 0 : boldness_of(planner) + planner->strategy.urgency;
    planner->strategy.holds |= lets_them_come(planner);
    if (planner->weights.has_plan) {
        jobs_give(planner);
    }
}
