// The planner as a commander: the callbacks through which the engine asks for its orders.
#include "sim/commander/planner.h"

#include <string.h>

enum { MOST_ORDERS_AN_ELEMENT = 32 };

void planner_turn_to(Planner *planner, int command) {
    planner->command = command;
    planner->orders = planner->candidate_count = 0;
    const BattleView *view = planner->view;
    const BattleElement *first = view->elements, *end = first + view->element_count;
    while (first < end && first->command != command) {
        first++;
    }
    while (first < end && (end[-1].command != command || element_is(end - 1, TRAIT_BAGGAGE))) {
        end--;
    }
    planner->command_first = first;
    planner->command_end = end;
    memset(planner->in_line, 0, view->element_count);
}

static void begin(Commander *commander, const BattleView *view) {
    Planner *planner = (Planner *)commander;
    planner->view = view;
    planner->weights = weights_of(planner->style);
    planner->strategy =
        planner->strategies ? planner->strategies[view->army] : (Strategy){.target_army = -1};
    planner->raider = NULL;
    if (planner->style != STYLE_RANDOM) {
        survey_battle(planner);
    }
    planner_turn_to(planner, view->armies[view->army].first_command);
}

bool planner_order(Planner *planner, Order *order) {
    const BattleCommand *command = &planner->view->commands[planner->command];
    int orders = planner->orders + 1;
    // Under rules in which moves cost nothing, it would otherwise march for ever.
    if (orders > MOST_ORDERS_AN_ELEMENT * planner->view->element_count || command->unreliable ||
        (!command->pips && !has_free_move(planner, NULL))) {
        return false;
    }
    if (planner->style == STYLE_RANDOM) {
        planner_turn_to(planner, planner->command);
    }
    planner->orders = orders;
    lines_find(planner);
    return planner->style == STYLE_RANDOM ? random_order(planner, order)
                                          : best_order(planner, order);
}

static bool next_order(Commander *commander, const BattleView *view, Order *order) {
    Planner *planner = (Planner *)commander;
    const BattleArmy *army = &view->armies[view->army];
    for (; planner->command < army->first_command + army->command_count;
         planner_turn_to(planner, planner->command + 1)) {
        if (planner_order(planner, order)) {
            return true;
        }
    }
    return false;
}

// Each group needs a PIP, and those near the enemy need them most.
static int need(Commander *commander, const BattleView *view, int command) {
    if (((Planner *)commander)->style == STYLE_RANDOM) {
        return dice_roll(view->choice_dice, 100);
    }
    int groups = 0;
    for (const BattleElement *element = view->elements;
         element < view->elements + view->element_count; element++) {
        if (element->command != command || element->presence == LOST || element->ahead ||
            element->target || element_is(element, TRAIT_BAGGAGE)) {
            continue;
        }
        groups += element->beside[0] ? 1 : 2;
        FOR_NEAR(enemy, view->strips, view->enemies,
                 box_grown(element->box, element->kind->moves[element->going])) {
            groups += 3;
            break;
        }
    }
    return groups - 3 * (command == view->armies[view->army].chief_command);
}

// The combat with the best odds is fought first, since each enemy driven back leaves an overlap for
// the next combat.
static int priority(Commander *commander, const BattleView *view, const BattleElement *fighter) {
    Planner *planner = (Planner *)commander;
    planner->view = view;
    if (planner->style == STYLE_RANDOM) {
        return dice_roll(view->choice_dice, 100);
    }
    if (!fighter->opponent) {
        return 0;
    }
    Combatant own = combatant_of(planner, fighter),
              enemy = combatant_of(planner, fighter->opponent);
    add_overlaps(&own, &enemy);
    Chances chances = odds_of(&planner->cache, own.fighter, enemy.fighter, false);
    return chances.destroyed[1] + chances.driven_back[1] - chances.destroyed[0] -
           chances.driven_back[0];
}

Planner *planner_new(const BattleRules *rules, Style style, BattleRoom room) {
    Planner *planner = g_new0(Planner, 1);
    planner->commander = (Commander){need, begin, next_order, priority};
    planner->style = style;
    planner->weights = weights_of(style);
    planner->cache.rules = rules;
    planner->foes = g_new(Combatant, room.elements);
    planner->threatened = g_new(Box, room.elements);
    planner->candidates = g_new(Candidate, room.elements);
    planner->in_line = g_new0(uint8_t, room.elements);
    planner->jobs = g_new0(Job, room.commands);
    return planner;
}

void planner_free(Planner *planner) {
    g_free(planner->foes);
    g_free(planner->threatened);
    g_free(planner->candidates);
    g_free(planner->in_line);
    g_free(planner->jobs);
    g_free(planner);
}
