// The terms of a battle, in words.
#pragma once

#include "analysis/battles/series.h"

// "Rules: dbm24; terrain: hills; deployment: wary; commanders: balanced; at most 48 bounds".
const char *variant_words(Arena *arena, const Variant *variant);

// "balanced", or "cautious against balanced".
const char *variant_commanders(Arena *arena, const Variant *variant);

// "english against scots".
const char *variant_title(Arena *arena, const Variant *variant);
