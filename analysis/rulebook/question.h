// A doubt as a question for a player who has the rulebook. `base` is the base rules with the user's
// book and no numbered patch. Each string is plain text, and lasts as long as the arena.
#pragma once

#include "analysis/rulebook/doubt.h"
#include "sim/base/arena.h"

// Asks for the number if there is one. Yes means that a reading is right, or that a condition is as
// we have it; no means that the condition is `never`.
const char *doubt_question(Arena *arena, const Rules *base, Doubt doubt);

// "We assume 4.", "We assume so." or "We assume not."
const char *doubt_assumption(Arena *arena, const Rules *base, Doubt doubt);

// The answer that we assume: a number, "yes" or "no".
const char *doubt_assumed_answer(Doubt doubt);

// Where in the rulebook to look, as a sentence.
const char *doubt_hint(Arena *arena, Doubt doubt);

// A number of any rules, to follow "the": "bonus for a second rank of Pk".
const char *say_number_at(Arena *arena, const Rules *rules, const char *path);
