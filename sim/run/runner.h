// Plays scenarios of any play over all threads, each alone or paired with a changed self on the
// same dice. The counts never depend on the threads, nor on how a run is cut into steps.
#pragma once

#include "sim/run/kernel/simulate.h"
#include "sim/run/tally.h"

typedef struct {
    const Scenario *before; // NULL if there is no change
    const Scenario *after;
    uint64_t seed;
    uint64_t salt;   // comparisons with different salts never share dice
    uint64_t trials; // 0 asks for the exact answer alone
    Tally *tally;
    // A duel or a line has these only once it has been played.
    uint64_t key; // of the dice that it met
    bool paired;  // `before` was played too; a change that alters no roll needs only one game
} Comparison;

// Some trials of one comparison.
typedef struct {
    Comparison *comparison;
    uint64_t first, trials;
    double work;
} TrialRange;

// Takes over the trials of the plays that have workers, for a caller that spreads them over
// processes and not threads. It is to add an array of TrialRange to their comparisons' tallies.
typedef struct Delegate {
    bool (*play)(void *context, const GArray *ranges, Progress progress, GError **error);
    void *context;
} Delegate;

// It belongs to the arena. Duels and lines keep their figures only if asked, since a study may have
// a quarter of a million of them.
Comparison *comparison_new(Arena *arena, const Scenario *before, const Scenario *after,
                           uint64_t seed, uint64_t salt, uint64_t trials, bool with_figures);

// The scenario BEFORE or AFTER. All are played on the dice of the one before.
static inline const Scenario *comparison_at(const Comparison *comparison, Stage stage) {
    return stage == BEFORE && comparison->before ? comparison->before : comparison->after;
}

static inline const Play *comparison_play(const Comparison *comparison) {
    return comparison->after->setup.play;
}

// Forgets its trials.
void comparison_restart(Comparison *comparison);

// A run can be lengthened only from a multiple of this many trials.
uint64_t comparison_step(const Comparison *comparison);

// Of that many trials, roughly in nanoseconds of one core. It paces the progress bar and limits
// searches, and no result depends on it.
double comparison_work(const Comparison *comparison, uint64_t trials);

// The exact answer alone, for callers that have threads of their own.
void comparison_solve(Comparison *comparison);

// Plays one trial again, alone and uncounted, in a play that has workers. The observation has its
// record even if the trial fails its audit, and the record belongs to the arena.
bool comparison_watch(Arena *arena, const Comparison *comparison, Stage stage, uint64_t number,
                      Observation *observation, GError **error);

// The tallies of different comparisons taken together. One alone is given as it is.
const Tally *comparisons_pool(Arena *arena, Comparison *const *comparisons, size_t count);

// The most of them that met the same dice.
int comparisons_cluster(Comparison *const *comparisons, size_t count);

// Plays each comparison on from the trials that it has to its goal. Comparisons of whole games that
// have a scenario and their dice in common play it once between them. Of `options`, the seed and
// the trials are not read. It fails at the first trial that cannot be played, or if it is
// cancelled, and the tallies then mean nothing.
bool runner_play(Comparison *const *comparisons, const uint64_t *goals, size_t count,
                 const RunOptions *options, GError **error);

// For a Delegate: plays such an array here. Each range must start at a whole step.
bool runner_play_ranges(const GArray *ranges, GError **error);

// Fails with ERROR_CANCELLED if the run has been cancelled.
bool run_check(const RunOptions *options, GError **error);
