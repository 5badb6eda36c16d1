// Puts elements in the order in which they are to be dealt with.
#pragma once

#include "sim/battle/battle.h"

// The highest key comes first, and equal keys keep their order.
static inline void queue_add(Battle *battle, int *count, BattleElement *element, int64_t key) {
    int at = (*count)++;
    for (; at && battle->keys[at - 1] < key; at--) {
        battle->keys[at] = battle->keys[at - 1];
        battle->queue[at] = battle->queue[at - 1];
    }
    battle->keys[at] = key;
    battle->queue[at] = element;
}

// The side whose bound it is picks the order: army by army, each as its commander likes.
static inline void queue_by_choice(Battle *battle, int *count, BattleElement *element) {
    int64_t key = INT64_MIN;
    if (element->side == battle->side) {
        Commander *commander = battle->players[element->army].commander;
        BattleView view = battle_view(battle, element->army);
        key = commander->priority(commander, &view, element) - element->army * (INT64_C(1) << 33);
    }
    queue_add(battle, count, element, key);
}
