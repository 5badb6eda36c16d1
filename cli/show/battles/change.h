// A battle or a tournament, before and after a change: the campaign's variants 0 and 1.
#pragma once

#include "cli/show/battles/standings.h"

void battle_change_print(const Campaign *campaign);

// Adds `before`, `after` and `difference` to an object.
void battle_change_json(const Campaign *campaign, json_t *json);

// Adds to an object the results of a variant, at AFTER or as a DIFFERENCE from the baseline.
void battle_stage_json(const Campaign *campaign, guint variant, Stage stage, json_t *json);

Table *battle_change_table(const Campaign *campaign);
Chart battle_change_chart(const Campaign *campaign);
