// What a command that plays has played, and the views that say how each play and each command is
// shown. All that is the same for every play is written once, in this folder.
#pragma once

#include "analysis/methods/experiment.h"
#include "analysis/methods/knob.h"
#include "analysis/render/quantity.h"
#include "analysis/request/request.h"

typedef enum { PLAYED_ALONE, COMPARED, SWEPT, METHOD_COUNT } Method;

// One set-up at one setting. A scenario from a saved run of format 1 has no rules. It has
// only its play, players and labels and, as `prepared`, the AP of two armies if that is known.
typedef struct {
    const Scenario *scenarios[2]; // BEFORE and AFTER
    GPtrArray *comparisons;       // one for each starting gap
    const Tally *tally;           // of all those
} Played;

// One trial, played again to be told or watched.
typedef struct {
    uint64_t number;
    bool with_page;
    // The play's view sets the rest.
    Observation observation;
    const char *words;  // how it ended, as sentences
    const Table *table; // more on it, or NULL
    json_t *json;       // belongs to the arena
    const char *page;   // its replay, if that was wanted and there was a game to show
} Watched;

typedef struct {
    Arena *arena;
    const Request *request; // with the trials of each set-up, or the most that any had
    const struct View *view;
    const Play *play;
    Method method;
    Measure measure;
    bool shows_measure; // beside the play's usual figures

    GArray *setups;       // that the command lists
    GPtrArray *labels[2]; // of the rows and columns that those make, if they do
    guint columns;        // of a survey of tables, which has no labels
    GArray *knobs;        // of a sweep
    size_t settings;      // 1, unless it is a sweep
    GPtrArray *variants;  // an array of scenarios for the rules in force, then one for each setting
    Played *played;       // [setting * the number of set-ups + set-up]
    const Watched *watched; // or NULL
    GPtrArray *notes;
    Experiment *experiment;
} Results;

static inline const Played *results_at(const Results *results, size_t setting) {
    return results->played + setting * results->setups->len;
}

// The stage that the results are about.
static inline Stage results_stage(const Results *results) {
    return results->method == PLAYED_ALONE ? AFTER : DIFFERENCE;
}

// Adds a note, unless it has been made already.
void results_note(Results *results, const char *note);

// What is particular to showing one kind of play, in commands and in studies. The scenarios that
// these are given have rules, but for `figures_json`.
typedef struct {
    // A side's name; and its name in full, with its cost. Both are NULL for a play without sides.
    const char *(*side)(Arena *arena, const Scenario *scenario, int side, bool in_full);
    double (*ap)(const Scenario *scenario, int side);
    // "Rules: dbm24; good going; from contact", and the same added to an object.
    const char *(*terms)(Arena *arena, const Scenario *scenario);
    void (*terms_json)(Arena *arena, const Scenario *scenario, json_t *json);
    // The sentences after "1,000 trials, seed 1."
    const char *(*closing)(Arena *arena, const Results *results);
    // The rest may be NULL. This adds to an object the figures that only this play has.
    void (*figures_json)(Arena *arena, const Played *played, Stage stage, json_t *json);
    // Adds to a list what a user should know of the scenario.
    void (*notes)(Arena *arena, const Scenario *scenario, GPtrArray *notes);
    // The page is made even if the trial then fails its audit.
    bool (*watch)(Arena *arena, const Comparison *comparison, Stage stage, Watched *watched,
                  GError **error);
    // Adds to the text what must follow the figures of these results.
    void (*append)(const Results *results, Document *document);
} PlayView;

// The figures of some of the set-ups at one setting, taken together, and what to call them.
typedef struct {
    const char *label;
    const char *sides[2]; // either may be NULL
    const Tally *tally;
} Row;

// The results in each format. Any that a view leaves NULL is written in the general way.
typedef struct {
    void (*text)(const Results *results, Document *document);
    void (*json)(const Results *results, json_t *json);
    Table *(*data)(const Results *results);
    Chart (*chart)(const Results *results);
} Writers;

// What is particular to one command that plays, whether alone or under compare or sweep.
typedef struct View {
    const char *name;
    const Play *play; // NULL if --play names it
    const PlayView *of_play;
    const Parameter *const *options; // that `list` reads, or NULL
    bool is_many;                    // it lists many set-ups
    bool lacks_sides;                // so no option may be for one side alone
    bool draws_its_own;              // picture for --svg, when it is played alone
    uint64_t trials;                 // 0 for the scenario's own number
    // Lists the set-ups from the command's words. NULL takes two words for A and B.
    bool (*list)(Results *results, char *const *words, Setup setup, GError **error);
    // The rest may be NULL too. `played` are the set-ups at one setting.
    void (*add_notes)(Results *results);
    const char *(*terms)(const Results *results, const Played *played, Stage stage);
    void (*stage_json)(const Results *results, const Played *played, Stage stage, json_t *json);
    GArray *(*rows)(Arena *arena, const Results *results, const Played *played);
    Writers writers[METHOD_COUNT];
} View;

// The general ways, by Method.
extern const Writers ALONE_WRITERS, COMPARED_WRITERS, SWEPT_WRITERS;

// Fills the document in one format. The tallies must have been pooled.
void results_write(const Results *results, Format format, Document *document);

Chart results_chart(const Results *results);
