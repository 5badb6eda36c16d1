// What the trials of any play came to, before and after a change, in integers. Without a change,
// before and after are the same. Tallies of different trials add up, in any order.
#pragma once

#include "sim/run/kernel/result.h"
#include "sim/run/play.h"

typedef enum { BEFORE, AFTER, DIFFERENCE } Stage;

extern const char *const STAGE_WORDS[];

// The trial with the highest rank and, among equals, the first. A rank of 0 is no trial.
typedef struct {
    uint64_t rank, trial;
} Example;

// The parts of a figure in one unit: twice the Stage, and one of these.
enum { AMOUNT, BASE, PARTS = 4 };

typedef struct {
    uint64_t sums[PARTS], products[PARTS][PARTS];
    uint64_t most[2]; // the AMOUNT and BASE that a unit could have, or 0 if there is no limit
    Example least, greatest; // by their amounts after, among the trials that had a base
} Moments;

// The parts of a unit's luck: twice the Stage, and one of these. Its lead is A's wins less B's.
enum { LEAD, LUCK };

typedef struct {
    int64_t units, sums[PARTS], products[PARTS][PARTS];
} LuckMoments;

// A share's histogram counts units, at SHARE_STRIDE times the base, plus the amount. Any other
// figure's counts the trials that had a base, by their amounts.
enum { SHARE_STRIDE = 8, MOST_BASE = MOST_PLAYERS };

typedef struct {
    uint64_t trials;
    uint64_t differed; // in any step, from the same trial before
    uint64_t mirrored; // units whose two trials were one, with A and B swapped
    Example first[MAX_OUTCOMES], overturned; // to have each outcome after, and another than before
} Totals;

typedef struct {
    const Play *play;
    // These five are parts of one array of `integer_count`, which is all that a saved run needs but
    // the histograms.
    Totals *totals;
    uint64_t *units;       // [the unit's kind before * unit_kinds + its kind after]
    uint64_t *counters[2]; // by Stage
    Moments *moments;      // by figure
    LuckMoments *luck;     // of the even units and of the odd, or NULL if the play measures none
    size_t integer_count;
    int figure_count;      // 0 if only the outcomes are kept
    Histogram *histograms; // [2 * figure + Stage]
    double minutes[2];     // as in Scenario

    int cluster; // the most of its scenarios that met the same dice; 0 stands for 1

    // The exact chances are summed over the scenarios that the tally holds.
    int parts, exact_parts;
    double exact[2][MAX_OUTCOMES];
} Tally;

Tally *tally_new(const Play *play, bool with_figures);
void tally_free(Tally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tally, tally_free)

// Forgets every trial, and the limits of the figures.
void tally_clear(Tally *tally);

// An empty tally for the arena to own, which keeps what `like` does.
Tally *tally_like(Arena *arena, const Tally *like);

// A unit's kind says what outcome each of its trials had.
int unit_kinds(const Play *play);

// The outcome of a unit's first or second trial, or -1 if the run ended before it.
int unit_outcome(const Play *play, int kind, int place);

// Takes from the scenarios the limits of the figures, and what their minutes come to.
void tally_set_limits(Tally *tally, const Scenario *before, const Scenario *after);

// Counts `times` units that each went as these `trials` did. `first` is the number of the first.
void tally_count(Tally *tally, uint64_t first, int trials, const Observation *before,
                 const Observation *after, uint64_t times);

// Counts what the kernels played, and takes their exact answers in place of any that it had.
// `paired->before` is empty if there was no change.
void tally_count_results(Tally *tally, const PairedResult *paired);

void tally_add(Tally *total, const Tally *part);

// The same with the part's B as the total's A, for a play whose sides swap roles.
void tally_add_swapped(Tally *total, const Tally *part);

// Whether playing could have made these counts, as far as reading them safely needs.
bool tally_adds_up(const Tally *tally);

// Makes the tally's exact chances weigh as one part's, when it is added to another.
void tally_count_as_one(Tally *tally);

static inline uint64_t tally_trials(const Tally *tally) {
    return tally->totals->trials;
}

static inline bool tally_is_exact(const Tally *tally) {
    return tally->parts > 0 && tally->parts == tally->exact_parts;
}

// How many trials had that outcome, BEFORE or AFTER. `place` is in the unit, or is ANY_PLACE.
enum { ANY_PLACE = -1 };
uint64_t tally_outcomes_at(const Tally *tally, int outcome, int place, Stage stage);

static inline uint64_t tally_outcomes(const Tally *tally, int outcome, Stage stage) {
    return tally_outcomes_at(tally, outcome, ANY_PLACE, stage);
}

// The trials whose outcome after was not their outcome before.
uint64_t tally_overturned(const Tally *tally);

// The sum of a figure's AMOUNT or BASE, BEFORE or AFTER.
static inline uint64_t tally_sum(const Tally *tally, int figure, int part, Stage stage) {
    return tally->moments[figure].sums[2 * stage + part];
}

static inline const Histogram *tally_histogram(const Tally *tally, int figure, Stage stage) {
    return &tally->histograms[2 * figure + stage];
}

// Whether each unit was one trial played twice, as when an army meets itself.
static inline bool tally_is_mirror(const Tally *tally) {
    return tally->totals->mirrored > 0 && tally->totals->mirrored == tally_trials(tally) / 2;
}
