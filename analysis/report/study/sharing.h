// A study's scenarios and comparisons. Tables, battles and rumbles are slow, so blocks that ask for
// the same ones share them, and they last as long as the study. Duels and lines are too many to
// keep, and belong to the arena that is given.
#pragma once

#include "analysis/report/study/context.h"
#include "sim/run/preparation.h"

// Files are looked for beside the study. Mistakes in army lists are noted for the report. An
// error that names no place in the study is given `place`.
const Scenario *context_scenario(StudyContext *context, Arena *arena, const Rules *rules,
                                 Setup setup, Place place, GError **error);

// The same for an array of Preparation, on all threads. Unless they are `shared`, no other block
// will ask for them, and they belong to the arena whatever their play.
bool context_scenarios(StudyContext *context, Arena *arena, GArray *preparations, bool shared,
                       Place place, GError **error);

// `wanted` has its scenarios, seed, salt and trials. It may have been played already.
Comparison *context_comparison(StudyContext *context, Arena *arena, Comparison wanted,
                               bool with_figures, GError **error);

// The same on the study's seed, to be played with all others that are booked before any block is
// run. Those with a scenario in common then play it once between them.
Comparison *context_book(StudyContext *context, const Scenario *before, const Scenario *after,
                         uint64_t salt, uint64_t trials, GError **error);

// Loads rules that last as long as the study. Rules that are alike are the same object. NULL if
// they cannot be loaded.
const Rules *context_keep_rules(StudyContext *context, const RuleChoice *choice);
