// The book, readings and editions make up the base rules, so they hold for any rule set compared
// with.
#pragma once

#include "sim/base/arena.h"
#include "sim/rules/choice.h"
#include "sim/rules/rules.h"

// A choice, for another to be under, that has those of these rules.
const RuleChoice *rules_base_patches(Arena *arena, const Rules *tested);

// The entries that a book corrects, with the book of the rules under test and their likelihoods.
// `choice` made those rules, which stand in if their first file is not a whole rule set.
const Rules *rules_base(Arena *arena, const RuleChoice *choice, const Rules *tested);
