// Remembers what the combat routine made of recent combats, since rollouts fight the same few again
// and again. It serves one rule set on one thread, and no result depends on what it holds.
#pragma once

#include "sim/combat/combat.h"

typedef struct Assessments Assessments;

// Free it with g_free.
Assessments *assessments_new(const Rules *rules);

// As combat_assess, without reasons. It lasts until the next call.
const Assessment *assessments_get(Assessments *assessments, const Situation situations[2]);
