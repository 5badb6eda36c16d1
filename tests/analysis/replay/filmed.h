// Battles fought for a replay, with the engine's own state kept to check it against.
#pragma once

#include "analysis/replay/replay.h"
#include "sim/base/arena.h"
#include "sim/battle/battle.h"

typedef struct {
    Watcher witness; // first, so that it leads back to the rest
    Arena *arena;
    Replay *replay;
    GArray *events; // of Seen
    // As they were at the last event. Their pointers lead nowhere.
    GArray *elements, *commands, *armies;
} Filmed;

typedef struct {
    EventKind kind;
    int pips;               // that an order cost
    int dice[2], totals[2]; // of a combat
    int fighters[2];
    Loss loss;
} Seen;

// Between two shipped armies. `title`, unless NULL, names both armies and all their commands.
Filmed *filmed_battle(const char *a, const char *b, uint64_t trial, const char *title);

// So many copies of a few lists enter a bare table by turns, and some change sides.
Filmed *filmed_crowd(int armies, int bounds);

void filmed_free(Filmed *filmed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Filmed, filmed_free)

// With `text` as its title, subtitle and ending.
const char *filmed_page(const Filmed *filmed, const char *text);
