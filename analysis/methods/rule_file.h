// Writes changed rules as a rule file that --rules takes.
#pragma once

#include "sim/base/arena.h"
#include "sim/rules/choice.h"

// The rules of `choice` with the changes, marked as house rules; "" if they cannot be loaded.
// `made` says how the changes were found, as "tuned".
const char *changed_rule_file(Arena *arena, const RuleChoice *choice, const Change *changes,
                              int count, const char *made);
