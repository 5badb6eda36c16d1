// A battle or a tournament, before and after a change: the campaign's variants 0 and 1.
#pragma once

#include "cli/frame/watching.h"
#include "cli/show/battles/standings.h"

// In the format that was asked for.
void battle_change_show(const Campaign *campaign, const Watched *watched);

// Adds to an object the results of a variant, at AFTER or as a DIFFERENCE from the baseline.
void battle_stage_json(const Campaign *campaign, guint variant, Stage stage, json_t *json);

Chart battle_change_chart(const Campaign *campaign);
