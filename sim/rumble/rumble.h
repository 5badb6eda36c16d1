// The Royal Rumble: armies enter one by one, change sides, and fight until one alone stands.
#pragma once

#include "sim/rumble/gate.h"
#include "sim/rumble/players.h"

typedef struct {
    int players;
    const Army *const *armies; // those in the hat
    int army_count;
    int mix[WAY_COUNT]; // each player draws his way of playing by these weights; not all are 0
    Style style;        // of every commander
    Evaluation evaluation;
    int minutes_of_play; // after which time is called; 0 for the game as it is written
} RumbleOptions;

// All that does not depend on the dice. Threads may share it. The rules and armies must outlive it.
typedef struct Rumble Rumble;

// Too few or too many players, an army that may not play or cannot enter, and too little time for
// everyone to enter, are bad input.
Rumble *rumble_new(const Rules *rules, const RumbleOptions *options, GError **error);
void rumble_free(Rumble *rumble);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rumble, rumble_free)

const RumbleRules *rumble_numbers(const Rumble *rumble);
const Ground *rumble_ground(const Rumble *rumble);

// When time is to be called, the last to enter must have at least so many sets.
enum { LEAST_SETS_FOR_THE_LAST = 5 };

// The sets after which time is called, or 0 if it never is. Allies move at once, so a set takes
// twice the minutes that one player does.
int rumble_sets(const Rumble *rumble);

// The sets that are played before that place in the order, from 0, is due on.
int rumble_set_due(const Rumble *rumble, int place);

// The troops that an army fields from that place, as an array of Element.
const GArray *rumble_troops(const Rumble *rumble, int army, int place);

// The slips in the hat, which holds each army equally often.
int rumble_slips(const Rumble *rumble);

// For TrialId. It comes from the number of players and the troops in the hat.
uint64_t rumble_key(const Rumble *rumble);

// The state in which one thread plays rumbles. Reuse it for speed; no result depends on earlier
// rumbles.
typedef struct RumbleState RumbleState;

RumbleState *rumble_state_new(const Rumble *rumble);
void rumble_state_free(RumbleState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RumbleState, rumble_state_free)

// One place in the order of entry. Bounds are counted from the start of the rumble.
typedef struct {
    int army; // an index into the options'
    Way way;
    int half_ap;           // after any handicap
    int gate;              // NO_GATE if he never found room
    int battle_army;       // his index in the Battle, or NOBODY
    int entered;           // the bounds played before he came on
    int out;               // the bound in which he was demoralised, or 0
    int turns;             // the bounds in which he moved
    int half_ap_destroyed; // by his troops; counted only if time is to be called
} Seat;

typedef struct {
    int winner; // a place in the order, from 0; NOBODY if it was drawn or unresolved
    bool drawn; // nobody was left standing, and points did not decide
    bool on_points;
    int bounds;
    int busy_bounds; // in which anyone moved
    int turns;       // of all players together
    int changes_of_side;
    int double_moves; // changes from the second bound to the first
    int pacts_made, pacts_broken;
    int quiet_sets;   // in which everyone picked the same bound
    int waits;        // sets that a player waited for room
    uint64_t history; // the same for two rumbles only if they went alike
    Seat seats[MOST_PLAYERS];
} RumbleEnding;

// Any of these may be NULL. Players are named to `pact` by their places in the order.
typedef struct {
    Watcher *watcher;
    BattleCounts *counts;
    void (*pact)(void *context, PactNews news, int player, int other);
    void *context;
} Observers;

// Our addition to the game. Of the armies that are not demoralised, or of all if none is left, the
// one that has destroyed most AP wins. A tie goes to the earlier to enter.
int winner_on_points(const Seat *seats, int players);

// Plays one rumble, and allocates nothing. The seats' armies and ways are set before anything is
// told to an observer.
void rumble_play(RumbleState *state, TrialId trial, const Observers *observers,
                 RumbleEnding *ending);
