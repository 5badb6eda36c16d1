// Pacts between neighbours, to take the same bound for some sets.
#pragma once

#include "sim/rumble/players.h"

// Ends those that have run out, and makes new ones.
void renew_pacts(Diplomacy *diplomacy);

// Whether he would like to turn on that partner.
bool is_tempted(const Diplomacy *diplomacy, int player, int partner);

void end_pact(Diplomacy *diplomacy, int player, PactNews news);
