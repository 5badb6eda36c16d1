// Chooses the table, the interval between entries, the handicap and the armies for a rumble in
// which time is called. It plays on dice of its own, so that the run's seed can confirm its choice.
#pragma once

#include "analysis/methods/experiment.h"
#include "sim/rules/choice.h"
#include "sim/run/plays/rumble.h"

// A plan should give a winner in at least this share of rumbles.
#define LEAST_DECIDED 0.9

typedef struct {
    const RuleChoice *choice;
    const Scenario *untimed; // with all the armies to choose from
    Setup setup;             // the same, with the time
    uint64_t trials;         // that will confirm the choice; the search plays in proportion
    GArray *candidates;      // those that are still in the running, the best first
    GArray *armies;          // those that are still in the running
    GPtrArray *played;       // every Comparison is added to this list as it is made
    guint plans;             // how many have been tried
    uint64_t rumbles;        // played so far
    const Scenario *chosen;  // once it has run
} RumbleSearch;

// `untimed` is the rumble as it would be played without a time limit, under the rules of `choice`.
// A number that the choice sets is kept as it is. Fails if no plan can be played in the time, or if
// the trials are too many.
RumbleSearch *rumble_search_new(Experiment *experiment, const RuleChoice *choice,
                                const Scenario *untimed, int minutes, uint64_t trials,
                                GPtrArray *played, GError **error);

// Runs a list of RumbleSearch side by side. False once the experiment has stopped.
bool rumble_searches_run(Experiment *experiment, const GPtrArray *searches);

// The rumbles that ended before time was called, BEFORE or AFTER.
uint64_t rumbles_finished(const Scenario *scenario, const Tally *tally, Stage stage);

// What the search minimises, from the rumbles of one plan. Lower is better.
double rumble_plan_loss(const Scenario *scenario, const Tally *tally);
