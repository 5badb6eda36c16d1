// A book: the corrections and confirmations that a user has made from the rulebook.
#pragma once

#include "sim/base/arena.h"
#include "sim/load/yaml.h"
#include "sim/rules/rules.h"

// Reads one for a RuleChoice. `beside` is the folder in which to look, or NULL for the working one.
const YamlFile *book_read(Arena *arena, const char *name, const char *beside, GError **error);

// Marks the readings that the rules' book names, and switches on those that it agrees with.
bool book_switch_readings(Rules *rules, GError **error);

// Merges those readings and then its own entries into the base rules, and marks what it confirms.
// Given a catalogue, it also marks the readings that this settles, and the rules that repeat it.
bool book_merge(const Rules *rules, const Catalogue *catalogue, Entry *root, GError **error);
