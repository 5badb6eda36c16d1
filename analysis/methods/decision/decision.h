// A choice among a few values for one number of the rules. Each is played in duels, lines and
// battles, and the battles decide. The method is in docs/decisions.md.
#pragma once

#include "analysis/methods/sensitivity/sureness.h"
#include "analysis/methods/tune/tuning.h"
#include "analysis/report/study/slice.h"

#define DECISION_KEYS                                                                              \
    "number", "values", "yardstick", "before", "duel", "line", "battle", "needs", "cost", "up_to"

typedef enum { IN_DUELS, IN_LINES, IN_BATTLES, PLAY_SCALES } PlayScale;

extern const char *const PLAY_SCALE_KEYS[];

typedef enum { YARDSTICK_BEFORE, YARDSTICK_EVEN } Yardstick;

enum { MOST_VALUES = 8, MOST_READINGS = 2, COST_STEPS = 2 };

extern const int COST_CHANGES[COST_STEPS]; // in AP

typedef struct {
    const char *text;
    double number;
    Change change;
    bool serves; // the measure of `needs`, if there is one, is above 0
    // A's score, and the same less its score before. They are NAN at a scale that is not played.
    Estimate scores[PLAY_SCALES], changes[PLAY_SCALES];
    uint64_t battles;
    Estimate at_cost[COST_STEPS]; // the score in battle
} TriedValue;

// What the battles say by one yardstick.
typedef struct {
    Yardstick yardstick;
    const Alternative *reading; // under which the rules before are taken, or NULL
    Estimate target;            // the score to come near
    unsigned contenders;        // a bit for the nearest value, and for any that may be as near
    int recommended;            // the only contender, or else the value now
} Ruling;

static inline bool ruling_is_clear(const Ruling *ruling) {
    return ruling->contenders == 1U << ruling->recommended;
}

typedef struct {
    Knob knob;
    TriedValue values[MOST_VALUES];
    int count, now;
    const char *before;      // "DBM"
    Grid grids[PLAY_SCALES]; // one that is not played has no cells
    Grid needs;              // the same
    const char *needs_words;
    const Entry *costs; // of the troops whose cost is tried beside the number, or NULL
    int most_times;     // as many battles as at first, where values are close

    uint64_t fresh_seed;

    // The first is by the decision's yardstick. Any more are under a reading of the number itself.
    Ruling rulings[1 + MOST_READINGS];
    int ruling_count;

    // Once it has run:
    Ruling other; // by the other yardstick
    Estimate scores_before[PLAY_SCALES];
    int nearest[PLAY_SCALES]; // the value that duels or lines clearly prefer; or the recommended
    uint64_t first_battles;
    bool matters;   // some battle went differently under another value
    Tuning changed; // its only candidate is the recommended value, with its side effects
} Decision;

bool decision_plan(StudyContext *context, const Node *map, const GArray *settings,
                   Decision *decision, GError **error);

// False if the experiment has stopped.
bool decision_run(StudyContext *context, Decision *decision);

// The share of plausible rulebooks in which the recommended value is the nearest.
const Sureness *decision_sureness(StudyContext *context, const Decision *decision);

// A grid of A's score in whole battles at equal AP, or of duels or lines, against `before`.
bool scale_plan(StudyContext *context, PlayScale scale, const Node *map, const GArray *settings,
                const GArray *before, Grid *grid, GError **error);

#define EVEN_SCORE ((Estimate){0.5, 0.5, 0.5})

static inline const TriedValue *decision_recommended(const Decision *decision) {
    return &decision->values[decision->rulings->recommended];
}

// The battles of each pairing at one value. NULL if they cannot be played.
GPtrArray *decision_battles(StudyContext *context, Arena *arena, const Decision *decision,
                            int value, Alteration alteration, GError **error);

// The changes that make a value's rules with the costs one step away.
GArray *decision_cost_changes(Arena *arena, const Decision *decision, int value, int step);
