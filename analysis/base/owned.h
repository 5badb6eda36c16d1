// Things that are made for an arena to own.
#pragma once

#include "analysis/base/arena.h"
#include "sim/rules/load.h"

// rules_load.
const Rules *arena_rules(Arena *arena, const RuleChoice *choice, GError **error);

// shipped_names.
GStrv arena_shipped(Arena *arena, const char *folder);

// A hash table with strings for keys.
GHashTable *arena_index(Arena *arena);
