// The commanders that ship. They play through a BattleView, and keep no memory between bounds.
#pragma once

#include "sim/battle/view.h"

typedef enum { STYLE_BALANCED, STYLE_AGGRESSIVE, STYLE_CAUTIOUS, STYLE_RANDOM, STYLE_COUNT } Style;

extern const char *const STYLE_WORDS[];

// For battles of at most so many elements in all. One commander may play several, on one thread.
Commander *commander_new(const BattleRules *rules, Style style, int most_elements);
void commander_free(Commander *commander);
