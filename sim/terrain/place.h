// Finds a legal place for one piece, at random.
#pragma once

#include "sim/dice/dice.h"
#include "sim/terrain/ground.h"
#include "sim/terrain/limits.h"

// Sets the piece's outline and centre, given its shape. False if a bounded search finds no room.
bool piece_place(const Ground *ground, const Limits *limits, Dice *dice, Piece *piece);

static inline int32_t dice_between(Dice *dice, int32_t least, int32_t most) {
    return most > least ? least + dice_roll(dice, (uint32_t)(most - least) + 1) - 1 : least;
}

// Every facing is as likely.
Facing dice_facing(Dice *dice);
