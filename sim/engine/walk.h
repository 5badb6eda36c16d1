// Plays trials through a chain, each on its own dice, to the very endings that `play` gives.
#pragma once

#include "sim/engine/game.h"

enum { WALK_MOST_TRIALS = 256 };

// Tables for one game, which must have a chain.
typedef struct Walk Walk;

Walk *walk_new(const Game *game);
void walk_free(Walk *walk);

// Sets endings[i] for the trial numbered first.number + i.
void walk_play(const Walk *walk, TrialId first, int trials, Ending *endings);
