// What the steps of playing a rumble share.
#pragma once

#include "sim/rumble/plan.h"

struct Ring {
    // First, so that its calls can find the ring. Its players are the battle's armies.
    Diplomacy diplomacy;
    const Rumble *rumble;
    Battle *battle;
    Commander *commander;
    Element *elements; // of the army that is entering
    int *hat;
    Brief briefs[MOST_PLAYERS];
    int places[MOST_PLAYERS]; // by army of the battle
    TrialId trial;
    Dice gates[MOST_PLAYERS];
    const Onlookers *onlookers;
    RumbleEnding *ending;
};

// Brings on those who are due, has everyone choose his side, and briefs the commander.
void ring_open_set(Ring *ring);
