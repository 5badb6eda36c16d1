// Keeps the record of a battle: its watchers, its history and its counts.
#pragma once

#include "sim/battle/battle.h"

static inline void tell(Battle *battle, Event event) {
    for (Watcher *watcher = battle->watcher; watcher; watcher = watcher->next) {
        watcher->see(watcher, battle, &event);
    }
}

static inline void history_add(Battle *battle, int32_t a, int32_t b) {
    battle->history = dice_mix(battle->history ^ point_bits((Point){a, b}));
}

// Counts the numbered rule, if any, that set the entry.
static inline void rule_arose(Battle *battle, const Entry *entry) {
    if (battle->counts && entry && entry->origin.rule_number < RULE_NUMBERS) {
        battle->counts->arose[entry->origin.rule_number]++;
    }
}
