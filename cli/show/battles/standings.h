// A tournament's results, as text, JSON, CSV and a chart.
#pragma once

#include "cli/show/battles/battle.h"

// The armies' numbers, from the greatest value to the least.
int *armies_in_order(Arena *arena, const Estimate *values, int count);

void standings_print(const Campaign *campaign, const Standings *standings);

// Adds `armies` and `pairings` to an object and, unless it is a DIFFERENCE, `cycles`. Each army and
// pairing has the campaign's measure too, if it is `measured`.
void standings_json(const Campaign *campaign, const Standings *standings, Stage stage,
                    bool measured, json_t *json);

Table *standings_table(const Campaign *campaign, const Standings *standings);
Chart standings_chart(const Campaign *campaign, const Standings *standings);

// A's score against B, by their numbers. They must differ.
Figured standings_score(const Standings *standings, int a, int b);
