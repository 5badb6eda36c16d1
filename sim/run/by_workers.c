// The runner's way with tables, battles and rumbles: unit by unit, on each play's own workers.
#include "sim/run/batch.h"
#include "sim/run/fault.h"
#include "sim/run/kernel/schedule.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

// The comparisons that play the same trials on the same dice. To the scheduler it is a game, and a
// unit is a trial.
typedef struct {
    TrialRange range; // the first's, with the work of all
    GPtrArray *comparisons;
    GPtrArray *scenarios; // each is played once, however many of them have it
    GArray *stages;       // [2 * comparison + Stage]: an index among the scenarios
} ComparisonGroup;

typedef struct {
    Batch *batch;
    GPtrArray *groups;
    uint64_t most_units;
    atomic_uint_fast64_t work_done;
    EarliestFault fault;
} Run;

// One thread's means of playing one scenario. They are made at its first unit.
typedef struct {
    void *room; // the play's own worker
    Observation unit[2];
} Variant;

typedef struct {
    Run *run;
    size_t index;
    const ComparisonGroup *group;
    Arena *arena;
    Tally **tallies;    // for each comparison
    Variant variants[]; // for each scenario
} Worker;

static uint32_t one_unit(G_GNUC_UNUSED const void *context, G_GNUC_UNUSED size_t game) {
    return 1;
}

static void *open_worker(const void *context, size_t game) {
    Run *run = (Run *)context;
    const ComparisonGroup *group = run->groups->pdata[game];
    Worker *worker = g_malloc0(sizeof(Worker) + group->scenarios->len * sizeof(Variant));
    Arena *arena = arena_new();
    *worker = (Worker){run, game, group, arena, ARENA_NEW(arena, Tally *, group->comparisons->len)};
    return worker;
}

static bool play_unit(Arena *arena, Variant *variant, const Scenario *scenario, TrialId trial,
                      int trials, GError **error) {
    const Play *play = scenario->setup.play;
    if (!variant->room) {
        variant->room = arena_own(arena, play->worker_new(scenario), play->worker_free);
        for (int i = 0; i < play->unit; i++) {
            variant->unit[i].record = arena_own(arena, g_malloc(play->record_size), g_free);
        }
    }
    for (int i = 0; i < trials; i++, trial.number++) {
        memset(variant->unit[i].record, 0, play->record_size);
        if (!play->play(variant->room, trial, &variant->unit[i], error)) {
            return false;
        }
    }
    return true;
}

static bool play_all(Worker *worker, uint64_t first, int trials, GError **error) {
    const ComparisonGroup *group = worker->group;
    const Comparison *leader = group->range.comparison;
    TrialId trial = {leader->seed, leader->key, first};
    for (guint i = 0; i < group->scenarios->len; i++) {
        if (!play_unit(worker->arena, &worker->variants[i], group->scenarios->pdata[i], trial,
                       trials, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < group->comparisons->len; i++) {
        const Comparison *comparison = group->comparisons->pdata[i];
        const guint *stages = &g_array_index(group->stages, guint, 2 * i);
        Tally **tally = &worker->tallies[i];
        *tally = *tally ? *tally : tally_like(worker->arena, comparison->tally);
        tally_count(*tally, first, trials, worker->variants[stages[BEFORE]].unit,
                    worker->variants[stages[AFTER]].unit, 1);
    }
    return true;
}

static void play_block(void *opened, uint64_t unit, G_GNUC_UNUSED uint32_t units) {
    Worker *worker = opened;
    Run *run = worker->run;
    const TrialRange *range = &worker->group->range;
    uint64_t size = comparison_play(range->comparison)->unit, done = unit * size;
    uint64_t place = worker->index * run->most_units + unit;
    if (done >= range->trials || place > run->fault.at) {
        return;
    }
    g_autoptr(GError) fault = NULL;
    int trials = (int)MIN(size, range->trials - done);
    if (!play_all(worker, range->first + done, trials, &fault)) {
        earliest_fault_offer(&run->fault, place, &fault);
    }
    run->work_done += (uint64_t)(range->work * trials / (double)range->trials);
}

static void close_worker(G_GNUC_UNUSED void *context, G_GNUC_UNUSED size_t game, void *opened) {
    Worker *worker = opened;
    for (guint i = 0; i < worker->group->comparisons->len; i++) {
        if (worker->tallies[i]) {
            tally_add(((Comparison *)worker->group->comparisons->pdata[i])->tally,
                      worker->tallies[i]);
        }
    }
    arena_free(worker->arena);
    g_free(worker);
}

static void tell_progress(void *context, G_GNUC_UNUSED double share_of_units) {
    Run *run = context;
    batch_tell(run->batch, (double)run->work_done);
}

static void join_group(Arena *arena, GHashTable *index, const TrialRange *range, Run *run) {
    Comparison *comparison = range->comparison;
    const Play *play = comparison_play(comparison);
    char *name = arena_printf(arena, "%s %" PRIx64 " %" PRIx64 " %" PRIx64 " %" PRIx64, play->name,
                              comparison->seed, comparison->key, range->first, range->trials);
    ComparisonGroup *group = g_hash_table_lookup(index, name);
    if (group) {
        group->range.work += range->work;
    } else {
        group = ARENA_NEW(arena, ComparisonGroup, 1);
        *group = (ComparisonGroup){*range, arena_list(arena), arena_list(arena),
                                   arena_array(arena, sizeof(guint))};
        g_hash_table_insert(index, name, group);
        g_ptr_array_add(run->groups, group);
    }
    g_ptr_array_add(group->comparisons, comparison);
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        const Scenario *scenario = comparison_at(comparison, comparison->paired ? stage : BEFORE);
        guint at = group->scenarios->len;
        if (!g_ptr_array_find(group->scenarios, scenario, &at)) {
            g_ptr_array_add(group->scenarios, (void *)scenario);
        }
        g_array_append_val(group->stages, at);
    }
    run->most_units = MAX(run->most_units, (range->trials - 1) / play->unit + 1);
}

bool batch_play_workers(Batch *batch, const GArray *ranges, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    GHashTable *index = arena_index(arena);
    Run run = {.batch = batch, .groups = arena_list(arena), .fault = {.at = UINT64_MAX}};
    for (guint i = 0; i < ranges->len; i++) {
        join_group(arena, index, &g_array_index(ranges, TrialRange, i), &run);
    }
    RunOptions options = *batch->options;
    options.first = 0;
    options.trials = run.most_units;
    options.progress = (Progress){tell_progress, &run};
    schedule(&(Job){run.groups->len, &run, one_unit, open_worker, play_block, close_worker},
             &options);
    if (run.fault.error) {
        g_propagate_error(error, run.fault.error);
    }
    return !run.fault.error;
}
