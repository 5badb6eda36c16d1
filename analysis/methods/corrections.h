// Finds corrections to the base rules that reach only one side of a comparison.
#pragma once

#include "analysis/render/document.h"
#include "sim/rules/rules.h"

// A message on the first entry that a user's file changes in `rules` and not in `other`, without
// saying that it is a house rule; or NULL.
const char *one_sided_correction(Arena *arena, const Rules *rules, const Rules *other);

// If they differ, the effect of such an entry would pass for that of the numbered rules.
bool same_numbered_rules(const Rules *rules, const Rules *other);

// Notes such an entry in either, if the two also differ in their numbered rules. A command that
// names both sets beside their figures need not refuse it.
void document_note_corrections(Document *document, const Rules *a, const Rules *b);
