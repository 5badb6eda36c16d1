// What a form for duels needs, so that it can offer words in place of our notation.
#pragma once

#include "analysis/render/json.h"

// The troops, flags, stances and goings that the rules allow, and the numbers that have a wording.
json_t *choices_json(Arena *arena, const Rules *rules);

// A side taken apart into those choices.
json_t *side_json(Arena *arena, const Rules *rules, const Side *side);
