// A set-up read under a rule set: checked, and ready to be made into a game.
#pragma once

#include "analysis/matchup/setup.h"

typedef struct {
    const Rules *rules;
    Play play;
    Duel duel; // a shot's gap is in paces
} Matchup;

bool matchup_read(const Rules *rules, const Setup *setup, Matchup *matchup, GError **error);

Game *matchup_game(const Matchup *matchup);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

// A side's one spelling. Drill is written only where it can matter.
char *matchup_side(const Matchup *matchup, int side);

double matchup_ap(const Matchup *matchup, int side);

// Names the two front troops, whatever their depths and flags.
char *matchup_troops(const Matchup *matchup);

// Raises `range` to the longest range of either side, and `move` to A's move.
void matchup_reach(const Matchup *matchup, int *range, int *move);

// Adds to a set the paths of the entries that can come into play.
void matchup_cite(const Matchup *matchup, GHashTable *paths);
