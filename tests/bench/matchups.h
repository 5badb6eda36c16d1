// The games that are measured, built from the shipped rules. Any error ends the benchmark.
#pragma once

#include "sim/load/rules/load.h"
#include "sim/run/kernel/game.h"

enum { FIGHT_BOUNDS = 12 };

Rules *matchup_rules(void);
// DBM with weaker spears, under which every game here goes differently.
Rules *matchup_other_rules(void);

// The three with a bar to meet.
typedef enum { MATCHUP_EXCHANGE, MATCHUP_FIGHT, MATCHUP_CHARGE, MATCHUPS } Matchup;

const char *matchup_name(Matchup matchup);
Game *matchup_game(const Rules *rules, Matchup matchup);

// Long fights under fire from many gaps, as a study has them. The array owns its games.
GPtrArray *matchup_study(const Rules *rules);
