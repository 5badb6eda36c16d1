// Lines for tests, and positions to try single steps on.
#pragma once

#include "sim/line/outcome.h"
#include "tests/support/given.h"

enum { A, B };

Line given_line(const Rules *rules, const char *text);
Clash given_clash(const Rules *rules, const char *a, const char *b, int gap);

typedef struct {
    Rules *rules;
    Field field;
    Front front;
} Stage;

// The start of the first trial, which is in A's bound. B is written from its own left, so its first
// file is in the highest lane. `options` choose the rules, as for given_rules.
Stage *stage_new(const char *a, const char *b, int gap, const char *options);
void stage_free(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

// Dice whose next roll is `face`.
Dice loaded_dice(int faces, int face);

// A side's moves, with that roll for PIPs.
void stage_move(Stage *stage, int side, int pips);
// Carries out a combat in one lane, with `fates` as in Odds. A recoil is 30p.
void stage_resolve(Stage *stage, int lane, int fates, const int pursuits[2]);
// The same with a fate for one side, and no pursuit.
void stage_suffer(Stage *stage, int side, int lane, Fate fate);
void stage_remove(Stage *stage, int side, int lane);

// How far forward a side's files are, from lane 0 up, as "0 -30 . 0" with a dot for an empty lane.
void expect_files(const Stage *stage, int side, const char *expected);
