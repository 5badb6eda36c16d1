// One match-up before and after a change.
#pragma once

#include "cli/show/duels/matrix.h"

void comparison_print(Arena *arena, const Probe *probe, const Measure *measure);

// Adds `before`, `after` and `difference` to an object.
void comparison_json(Arena *arena, const Probe *probe, const Measure *measure, json_t *json);

Table *comparison_table(const Probe *probe, const Measure *measure);
Chart comparison_chart(Arena *arena, const Probe *probe);
