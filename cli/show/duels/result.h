// One match-up's result, as text, JSON and CSV.
#pragma once

#include "analysis/matchup/matchup.h"
#include "analysis/matchup/pool.h"
#include "cli/frame/print.h"

// "Kn(O) against Bw(S):2", and then the rules and the start.
void matchup_print(Arena *arena, const Matchup *matchup);

// Adds the sides and the start to an object.
void matchup_json(Arena *arena, const Matchup *matchup, json_t *json);

void result_print(const Request *request, const Result *result);

// Adds `outcomes` to an object and, for a play of many bounds, `length` and `ap_lost`.
void result_json(Play play, const Result *result, json_t *json);

Table *result_table(Play play, const Result *result);

// "Kn(O) against Bw(S):2".
const char *matchup_title(Arena *arena, const Matchup *matchup);

// Each outcome's share, with a series for each stage from `first` to AFTER. It has no title yet.
Chart outcomes_chart(Arena *arena, Play play, const Pool *pool, Stage first);
Chart result_chart(Arena *arena, const Matchup *matchup, const Result *result);
