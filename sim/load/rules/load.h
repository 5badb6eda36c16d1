// Loads a rule set, with the user's changes to it.
#pragma once

#include "sim/base/arena.h"
#include "sim/rules/choice.h"
#include "sim/rules/rules.h"

// The order is: the first file; the book; the other base files; readings and editions; each later
// file's patches, then its own entries; the choice's patches; the choice's values.
Rules *rules_load(const RuleChoice *choice, GError **error);

// The same, for an arena to own.
static inline const Rules *arena_rules(Arena *arena, const RuleChoice *choice, GError **error) {
    return arena_own(arena, rules_load(choice, error), (GDestroyNotify)rules_free);
}
