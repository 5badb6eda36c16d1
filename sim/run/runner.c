#include "sim/run/runner.h"

#include "sim/run/batch.h"
#include "sim/run/kernel/tuned.h"

// Making a game's table takes as long as this many of its trials.
enum { TRIALS_TO_MAKE = 75000, TRIALS_TO_MAKE_A_LINE = 50 };

Comparison *comparison_new(Arena *arena, const Scenario *before, const Scenario *after,
                           uint64_t seed, uint64_t salt, uint64_t trials, bool with_figures) {
    const Play *play = after->setup.play;
    Comparison *comparison = ARENA_NEW(arena, Comparison, 1);
    Tally *tally = tally_new(play, with_figures || !play->game);
    *comparison = (Comparison){.before = before,
                               .after = after,
                               .seed = seed,
                               .salt = salt,
                               .trials = trials,
                               .tally = arena_own(arena, tally, (GDestroyNotify)tally_free),
                               .key = (before ? before : after)->key + salt,
                               .paired = before && before != after};
    tally_set_limits(tally, comparison_at(comparison, BEFORE), after);
    return comparison;
}

void comparison_restart(Comparison *comparison) {
    tally_clear(comparison->tally);
    tally_set_limits(comparison->tally, comparison_at(comparison, BEFORE), comparison->after);
}

uint64_t comparison_step(const Comparison *comparison) {
    const Play *play = comparison_play(comparison);
    return play->is_solvable ? TUNED_BLOCK_TRIALS : play->unit;
}

double comparison_work(const Comparison *comparison, uint64_t trials) {
    const Play *play = comparison_play(comparison);
    double making = play->is_solvable ? TRIALS_TO_MAKE : play->game ? TRIALS_TO_MAKE_A_LINE : 0;
    // Where there are workers, the scenario before is shared and is paid for by its own comparison.
    double times = !comparison->before || !play->game ? 1 : play->is_solvable ? 4 : 2;
    return comparison->after->work * (making + times * (double)trials);
}

bool comparison_watch(Arena *arena, const Comparison *comparison, Stage stage, uint64_t number,
                      Observation *observation, GError **error) {
    const Play *play = comparison_play(comparison);
    TrialId trial = {comparison->seed, comparison->key, number};
    void *worker = play->worker_new(comparison_at(comparison, stage));
    observation->record = arena_own(arena, g_malloc0(play->record_size), g_free);
    bool played = play->play(worker, trial, observation, error);
    play->worker_free(worker);
    return played;
}

int comparisons_cluster(Comparison *const *comparisons, size_t count) {
    g_autoptr(GHashTable) sizes = g_hash_table_new(g_int64_hash, g_int64_equal);
    int largest = 0;
    for (size_t i = 0; i < count; i++) {
        int size = GPOINTER_TO_INT(g_hash_table_lookup(sizes, &comparisons[i]->key)) + 1;
        g_hash_table_insert(sizes, &comparisons[i]->key, GINT_TO_POINTER(size));
        largest = MAX(largest, size);
    }
    return largest;
}

const Tally *comparisons_pool(Arena *arena, Comparison *const *comparisons, size_t count) {
    if (count == 1) {
        return comparisons[0]->tally;
    }
    Tally *pool = tally_like(arena, comparisons[0]->tally);
    for (size_t i = 0; i < count; i++) {
        tally_add(pool, comparisons[i]->tally);
    }
    pool->cluster = comparisons_cluster(comparisons, count);
    return pool;
}

void batch_tell(Batch *batch, double work) {
    const Progress *progress = &batch->options->progress;
    if (progress->update) {
        progress->update(progress->context, MIN((batch->done + work) / MAX(batch->work, 1), 1));
    }
}

bool runner_play(Comparison *const *comparisons, const uint64_t *goals, size_t count,
                 const RunOptions *options, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    Batch batch = {.options = options};
    GArray *for_kernels = arena_array(arena, sizeof(TrialRange));
    GArray *for_workers = arena_array(arena, sizeof(TrialRange));
    for (size_t i = 0; i < count; i++) {
        Comparison *comparison = comparisons[i];
        uint64_t first = tally_trials(comparison->tally);
        TrialRange range = {comparison, first, MAX(goals[i], first) - first, 0};
        bool has_game = comparison_play(comparison)->game;
        if (range.trials || (has_game && !comparison->tally->parts)) {
            batch.work += range.work = comparison_work(comparison, range.trials);
            g_array_append_val(has_game ? for_kernels : for_workers, range);
        }
    }
    batch_play_kernels(&batch, for_kernels);
    const Delegate *delegate = for_workers->len ? options->delegate : NULL;
    return (delegate ? delegate->play(delegate->context, for_workers, options->progress, error)
                     : batch_play_workers(&batch, for_workers, error)) &&
           run_check(options, error);
}

bool runner_play_ranges(const GArray *ranges, GError **error) {
    return batch_play_workers(&(Batch){.options = &(RunOptions){0}}, ranges, error);
}

bool run_check(const RunOptions *options, GError **error) {
    if (run_is_cancelled(options)) {
        g_set_error_literal(error, DBM_ERROR, ERROR_CANCELLED, "the run was cancelled");
        return false;
    }
    return true;
}
