// Where an army comes on to the table.
#pragma once

#include "sim/battle/battle.h"
#include "sim/rumble/formation.h"

// Gates 0 to 3 are the edges, which a d6 numbers 1 to 4: y = 0, then on anticlockwise. Gate 4 + n
// is the corner at which edge n begins, so a 5 is gate 4 or 6, and a 6 is gate 5 or 7.
enum { EDGE_GATES = 4, GATES = 8, NO_GATE = -1 };

int gate_roll(Dice *dice);

typedef struct {
    int gate; // where it came on, which from a corner may be an edge; or NO_GATE
    const Formation *formation;
    Base block;
} Arrival;

// At that gate, or slid along an edge to the nearest room.
Arrival gate_try(const Battle *battle, const Formation formations[FORMATIONS], int gate);

// Rolls until it finds room, or has tried everywhere.
Arrival gate_find(const Battle *battle, const Formation formations[FORMATIONS], Dice *dice);

// Sets the elements where they stand, and returns how many there are.
int arrival_place(const Arrival *arrival, Element *elements);
