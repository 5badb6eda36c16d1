// What each rule does in whole battles: to each army, to a battle's length, and to what is killed.
// Every change is with the rule less without it, whichever of the two is in force.
#pragma once

#include "analysis/report/blocks/battle/judge.h"

#define IMPACT_KEYS "armies", "battles", "margin", "only", "where", "commander", TERMS_KEYS

typedef struct {
    uint64_t battles, altered, arose;
    // In its score against all that it meets. Pairings where the rule cannot arise count as 0.
    Estimate change, corrected;
    Shift shift;
} ArmyImpact;

typedef struct {
    int by, lost;    // types; `by` is -1 for any
    double rates[2]; // a battle, without the rule and with it
    Estimate change; // corrected
} KillImpact;

typedef struct {
    const Patch *patch;
    const Catalogue *catalogue;
    GArray *lists;            // with the packages that they take for this rule
    const char *const *names; // of those, for readers
    Effort effort;
    GArray *pairings;
    guint possible; // the pairings that there would be if it could arise in all

    ArmyImpact *armies;
    ArmyImpact all; // of which only the counts and the shift mean anything
    uint64_t overturned;
    double bounds; // without the rule
    Estimate length, length_corrected;
    GArray *kills; // of KillImpact, the largest change first
} RuleImpact;

typedef struct {
    Terms terms;
    GArray *lists;
    const char *const *names;
    double margin;
    GPtrArray *rules; // of RuleImpact
    int army_tests, kill_tests;
} Impacts;

static inline RuleImpact *impact_at(const Impacts *impacts, guint index) {
    return impacts->rules->pdata[index];
}

bool impacts_plan(StudyContext *context, const Node *map, Impacts *impacts, GError **error);

// Once the battles have been fought.
void impacts_find(StudyContext *context, Impacts *impacts);
