// The battle engine: any number of armies on two sides. It alone decides what is legal.
#pragma once

#include "sim/battle/event.h"
#include "sim/battle/view.h"
#include "sim/combat/assessments.h"
#include "sim/deployment/layout.h"

enum { MOST_IN_BATTLE = 4096, BATTLE_SETS = 7 };

// The most that a battle will hold.
typedef struct {
    int32_t table_size;
    int armies, commands, elements;
} BattleRoom;

typedef struct {
    Commander *commander;
    Dice pips, choice_dice; // the second are drawn afresh for each bound
    int entered;            // the bounds begun before it did
} Player;

// Others may read all of this, but only sim/battle changes it.
typedef struct Battle {
    const BattleRules *rules;
    const Ground *ground;
    const Surface *surface;
    Surface *own_surface; // a copy reads that of the original instead
    BattleRoom room;

    BattleElement *elements;
    BattleCommand *commands;
    BattleArmy *armies;
    Player *players; // by army
    int element_count, command_count, army_count;

    Strips strips;
    // By side: its elements on the table, the enemies that it knows of, and those two together.
    ElementSet *friends[2], *enemies[2], *known[2];
    ElementSet *on_table; // all BATTLE_SETS of them lie in one block, from this one
    int in_ambush;

    int bound;     // how many have begun
    int side;      // whose it is
    TrialId trial; // every die that is still to be rolled follows from it
    uint32_t contacts;
    uint64_t history; // a hash of all that has happened

    Watcher *watcher;         // or NULL
    BattleCounts *counts;     // or NULL
    Assessments *assessments; // or NULL; it is used if nobody wants a combat's reasons
    GArray *reasons[2];
    BattleElement **queue, **aims; // room for an item for each element
    int64_t *keys;
} Battle;

// Nothing is allocated after this, however many battles are fought in it.
Battle *battle_new(const BattleRules *rules, BattleRoom room);
void battle_free(Battle *battle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Battle, battle_free)

// Clears the table. The ground must last as long as the battle does.
void battle_begin(Battle *battle, const Ground *ground, TrialId trial, Watcher *watcher,
                  BattleCounts *counts);

// Puts an army on the table, at the start or between bounds, and returns its index. The bases must
// be clear of all others. `force->turns` is not read.
int battle_enter(Battle *battle, const Force *force, int side, Commander *commander);

// Between bounds, and only while the army is in contact with no enemy.
void battle_change_side(Battle *battle, int army);

// Plays one bound. The side's armies move in the order in which they entered.
void battle_bound(Battle *battle, int side);

// The parts of a bound, in order.
void bound_open(Battle *battle, int side);
void bound_roll_pips(Battle *battle, int army);
Refusal bound_order(Battle *battle, int army, const Order *order);
void bound_move_unordered(Battle *battle, int army); // the impetuous and the demoralised
void bound_turn_to_face(Battle *battle);
void bound_shoot(Battle *battle);
void bound_fight(Battle *battle);
void bound_check_morale(Battle *battle);
void bound_resolve(Battle *battle); // those last three

// Makes `to` the same battle, with the same dice to come. It must have been made with the same
// rules and room. It keeps its own watcher and counts, and shares the ground.
void battle_copy(Battle *to, const Battle *from);

// One battle at one moment. Only that battle can return to it, which is much quicker than a copy.
typedef struct {
    Battle *state; // its links lead into the battle that was saved, so it cannot be played
} Snapshot;

Snapshot snapshot_new(const Battle *battle);
void snapshot_free(Snapshot snapshot);
void battle_save(const Battle *battle, Snapshot snapshot);
void battle_restore(Battle *battle, Snapshot snapshot);

// From here on, all its dice follow from `luck`.
void battle_redraw_dice(Battle *battle, uint64_t luck);

static inline const BattleElement *order_member(const Battle *battle, const Order *order,
                                                int index) {
    return &battle->elements[order->members[index]];
}

// Dice for one purpose of one army or element. Each has its own, so that when two battles on the
// same trial diverge, the same troops go on meeting the same luck.
static inline Dice battle_dice(const Battle *battle, DicePurpose purpose, uint64_t whose) {
    TrialId own = battle->trial;
    own.key = dice_mix(own.key + whose);
    return dice_for(own, purpose);
}

BattleView battle_view(Battle *battle, int army);

// Whether a broken army would still stand if it had lost no Bg.
bool broke_by_baggage(const Battle *battle, int army);
