#include "analysis/methods/experiment.h"

#include "analysis/render/wording.h"

#include <inttypes.h>

// A run that saves is cut into rounds. Each takes at least this many microseconds, and many times
// as long as saving does. No result depends on the rounds.
enum { ROUND_TIME = 2 * G_USEC_PER_SEC, ROUND_OVER_SAVE = 20, MOST_GROWTH = 16 };
#define FIRST_ROUND_WORK 1e7

Experiment *experiment_new(Arena *arena, RunOptions options) {
    Experiment *experiment = ARENA_NEW(arena, Experiment, 1);
    *experiment = (Experiment){arena, armies_new(arena), options, .trials = arena_index(arena)};
    return experiment;
}

static double work_left(const GPtrArray *comparisons, const uint64_t *goals) {
    double work = 0;
    for (guint i = 0; i < comparisons->len; i++) {
        const Comparison *comparison = comparisons->pdata[i];
        uint64_t done = tally_trials(comparison->tally);
        uint64_t goal = MAX(goals ? goals[i] : comparison->trials, done);
        work += goal > done || !done ? comparison_work(comparison, goal - done) : 0;
    }
    return work;
}

void experiment_expect(Experiment *experiment, const GPtrArray *comparisons) {
    experiment->work_planned += work_left(comparisons, NULL);
}

bool experiment_expect_search(Experiment *experiment, const Scenario *sample, double games,
                              uint64_t asked, GError **error) {
    Arena *arena = experiment->arena;
    double work = sample->work * games;
    experiment->work_planned += work;
    // It is a tenth short, so that rounding cannot take it over the limit.
    double most = 0.9 * (double)asked * MOST_RUN_WORK / work;
    return work <= MOST_RUN_WORK ||
           bad_input(error,
                     "this search would play about %s %ss, too many to finish; ask for %s or "
                     "fewer, not %s",
                     say_about(arena, games), sample->setup.play->noun, say_about(arena, most),
                     say_count(arena, asked));
}

void experiment_tell(const Experiment *experiment, double work) {
    const Progress *progress = &experiment->options.progress;
    double done = experiment->work_done + work;
    if (progress->update) {
        progress->update(progress->context, done / MAX(MAX(experiment->work_planned, done), 1));
    }
}

bool experiment_stop(Experiment *experiment, GError *error) {
    arena_own(experiment->arena, error, (GDestroyNotify)g_error_free);
    experiment->error = experiment->error ? experiment->error : error;
    return false;
}

bool experiment_check(const Experiment *experiment, GError **error) {
    if (experiment->error) {
        g_propagate_error(error, g_error_copy(experiment->error));
    }
    return !experiment->error && run_check(&experiment->options, error);
}

typedef struct {
    const Experiment *experiment;
    double work;
} Round;

static void tell_progress(void *context, double share_done) {
    const Round *round = context;
    experiment_tell(round->experiment, round->work * share_done);
}

static bool play_round(Experiment *experiment, const GPtrArray *comparisons, const uint64_t *goals,
                       GError **error) {
    Round round = {experiment, work_left(comparisons, goals)};
    RunOptions options = experiment->options;
    options.progress = (Progress){tell_progress, &round};
    bool played = runner_play((Comparison *const *)comparisons->pdata, goals, comparisons->len,
                              &options, error);
    experiment->work_done += round.work;
    return played;
}

// Every comparison gets the same share of its trials, in whole steps, so that a run that is stopped
// has played all of them alike. Returns whether any has whole steps left after that.
static bool set_goals(const GPtrArray *comparisons, double share, uint64_t *goals) {
    bool more = false;
    for (guint i = 0; i < comparisons->len; i++) {
        const Comparison *comparison = comparisons->pdata[i];
        uint64_t step = comparison_step(comparison), whole = comparison->trials / step;
        goals[i] = step * (uint64_t)fmin(ceil(share * (double)whole), (double)whole);
        more |= goals[i] < step * whole;
    }
    return more;
}

// A large file takes longer to write than a short run takes to play.
static bool save(Experiment *experiment, bool at_once, GError **error) {
    gint64 began = g_get_monotonic_time();
    if (!experiment->is_unsaved || (!at_once && began < experiment->next_save)) {
        return true;
    }
    experiment->is_unsaved = false;
    bool written = saved_write(experiment->saved, error);
    experiment->next_save = began + ROUND_OVER_SAVE * (g_get_monotonic_time() - began);
    return written;
}

static bool play_saving(Experiment *experiment, const GPtrArray *comparisons, uint64_t *goals,
                        GError **error) {
    double work = MAX(work_left(comparisons, NULL), 1), stride = FIRST_ROUND_WORK / work, share = 1;
    if (!saved_resume(experiment->saved, comparisons, error)) {
        return false;
    }
    experiment->work_planned -= work - work_left(comparisons, NULL);
    for (guint i = 0; i < comparisons->len; i++) {
        const Comparison *comparison = comparisons->pdata[i];
        share = fmin(share, (double)tally_trials(comparison->tally) / (double)comparison->trials);
    }
    for (bool more = true; more;) {
        gint64 began = g_get_monotonic_time();
        more = set_goals(comparisons, share += stride, goals);
        if (!play_round(experiment, comparisons, goals, error)) {
            experiment->is_unsaved = false; // its tallies now mean nothing
            return false;
        }
        gint64 played = g_get_monotonic_time();
        saved_keep(experiment->saved, comparisons);
        experiment->is_unsaved = true;
        if (more && !save(experiment, !experiment->has_many_runs, error)) {
            return false;
        }
        gint64 wanted = MAX(ROUND_TIME, ROUND_OVER_SAVE * (g_get_monotonic_time() - played));
        stride *= MIN((double)wanted / (double)MAX(played - began, 1), MOST_GROWTH);
    }
    return true;
}

void experiment_count(Experiment *experiment, const Play *play, uint64_t more) {
    uint64_t *trials = g_hash_table_lookup(experiment->trials, play->name);
    if (!trials) {
        trials = ARENA_NEW(experiment->arena, uint64_t, 1);
        g_hash_table_insert(experiment->trials, (void *)play->name, trials);
    }
    *trials += more;
}

static void count_trials(Experiment *experiment, const Comparison *comparison, uint64_t earlier,
                         GHashTable *counted) {
    const Tally *tally = comparison->tally;
    for (Stage stage = BEFORE; stage <= (comparison->paired ? AFTER : BEFORE); stage++) {
        // Where there are workers, comparisons with a scenario in common have played it once.
        char *key = tally->play->game
                        ? NULL
                        : g_strdup_printf("%p %" PRIx64 " %" PRIx64 " %" PRIx64,
                                          (const void *)comparison_at(comparison, stage),
                                          comparison->seed, comparison->key, comparison->trials);
        if (key && !g_hash_table_add(counted, key)) {
            continue;
        }
        uint64_t counts[MAX_OUTCOMES];
        Histogram outcomes = {tally->play->outcomes->count, counts,
                              tally_is_exact(tally) ? (double *)tally->exact[stage] : NULL};
        for (int i = 0; i < outcomes.size; i++) {
            counts[i] = tally_outcomes(tally, i, stage);
        }
        experiment_count(experiment, tally->play, tally_trials(tally) - earlier);
        agreement_add(&experiment->agreement, &outcomes);
    }
}

bool experiment_run(Experiment *experiment, const GPtrArray *comparisons) {
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *unplayed = arena_list(arena), *kept = arena_list(arena);
    uint64_t *goals = ARENA_NEW(arena, uint64_t, comparisons->len);
    uint64_t *earlier = ARENA_NEW(arena, uint64_t, comparisons->len);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; !experiment->error && i < comparisons->len; i++) {
        Comparison *comparison = comparisons->pdata[i];
        uint64_t done = tally_trials(comparison->tally);
        bool is_due = done < comparison->trials || (!done && !comparison->tally->parts);
        if (!is_due || !g_hash_table_add(seen, comparison)) {
            continue;
        }
        earlier[unplayed->len] = done;
        g_ptr_array_add(unplayed, comparison);
        if (done % comparison_step(comparison)) {
            comparison_restart(comparison);
        }
        if (experiment->saved && saved_takes(experiment->saved, comparison)) {
            g_ptr_array_add(kept, comparison);
        }
    }
    GError *error = NULL;
    bool ran = !kept->len || play_saving(experiment, kept, goals, &error);
    for (guint i = 0; i < unplayed->len; i++) {
        goals[i] = ((Comparison *)unplayed->pdata[i])->trials;
    }
    if (!ran || !play_round(experiment, unplayed, goals, &error)) {
        return experiment_stop(experiment, error);
    }
    g_autoptr(GHashTable) counted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < unplayed->len; i++) {
        count_trials(experiment, unplayed->pdata[i], earlier[i], counted);
    }
    return save(experiment, !experiment->has_many_runs, &error)
               ? !experiment->error
               : experiment_stop(experiment, error);
}

void experiment_many_runs(Experiment *experiment, bool begin) {
    GError *error = NULL;
    experiment->has_many_runs = begin;
    if (!begin && !experiment->error && !save(experiment, true, &error)) {
        experiment_stop(experiment, error);
    }
}

uint64_t experiment_trials(const Experiment *experiment, const Play *play) {
    const uint64_t *trials = g_hash_table_lookup(experiment->trials, play->name);
    return trials ? *trials : 0;
}

const char *experiment_agreement(Arena *arena, const Experiment *experiment) {
    const Agreement *agreement = &experiment->agreement;
    if (!agreement->intervals) {
        return "";
    }
    return arena_printf(
        arena,
        "The simulated counts %s with the exact odds: over %s, corrected for their number, p is "
        "%.2g, where less than %g would be a failure. Of %s intervals at 95%%, %.1f%% hold the "
        "exact chance.",
        agreement_holds(agreement) ? "agree" : "DO NOT agree",
        say_many(arena, agreement->tests, "test"), agreement_corrected_p(agreement),
        AGREEMENT_LEVEL, say_count(arena, agreement->intervals),
        100.0 * (double)agreement->covered / (double)agreement->intervals);
}
