// The numbers of the Royal Rumble. Distances are lengths, and AP are in halves.
#pragma once

#include "sim/battle/rules.h"

enum { LEAST_PLAYERS = 2, MOST_PLAYERS = 20 };

typedef struct {
    int sets_between_entries, sets_after_last_entry, deepest, pact_sets;
    int handicap, least_half_ap, most_half_ap;
    int32_t table_size, bua;
    double minutes_a_player;
} RumbleRules;

bool rumble_rules_read(const Rules *rules, int players, RumbleRules *read, GError **error);

// The battle rules, with the Rumble's morale. Free them with g_free.
BattleRules *rumble_battle_rules(const Rules *rules, GError **error);
