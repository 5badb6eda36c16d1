// A search for the smallest changes to the rules that meet some targets.
#pragma once

#include "analysis/methods/knob.h"
#include "analysis/report/study/comparisons.h"

#define TUNING_KEYS "vary", "targets"

// With `before`, what is judged is the mean size of the difference from it.
typedef struct {
    const char *name;
    Grid grid;
    double low, high; // infinite where there is no limit
    bool nearest;     // it has no limits, but should be as small as it can be
} Target;

static inline const Measure *target_measure(const Target *target) {
    return &grid_first(&target->grid)->measure;
}

// Whether it is that every place in one rumble's order of entry wins near its fair share.
static inline bool target_is_fairness(const Target *target) {
    const Metric *metric = target_measure(target)->metric;
    return metric && metric->inequality_of && target->grid.cell_count == 1 &&
           target->grid.stage == AFTER && !isfinite(target->low);
}

typedef enum { CANDIDATE_MEETS, CANDIDATE_UNSURE, CANDIDATE_MISSES } Merit;

typedef struct {
    const char *a, *b;
    double before, after; // A's score
} Disturbance;

typedef struct {
    size_t index;    // among the knobs' settings
    Change *changes; // only the numbers that do change
    int change_count;
    double size;               // the sum of those changes, each in steps of its range
    Estimate *marks;           // for each target; NAN if it is never decided, or cannot be played
    const Comparison **played; // for each target of fairness; NULL for any other
    double shortfall;          // from the limits, summed
    Estimate distance;         // summed over the `nearest` targets
    Merit merit;
    GArray *disturbed; // the duels that it moves most
    const char *rule_file;
} Candidate;

typedef struct {
    GArray *knobs, *targets;
    size_t count;
    double work; // of trying one
    Going going;
    bool is_slow;     // some target plays tables, battles or rumbles
    bool moves_duels; // some knob is not one that only battles or rumbles read
    // Once it has run:
    Candidate *searched; // all of them, on the study's seed
    Candidate current;   // the rules as they stand, and
    GArray *ranked;      // the best, or else the nearest: both on a fresh seed
    bool left_open;      // some that may meet the targets were not confirmed
    uint64_t fresh_seed;
} Tuning;

// A number of the rules under test, and a study's list of values for it.
bool knob_read_node(StudyContext *context, const Node *path, const Node *list, Knob *knob,
                    GError **error);

bool tuning_plan(StudyContext *context, const Node *map, const GArray *settings, Tuning *tuning,
                 GError **error);
void tuning_run(StudyContext *context, Tuning *tuning);

static inline const Target *tuning_target(const Tuning *tuning, guint index) {
    return &g_array_index(tuning->targets, Target, index);
}

static inline Candidate *tuning_ranked(const Tuning *tuning, guint index) {
    return &g_array_index(tuning->ranked, Candidate, index);
}

// Confirming takes this many times a target's trials, for at most this many candidates.
enum { CONFIRM_TIMES = 4, MOST_CONFIRMED = 12, MOST_RANKED = 5 };

// In a slow search no more than this are confirmed, unless all of those miss.
enum { FEW_CONFIRMED = 2 };

// How many candidates are played again under each rulebook. A slow search plays only its best, and
// a rival if that was chosen for coming nearest.
static inline size_t tuning_reread_count(const Tuning *tuning) {
    size_t count = tuning->is_slow ? 1 : MOST_CONFIRMED;
    for (guint i = 0; i < tuning->targets->len; i++) {
        count = MAX(count, tuning_target(tuning, i)->nearest ? FEW_CONFIRMED : 0U);
    }
    return MIN(tuning->count, count);
}

// By how much the best candidate would still be the answer under a rulebook, set against the most
// promising of the others. It is below 0 if it would not be.
Estimate tuning_lead(StudyContext *context, const Tuning *tuning, const Alteration *rulebook);

// Fills in `disturbed` for each ranked candidate.
void tuning_disturb(StudyContext *context, const Tuning *tuning);

// A rule file for the rules under test with the candidate's changes.
const char *candidate_rule_file(StudyContext *context, const Candidate *candidate);
