// A kind of play: what can be set, what is measured, and how one trial is played. The kinds are
// listed in plays/plays.h.
#pragma once

#include "sim/rumble/rumble.h"
#include "sim/run/armies.h"
#include "sim/run/kernel/game.h"

#include <stddef.h>

struct Scenario;

// What a figure is counted in. A share is of the trials or of the seats that they had, and a
// fraction is the mean of something that is itself a part of a whole.
typedef enum { UNIT_NUMBER, UNIT_SHARE, UNIT_FRACTION, UNIT_PACES, UNIT_MINUTES } Unit;

// A figure that is measured in every trial. Its value is the sum of its amounts over the sum of its
// bases.
typedef struct {
    const char *key; // for --measure, and in JSON and CSV
    const char *label;
    Unit unit;
    size_t amount, base; // from FIELD; without a base, each trial has a base of 1
    double scale;        // of the amount; 0 stands for 1
    // The name of one of its items, or NULL if the scenario does not have it.
    const char *(*item_name)(Arena *arena, const struct Scenario *scenario, int item);
    // In place of an amount: a sum of outcomes, such as "a_won + b_won"; or the key of an array of
    // shares, for how far the furthest of them is from an equal share.
    const char *sum, *inequality_of;
    const char *swapped; // the key of the same figure for the other side, if it is of one side
    const char *json;    // where JSON has it, such as "length.mean", if not under its key
    int items;           // it is an array of so many figures, such as one for each player; or 0
    bool as_counted;     // it is a score from which luck is not to be taken
    bool is_extra;       // it is given only when it is asked for
} Metric;

// A uint64_t in the record that a trial fills in, or an array of them.
#define FIELD(record, member) (offsetof(record, member) / sizeof(uint64_t) + 1)

// A set-up under a rule set, checked and ready to be played. Threads may share it.
typedef struct Scenario {
    const Rules *rules;
    Setup setup; // with every default filled in
    // The rest is set by the play.
    const Army *const *armies; // A and B, or those in the hat; NULL for a duel or a line
    const char *const *labels; // of those armies, all different
    int army_count;
    uint64_t key;    // for TrialId
    double work;     // of a trial, roughly in nanoseconds; no result depends on it
    double minutes;  // what an amount of 1 comes to, in a metric of UNIT_MINUTES
    uint64_t trials; // that a command plays unless it is told how many
    void *prepared;
} Scenario;

// How one trial went.
typedef struct {
    int outcome;
    uint64_t history;           // the same for two trials only if they went alike, step for step
    void *record;               // of the play's `record_size`, and all zeros before the trial
    int64_t luck;               // A's, as in sim/commander/luck.h, if the play measures it
    const Observers *observers; // to be told of each step, or NULL
} Observation;

typedef struct Play {
    const char *name;
    const char *noun; // for one trial: "battle"
    const Parameter *const *parameters;
    const char *rules; // the rule set that a command plays unless another is named, or NULL

    const Outcomes *outcomes;
    const char *measure;   // that is meant when none is named
    const Metric *metrics; // ended by one without a key
    size_t record_size;    // of the struct that FIELD is given
    // The record's first so many integers are also added up as they are, without intervals.
    size_t counters;
    bool measures_luck; // so that its scores can allow for it

    // Trials that share their dice are sampled together, as one unit. With two, the sides swap
    // roles in the second.
    int unit;
    uint64_t most_trials; // in one run, so that it could finish and no sum of squares overflows
    int round;            // a fair run has a multiple of so many trials

    bool (*prepare)(Arena *arena, Armies *armies, Scenario *scenario, GError **error);

    // A duel or a line is played by the kernels, and has only these two.
    Game *(*game)(const Scenario *scenario);
    bool is_solvable; // its games have exact answers

    // A worker is one thread's room to play in. An error names the trial, so that it can be played
    // again.
    void *(*worker_new)(const Scenario *scenario);
    bool (*play)(void *worker, TrialId trial, Observation *observation, GError **error);
    void (*worker_free)(void *worker);
    // Fills a record with the most that one unit could come to, leaving 0 where there is no limit.
    void (*limits)(const Scenario *scenario, void *record);
} Play;

static inline bool play_takes(const Play *play, const Parameter *parameter) {
    return parameter_named(play->parameters, parameter->name);
}

// The scenario belongs to the arena, and the rules must outlive it.
const Scenario *scenario_new(Arena *arena, Armies *armies, const Rules *rules, const Setup *setup,
                             GError **error);

// Loads `count` armies into a scenario that is being prepared.
bool scenario_load(Arena *arena, Armies *armies, const SideSpec *specs, int count,
                   Scenario *scenario, GError **error);

// A play's figures are numbered through its metrics, with a number for each item of an array.
int play_figure_count(const Play *play);

// The metric that a figure belongs to. `item` is NULL, or is told which of its items it is.
const Metric *play_metric(const Play *play, int figure, int *item);

// The first figure of the metric with that key, or -1.
int play_figure(const Play *play, const char *key);
