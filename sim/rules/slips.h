// Finds what is allowed in a user's rule files, but is probably a slip.
#pragma once

#include "sim/rules/choice.h"
#include "sim/rules/rules.h"

// A sentence for each. `rules` were loaded from `choice`.
GPtrArray *rules_slips(const RuleChoice *choice, const Rules *rules);
