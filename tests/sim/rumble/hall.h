// Rumbles for tests.
#pragma once

#include "sim/rumble/rumble.h"

typedef struct {
    Rules *rules;
    GPtrArray *armies;
    RumbleOptions options;
    Rumble *rumble; // NULL if it is refused
    char *refusal;
    Ring *ring;
} Hall;

// `options` are as for given_rules. `list` is the text of the one army in the hat, or NULL for all
// that ship. `way` is everyone's, or WAY_COUNT for an even mix.
Hall *hall_new(const char *options, int players, const char *list, Way way);
void hall_free(Hall *hall);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hall, hall_free)

RumbleEnding hall_play(const Hall *hall, uint64_t trial, Watcher *watcher);

// 60 AP, with the general free.
#define BLADES "General Reg Bd(O)\n9 Reg Bd(O)\n"
