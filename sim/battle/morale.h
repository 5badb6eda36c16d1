// Losses, and what they and the PIP dice do to commands and armies.
#pragma once

#include "sim/battle/battle.h"

// `enemy` may be NULL.
void element_lose(Battle *battle, BattleElement *element, Loss loss, const BattleElement *enemy);

// For the command of that index: an ally's reliability, and the test for a lost general.
void morale_on_pips(Battle *battle, int index);

// An unreliable ally joins in.
void command_commit(Battle *battle, int command);
