// Patches: named changes to a rule set that can be switched on and off.
#pragma once

#include "sim/rules/rules.h"

// NULL if there is none of that name.
Patch *patch_find(const Rules *rules, const char *name);

// The error suggests the nearest name.
Patch *patch_named(const Rules *rules, const char *name, GError **error);

// Whether all that it sets is in the section `battle`, which no duel or line reads.
bool patch_is_of_battles(const Patch *patch);

// Readings and editions are other versions of the base rules, and apply before any other patch.
static inline bool patch_is_of_base(const Patch *patch) {
    return patch->kind == PATCH_READING || patch->kind == PATCH_EDITION;
}
