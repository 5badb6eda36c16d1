// Who shoots at whom.
#pragma once

#include "sim/combat/reasons.h"

// Adds SHOOTING and SHOT_AT to two sides of which `in_range` says whether each has the other in
// range. False if neither shoots. `reasons` is NULL, or two arrays of Reason.
bool shooting_decide(const Rules *rules, Situation situations[2], const bool in_range[2],
                     GArray *const *reasons);
