// What a `decision` block holds as its plan.
#pragma once

#include "analysis/methods/decision/decision.h"
#include "analysis/report/frame/answers.h"
#include "analysis/results/results.h"

// The same decision in another report, as that report's data has it.
typedef struct {
    const char *report; // its name, or NULL if the block names none
    bool found;         // it is there, in full and under these rules
    const char *commander;
    unsigned contenders; // a bit for each of our values that it could not rule out
} Repeat;

typedef struct {
    Decision decision;
    const char *purpose; // "to make up for the halved ranges"
    const char *who;     // A's troops: "knights facing bows"
    Repeat repeat;
    Watched replay;
    const char *replay_words;
    Answer answer;
    Recommendation recommendation;
    Chart chart;
} DecisionBlock;

// Looks in the folder that the study is published to.
void repeat_find(StudyContext *context, const Decision *decision, Repeat *repeat);

// Finds a battle in which the recommended value often comes into play.
bool decision_watch(StudyContext *context, DecisionBlock *block, GError **error);

// "Normans and French against English, on steppe and hills terrain".
const char *battles_words(Arena *arena, const Grid *grid);

// "balanced", or "novice against expert".
const char *decision_commanders(Arena *arena, const Decision *decision);

// "Change +3 to +4", or "Keep +3".
const char *ruling_verdict(Arena *arena, const Decision *decision, const Ruling *ruling);

// Fills in the answer, and the words of the recommendation. `sureness` may be NULL.
void decision_explain(Arena *arena, const Sureness *sureness, DecisionBlock *block);

json_t *decision_json(Arena *arena, const DecisionBlock *block, const Sureness *sureness);
Table *decision_data(Arena *arena, const Decision *decision);

bool decision_write(Page *page, const Block *block, GError **error);
