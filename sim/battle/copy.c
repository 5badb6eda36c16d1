// Copies of a battle, in which a commander can try out his plans.
#include "sim/battle/links.h"

#include <string.h>

#define COPY(to, from, count) memcpy(to, from, (size_t)(count) * sizeof *(to))

static void point_at_copy(Battle *to, const Battle *from, BattleElement **link) {
    *link = *link ? to->elements + (*link - from->elements) : NULL;
}

static void point_at_copies(Battle *to, const Battle *from) {
    for (int i = 0; i < from->command_count; i++) {
        point_at_copy(to, from, &to->commands[i].general);
    }
    for (int i = 0; i < from->element_count; i++) {
        BattleElement *e = &to->elements[i];
        point_at_copy(to, from, &e->ahead);
        point_at_copy(to, from, &e->behind);
        point_at_copy(to, from, &e->hedgehog);
        point_at_copy(to, from, &e->defends);
        point_at_copy(to, from, &e->defender);
        point_at_copy(to, from, &e->target);
        point_at_copy(to, from, &e->opponent);
        for (int flank = 0; flank < 2; flank++) {
            point_at_copy(to, from, &e->beside[flank]);
        }
        for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
            point_at_copy(to, from, &e->attackers[edge]);
        }
    }
}

// The links still lead to the elements that they led to before.
static void copy_state(Battle *to, const Battle *from) {
    COPY(to->elements, from->elements, from->element_count);
    COPY(to->commands, from->commands, from->command_count);
    COPY(to->armies, from->armies, from->army_count);
    COPY(to->players, from->players, from->army_count);
    COPY(to->on_table, from->on_table, BATTLE_SETS * from->strips.words);
    strips_copy(&to->strips, &from->strips);
    to->ground = from->ground;
    to->surface = from->surface;
    to->element_count = from->element_count;
    to->command_count = from->command_count;
    to->army_count = from->army_count;
    to->in_ambush = from->in_ambush;
    to->bound = from->bound;
    to->side = from->side;
    to->trial = from->trial;
    to->contacts = from->contacts;
    to->history = from->history;
}

void battle_copy(Battle *to, const Battle *from) {
    copy_state(to, from);
    point_at_copies(to, from);
}

void battle_save(const Battle *battle, Snapshot snapshot) {
    copy_state(snapshot.state, battle);
}

void battle_restore(Battle *battle, Snapshot snapshot) {
    copy_state(battle, snapshot.state);
}

void battle_redraw_dice(Battle *battle, uint64_t luck) {
    battle->trial = (TrialId){luck, 0, 0};
    for (int i = 0; i < battle->army_count; i++) {
        battle->players[i].pips = battle_dice(battle, DICE_PIPS, i);
        battle->players[i].choice_dice = battle_dice(battle, DICE_CHOICES, i);
    }
}

// What is hidden leaves the table without being lost. Its command's strength is in the enemy's
// list, which is no secret.
void view_copy(const BattleView *view, Battle *copy, uint64_t luck) {
    battle_copy(copy, view->battle);
    battle_redraw_dice(copy, luck);
    copy->history = 0;
    for (BattleElement *element = copy->elements; element < copy->elements + copy->element_count;
         element++) {
        if (element->presence == IN_AMBUSH && !set_has(view->friends, element->index)) {
            element_lift(copy, element);
            element->presence = LOST;
            element_enrol(copy, element);
            copy->in_ambush--;
        }
    }
}
