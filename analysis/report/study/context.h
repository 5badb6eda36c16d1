// What all the parts of a study share while it runs: its rule sets, its trials, and its experiment.
#pragma once

#include "analysis/methods/experiment.h"
#include "sim/load/rules/load.h"

typedef struct {
    RuleChoice choice;
    const Rules *rules;
} RuleSet;

typedef struct {
    Arena *arena;
    const Node *variants;  // or NULL
    const char *folder;    // of the study, where its rule files are looked for
    const char *published; // the folder that its report is written to
    const char *encoding;  // of the army lists that it names, or NULL
    GPtrArray *mistakes;   // in those lists, in words
    GPtrArray *notes;      // on what of them takes no part
    const RuleSet *tested;
    const Rules *base; // beneath those: the rules that a book corrects, with the book
    int rulebooks;     // how many plausible ones are drawn
    double off_by_one; // the chance that a recalled number is
    GPtrArray *rule_sets;
    GHashTable *named; // the rule sets but `tested` by their choices, each NULL until it is loaded
    uint64_t usual_trials; // the study's own number, which the experiment's may replace
    double share;          // of the tables, battles and rumbles asked for, how many this run plays
    Experiment *experiment;
    size_t cells_counted, comparisons_planned;
    GPtrArray *plays;  // those that it has any scenario of
    GHashTable *known; // what sharing.h has made, by description
    GPtrArray *shared; // the comparisons among that, and
    GPtrArray *booked; // those of them that are played before any block is run
    GPtrArray *widths; // of the intervals that its battle blocks have given
    bool resizes;      // a block looks for the sizes at which armies are even
} StudyContext;

// Loads the rules under test. The choice must outlive the context.
bool context_load(StudyContext *context, const RuleChoice *tested, GError **error);

// The rule set `name`, or else the rules under test, with an array of Change. Readings and
// editions under test hold for every rule set, since they are versions of the base rules.
const RuleSet *context_rules(StudyContext *context, const char *name, Place place,
                             const GArray *changes, GError **error);

// Counts the same rule set without loading it, so that too many are refused before they fill
// memory.
bool context_count_rules(StudyContext *context, const char *name, const GArray *changes,
                         GError **error);

// The trials of duels or lines for a part of the study that asks for `asked`, scaled as the whole
// run is.
uint64_t context_trials(const StudyContext *context, uint64_t asked);

// The same for tables, battles or rumbles, in whole rounds.
uint64_t context_games(const StudyContext *context, const Play *play, uint64_t asked);

static inline bool context_has(const StudyContext *context, const Play *play) {
    return g_ptr_array_find(context->plays, play, NULL);
}

void context_note_play(StudyContext *context, const Play *play);

// Refuses a study that has come to too many match-ups.
bool context_check_size(const StudyContext *context, size_t match_ups, Place place, GError **error);
