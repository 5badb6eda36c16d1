// A combat explained: each side's modifiers and outcomes, with the rule that gave them.
#pragma once

#include "analysis/render/document.h"
#include "sim/duel/bound.h"

#include <jansson.h>

void combat_write(const Lane *lane, const Bound *bound, Document *document);

// For each of "a" and "b": its bonus, and the rules that apply to it. Then the dice.
json_t *combat_json(Arena *arena, const Lane *lane, const Bound *bound);
