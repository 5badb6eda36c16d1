// The rumbles that a command plays, under one or more variants.
#pragma once

#include "analysis/rumbles/film.h"
#include "cli/frame/watching.h"

extern const Option OPTION_PLAYERS, OPTION_MIX, OPTION_MINUTES, OPTION_AFTER_MIX;

// Those that no other game takes.
#define RUMBLE_OPTIONS &OPTION_PLAYERS, &OPTION_MIX, &OPTION_MINUTES

typedef struct {
    const Arguments *arguments;
    Request request;
    Hat hat; // the baseline's
    Card *card;
    SeriesOptions options;
    Film *film; // of the trial that --number or --replay asked for, or NULL
    GPtrArray *notes;
} Rumbling;

// Reads the options, and the armies from the word numbered `first`, and sets up the baseline.
bool rumbling_open(const Arguments *arguments, guint first, Rumbling *rumbling, GError **error);

// Changes a hat by the two options, which mean the mix and the commander, where they were given.
bool rumbling_read_play(const Arguments *arguments, const Option *mix, const Option *commander,
                        Hat *hat, GError **error);

// Refuses a run too large to hold or to finish, with so many variants beside the baseline.
bool rumbling_check_size(const Rumbling *rumbling, double variants, GError **error);

// Plays that trial under a variant and writes its page, if either option was given.
bool rumbling_watch(Rumbling *rumbling, guint variant, GError **error);

bool rumbling_run(Rumbling *rumbling, GError **error);
