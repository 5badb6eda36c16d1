// A set-up read under a rule set: checked, and ready to be made into a game.
#pragma once

#include "analysis/matchup/setup.h"

typedef struct {
    const Rules *rules;
    Play play;
    Setup setup;
    Duel duel; // a shot's gap is in paces; a line has only its going, gap and bounds here
} Matchup;

bool matchup_read(const Rules *rules, const Setup *setup, Matchup *matchup, GError **error);

// The lines of a PLAY_LINE, made equal. `fit` is NULL, or is told how.
Clash matchup_clash(const Matchup *matchup, Fit *fit);

Game *matchup_game(const Matchup *matchup);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

// A side's one spelling. Drill is written only where it can matter.
char *matchup_side(const Matchup *matchup, int side);

double matchup_ap(const Matchup *matchup, int side);

// Names the two front troops, whatever their depths and flags.
char *matchup_troops(const Matchup *matchup);

enum { GAP_STEP = 10 };

// How far apart two sides start, so that every rule set meets the same gaps.
typedef struct {
    int range, move; // the longest of either side, and A's longest
} Reach;

static inline int reach_first_gap(Reach reach) {
    return reach.range + GAP_STEP;
}

static inline int reach_gaps(Reach reach) {
    return MAX(1, (reach.move + GAP_STEP - 1) / GAP_STEP);
}

// Raises the reach to this match-up's.
void matchup_reach(const Matchup *matchup, Reach *reach);

// Adds to a set the paths of the entries that can come into play in a duel.
void matchup_cite(const Matchup *matchup, GHashTable *paths);
