// The book, readings and editions make up the base rules, so they hold for any rule set compared
// with.
#pragma once

#include "sim/base/arena.h"
#include "sim/rules/choice.h"
#include "sim/rules/rules.h"

// A choice, for another to be under, that has those of these rules.
const RuleChoice *rules_base_patches(Arena *arena, const Rules *tested);
