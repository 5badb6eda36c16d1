// The exact solver: pushes probability through a chain, bound by bound.
#pragma once

#include "sim/engine/result.h"

// Gives every tally of `result` its exact chances. The game must have a chain.
void exact_solve(const Game *game, Result *result);
