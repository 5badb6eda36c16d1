// Allocates a battle, and brings armies on to its table.
#include "sim/army/strength.h"
#include "sim/battle/ambush.h"
#include "sim/battle/links.h"
#include "sim/battle/tell.h"

#include <string.h>

// One side of a combat can cite no entry more than once for each margin.
static guint most_reasons(const Rules *rules) {
    g_autoptr(GPtrArray) entries = entry_leaves(rules->entries);
    return entries->len;
}

// All that a snapshot needs.
static Battle *state_new(const BattleRules *rules, BattleRoom room) {
    Battle *battle = g_new0(Battle, 1);
    *battle = (Battle){.rules = rules,
                       .room = room,
                       .elements = g_new0(BattleElement, room.elements),
                       .commands = g_new0(BattleCommand, room.commands),
                       .armies = g_new0(BattleArmy, room.armies),
                       .players = g_new0(Player, room.armies)};
    battle->strips = strips_make(battle->elements, room.elements, room.table_size);
    battle->on_table = g_new0(ElementSet, (size_t)BATTLE_SETS * battle->strips.words);
    return battle;
}

Battle *battle_new(const BattleRules *rules, BattleRoom room) {
    Battle *battle = state_new(rules, room);
    battle->own_surface = surface_new(room.table_size);
    battle->queue = g_new0(BattleElement *, room.elements);
    battle->aims = g_new0(BattleElement *, room.elements);
    battle->keys = g_new0(int64_t, MAX(room.elements, room.commands));
    int words = battle->strips.words;
    guint reasons = most_reasons(rules->base);
    for (ptrdiff_t side = 0; side < 2; side++) {
        battle->friends[side] = battle->on_table + (1 + side) * words;
        battle->enemies[side] = battle->on_table + (3 + side) * words;
        battle->known[side] = battle->on_table + (5 + side) * words;
        battle->reasons[side] = g_array_sized_new(FALSE, FALSE, sizeof(Reason), reasons);
    }
    return battle;
}

Snapshot snapshot_new(const Battle *battle) {
    return (Snapshot){state_new(battle->rules, battle->room)};
}

void snapshot_free(Snapshot snapshot) {
    battle_free(snapshot.state);
}

void battle_free(Battle *battle) {
    void *parts[] = {battle->own_surface, battle->elements, battle->commands,
                     battle->armies,      battle->players,  battle->on_table,
                     battle->queue,       battle->aims,     battle->keys};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_free(parts[i]);
    }
    strips_release(&battle->strips);
    g_clear_pointer(&battle->reasons[0], g_array_unref);
    g_clear_pointer(&battle->reasons[1], g_array_unref);
    g_free(battle);
}

void battle_begin(Battle *battle, const Ground *ground, TrialId trial, Watcher *watcher,
                  BattleCounts *counts) {
    strips_clear(&battle->strips);
    memset(battle->on_table, 0,
           (size_t)BATTLE_SETS * battle->strips.words * sizeof *battle->on_table);
    surface_draw(battle->own_surface, ground, battle->rules->base->goings);
    battle->surface = battle->own_surface;
    battle->ground = ground;
    battle->element_count = battle->command_count = battle->army_count = 0;
    battle->in_ambush = battle->bound = battle->side = 0;
    battle->trial = trial;
    battle->contacts = 0;
    battle->history = 0;
    battle->watcher = watcher;
    battle->counts = counts;
}

static int chief_command(const Force *force) {
    for (int i = 0; i < force->element_count; i++) {
        if (force->elements[i].general == GENERAL_IN_CHIEF) {
            return force->elements[i].command;
        }
    }
    return 0;
}

static void add_element(Battle *battle, const Element *from, int army_index) {
    const BattleRules *rules = battle->rules;
    BattleArmy *army = &battle->armies[army_index];
    BattleElement *element = &battle->elements[battle->element_count];
    const Kind *kind = kind_of(rules, from, false);
    bool baggage = from->command == CAMP_COMMAND;
    *element = (BattleElement){.presence = from->in_ambush ? IN_AMBUSH : IN_VIEW,
                               .kind = kind,
                               .other_kind = from->dismounts ? kind_of(rules, from, true) : NULL,
                               .index = battle->element_count++,
                               .army = army_index,
                               .command = baggage ? army->chief_command
                                                  : army->first_command + from->command,
                               .side = army->side,
                               .general = from->general,
                               .half_ap = from->half_ap,
                               .half_ee = baggage ? 0 : kind->half_ee,
                               .bows = from->bows,
                               .may_form_hedgehog = from->hedgehog,
                               .behind_works = from->behind_works};
    BattleCommand *command = &battle->commands[element->command];
    command->general = from->general && !command->general ? element : command->general;
    command->half_ee += element->half_ee;
    army->half_ee += element->half_ee;
    army->baggage += baggage;
    battle->in_ambush += from->in_ambush;
    element_enrol(battle, element);
    element_put(battle, element, from->base);
}

static void man_the_camp(Battle *battle, const BattleArmy *army) {
    for (int i = army->first_element; i < army->first_element + army->element_count; i++) {
        if (battle->elements[i].presence != LOST) {
            element_defend(battle, &battle->elements[i]);
        }
    }
}

int battle_enter(Battle *battle, const Force *force, int side, Commander *commander) {
    int index = battle->army_count++, commands = 1;
    for (int i = 0; i < force->element_count; i++) {
        commands = MAX(commands, force->elements[i].command + 1);
    }
    BattleArmy *army = &battle->armies[index];
    *army = (BattleArmy){.list = force->army,
                         side,
                         battle->element_count,
                         force->element_count,
                         battle->command_count,
                         commands,
                         battle->command_count + chief_command(force),
                         force->camp};
    battle->players[index] =
        (Player){commander, battle_dice(battle, DICE_PIPS, index), .entered = battle->bound};
    for (int i = 0; i < commands; i++) {
        battle->commands[battle->command_count++] = (BattleCommand){.army = index, .number = i};
    }
    battle->strips.words_used = (battle->element_count + force->element_count + 63) / 64;
    for (int i = 0; i < force->element_count; i++) {
        add_element(battle, &force->elements[i], index);
    }
    for (int i = army->first_command; i < battle->command_count; i++) {
        battle->commands[i].half_break = (int)half_ee_to_break(
            battle->commands[i].half_ee, battle->rules->base->command_breaks.value);
    }
    army->half_break = (int)half_ee_to_break(army->half_ee, battle->rules->army_breaks.value);
    man_the_camp(battle, army);
    tell(battle, (Event){.kind = EVENT_ENTERS, .army = index});
    ambush_look_everywhere(battle);
    return index;
}

void battle_change_side(Battle *battle, int army) {
    BattleArmy *own = &battle->armies[army];
    own->side = !own->side;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < own->element_count; i++) {
            BattleElement *element = &battle->elements[own->first_element + i];
            if (!pass && element->presence != LOST) {
                element_lift(battle, element);
            }
            element->side = own->side;
            element_enrol(battle, element);
            if (pass && element->presence != LOST) {
                element_put(battle, element, element->base);
            }
        }
    }
    man_the_camp(battle, own);
    tell(battle, (Event){.kind = EVENT_CHANGES_SIDE, .army = army});
    ambush_look_everywhere(battle);
}

BattleView battle_view(Battle *battle, int army) {
    const BattleArmy *own = &battle->armies[army];
    return (BattleView){.battle = battle,
                        .rules = battle->rules,
                        .ground = battle->ground,
                        .surface = battle->surface,
                        .strips = &battle->strips,
                        .friends = battle->friends[own->side],
                        .enemies = battle->enemies[own->side],
                        .everyone = battle->known[own->side],
                        .armies = battle->armies,
                        .commands = battle->commands,
                        .army = army,
                        .elements = battle->elements + own->first_element,
                        .element_count = own->element_count,
                        .bound = battle->bound - battle->players[army].entered,
                        .choice_dice = &battle->players[army].choice_dice};
}
