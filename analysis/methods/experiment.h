// An experiment plays comparisons of any play. Whatever runs trials goes through one, which keeps
// the progress of the whole job, saves as it goes if it is asked to, and checks the trials against
// the exact odds.
#pragma once

#include "analysis/methods/saved/saved.h"
#include "analysis/stats/agreement.h"
#include "analysis/stats/estimate.h"

// A sweep, a search or a run to a precision is refused beyond this work: some hours of one core.
#define MOST_RUN_WORK 1e13

typedef struct {
    Arena *arena;
    Armies *armies;
    RunOptions options; // its seed and trials are only the usual ones for new comparisons
    Saved *saved;       // or NULL
    bool has_many_runs, is_unsaved;
    gint64 next_save;
    double work_planned, work_done;
    GHashTable *trials; // played so far, by the play's name
    Agreement agreement;
    // Why it stopped. From then on it plays nothing, and its tallies mean nothing.
    GError *error;
} Experiment;

Experiment *experiment_new(Arena *arena, RunOptions options);

// A seed for dice that have nothing to do with this one's.
static inline uint64_t fresh_seed(uint64_t seed) {
    return dice_mix(seed) >> 32;
}

// Tells it of a list of Comparison to come, so that its progress is a share of the whole job.
void experiment_expect(Experiment *experiment, const GPtrArray *comparisons);

// Tells it of a search that will play about so many games like `sample`, in proportion to the
// trials that were `asked` for. It is bad input if they are too many to finish.
bool experiment_expect_search(Experiment *experiment, const Scenario *sample, double games,
                              uint64_t asked, GError **error);

// Plays each of a list of Comparison up to its trials. False once the experiment has stopped.
bool experiment_run(Experiment *experiment, const GPtrArray *comparisons);

// Begins or ends a series of short runs, during which the file is saved only now and then.
void experiment_many_runs(Experiment *experiment, bool begin);

// Stops the experiment for that reason, which it takes over. Returns false.
bool experiment_stop(Experiment *experiment, GError *error);

// False, with the reason, if the experiment has stopped or has been cancelled.
bool experiment_check(const Experiment *experiment, GError **error);

// Shows progress, `work` beyond what is done.
void experiment_tell(const Experiment *experiment, double work);

// Counts trials that were played outside experiment_run.
void experiment_count(Experiment *experiment, const Play *play, uint64_t more);

uint64_t experiment_trials(const Experiment *experiment, const Play *play);

// Sentences on how near the trials came to the exact odds; "" if there was nothing to test.
const char *experiment_agreement(Arena *arena, const Experiment *experiment);
