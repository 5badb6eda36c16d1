// A tournament's results, as text, JSON, CSV and a chart.
#pragma once

#include "cli/show/battles/battle.h"

void standings_print(const Campaign *campaign, const Standings *standings);

// Adds `armies` and `pairings` to an object and, unless it is a DIFFERENCE, `cycles`. Each army and
// pairing has the campaign's measure too, if it is `measured`.
void standings_json(const Campaign *campaign, const Standings *standings, Stage stage,
                    bool measured, json_t *json);

Table *standings_table(const Campaign *campaign, const Standings *standings);
Chart standings_chart(const Campaign *campaign, const Standings *standings);
