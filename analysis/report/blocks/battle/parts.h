// What the blocks on whole battles share: their words for terms and rules.
#pragma once

#include "analysis/render/wording.h"
#include "analysis/report/blocks/battle/judge.h"
#include "analysis/report/frame/answers.h"
#include "analysis/results/parts.h"
#include "analysis/rulebook/words.h"

// "Balanced commanders; terrain: common; dbm24."
const char *say_terms(Arena *arena, const Terms *terms, bool with_commander);

// "rule 9", or in quotes what a patch without a number says.
const char *say_rule(Arena *arena, const Patch *patch);

// The name of a rule set with its changes in words: "dbm24, without rule 5".
const char *say_rules(Arena *arena, const Rules *rules);

// Notes an interval for the block `precision`. `what` must outlive the study.
void precision_note(StudyContext *context, const char *what, const char *unit, double low,
                    double high);

// Charts keep 0 and 100 for what is exact, which no figure from battles is.
ChartPoint battle_point(Estimate estimate, double scale);
