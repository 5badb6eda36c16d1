// The sequence of a bound.
#include "sim/battle/exchange.h"
#include "sim/battle/queue.h"
#include "sim/battle/situation.h"
#include "sim/battle/tell.h"

#include <string.h>

void bound_open(Battle *battle, int side) {
    battle->bound++;
    battle->side = side;
    for (int i = 0; i < battle->element_count; i++) {
        memset(&battle->elements[i].this_bound, 0, sizeof battle->elements[i].this_bound);
    }
    for (int i = 0; i < battle->command_count; i++) {
        battle->commands[i].pips = 0;
    }
    for (int i = 0; i < battle->army_count; i++) {
        battle->armies[i].chief_has_moved = false;
        battle->players[i].choice_dice =
            battle_dice(battle, DICE_CHOICES, (uint64_t)battle->bound << 32 | i);
    }
    tell(battle, (Event){.kind = EVENT_BOUND});
}

void bound_fight(Battle *battle) {
    int count = 0;
    for (BattleElement *element = battle->elements;
         element < battle->elements + battle->element_count; element++) {
        if (element->opponent && element->side == battle->side) {
            queue_by_choice(battle, &count, element);
        }
    }
    for (int i = 0; i < count; i++) {
        BattleElement *element = battle->queue[i];
        if (element->opponent) {
            Combat combat = {.elements = {element, element->opponent}};
            combat_situate(battle, &combat, true);
            exchange_play(battle, &combat);
        }
    }
}

// An order that springs an ambush may turn out to be impossible, through no fault of the commander.
static void take_orders(Battle *battle, int army) {
    Commander *commander = battle->players[army].commander;
    BattleView view = battle_view(battle, army);
    commander->begin(commander, &view);
    Order order;
    for (int hidden = battle->in_ambush; commander->next_order(commander, &view, &order);
         hidden = battle->in_ambush) {
        if (bound_order(battle, army, &order) && battle->in_ambush == hidden) {
            break;
        }
    }
}

void bound_resolve(Battle *battle) {
    bound_shoot(battle);
    bound_fight(battle);
    bound_check_morale(battle);
}

void battle_bound(Battle *battle, int side) {
    bound_open(battle, side);
    for (int army = 0; army < battle->army_count; army++) {
        if (battle->armies[army].side == side) {
            bound_roll_pips(battle, army);
            take_orders(battle, army);
            bound_move_unordered(battle, army);
        }
    }
    bound_turn_to_face(battle);
    bound_resolve(battle);
}
