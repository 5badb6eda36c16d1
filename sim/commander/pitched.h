// A pitched battle: two armies on a DBM24 table, fought until one breaks.
#pragma once

#include "sim/battle/battle.h"
#include "sim/commander/commander.h"
#include "sim/deployment/table.h"
#include "sim/run/kernel/game.h"

enum { MOST_BATTLE_BOUNDS = 1000 };

typedef struct {
    const Army *armies[2]; // A and B, as are all such pairs here
    Style styles[2];
    const char *policies[2];      // NULL for the commander's own
    const char *terrain, *beside; // as in TableOptions
    Evaluation evaluation;        // for commanders with a plan
    int bounds;                   // the limit, or 0 for the one that the rules give these armies
    const Army *const *listed;    // the lists from which the armies were resized, or NULL
} PitchedOptions;

// All that does not depend on the dice. Threads may share it. The rules and armies must outlive it.
typedef struct Pitched Pitched;

Pitched *pitched_new(const Rules *rules, const PitchedOptions *options, GError **error);
void pitched_free(Pitched *pitched);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pitched, pitched_free)

// For TrialId. It comes from the troops in the two lists, whichever is named first, and from
// nothing else. Resizing does not change it, so every budget and every cost meets the same dice.
uint64_t pitched_key(const Pitched *pitched);

// The name of the policy by which army A or B deploys.
const char *pitched_policy(const Pitched *pitched, int army);

int pitched_bounds(const Pitched *pitched); // no battle lasts longer

// The state in which one thread fights battles. Its commanders cache odds, so reuse it for speed;
// no result depends on the cache.
typedef struct Battlefield Battlefield;

Battlefield *battlefield_new(const Pitched *pitched);
void battlefield_free(Battlefield *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Battlefield, battlefield_free)

enum { A_WON, DRAWN, UNRESOLVED, B_WON };

extern const Outcomes PITCHED_OUTCOMES;

typedef struct {
    Ending ending;
    bool by_baggage;  // the loser would still have stood if it had lost no Bg
    uint64_t history; // the same for two battles only if they went alike, step for step
    int64_t luck;     // A's, as a Luck gives it
} PitchedEnding;

// Trials 2n and 2n + 1 have the same terrain and dice; A attacks in the first and B in the second.
static inline int pitched_attacker(uint64_t trial) {
    return (int)(trial % 2);
}

// Fights one battle, and allocates nothing. In the Battle, the armies and their sides are ATTACKER
// and DEFENDER. `watcher` and `counts` may be NULL. A table that cannot be laid is replaced by
// another; if several cannot, the last LayoutResult is returned and nothing is fought.
LayoutResult pitched_fight(Battlefield *field, TrialId trial, Watcher *watcher,
                           BattleCounts *counts, PitchedEnding *ending);
