// What readers call armies. Data keeps their labels, which are the names that users type.
#pragma once

#include "sim/run/play.h"

// A name for each army, all different and NULL-ended: "Normans" for "Normans at Hastings, 1066", or
// "English with siege train". Armies that would be alike have their whole titles, or else their
// labels. So has an army that is NULL.
const char *const *army_names(Arena *arena, const Army *const *armies, const char *const *labels,
                              int count);

// The name of one of a scenario's armies, among the others.
const char *scenario_army_name(Arena *arena, const Scenario *scenario, int army);
