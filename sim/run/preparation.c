#include "sim/run/preparation.h"

#include "sim/run/fault.h"
#include "sim/run/kernel/schedule.h"

typedef struct {
    Arena *arena;
    Armies *armies;
    const GPtrArray *preparations;
    EarliestFault fault;
} Work;

static void prepare(Work *work, guint at) {
    Preparation *one = work->preparations->pdata[at];
    g_autoptr(GError) fault = NULL;
    if (at < work->fault.at && !one->scenario) {
        one->scenario = scenario_new(work->arena, work->armies, one->rules, &one->setup, &fault);
    }
    if (fault) {
        earliest_fault_offer(&work->fault, at, &fault);
    }
}

guint scenarios_prepare(Arena *arena, Armies *armies, const GPtrArray *preparations,
                        const RunOptions *options, GError **error) {
    Work work = {arena, armies, preparations, {preparations->len, NULL}};
    guint left = 0;
    // Duels and lines are too quick to share out. Armies and weights are first read in order, since
    // one may be a pipe.
    for (guint i = 0; i < work.fault.at; i++) {
        const Setup *setup = &((Preparation *)preparations->pdata[i])->setup;
        if (setup->play->game || !armies_have_read(armies, setup)) {
            prepare(&work, i);
        } else {
            left++;
        }
    }
    if (left) {
#pragma omp parallel for schedule(dynamic) num_threads(run_threads(options, left))
        for (guint i = 0; i < preparations->len; i++) {
            prepare(&work, i);
        }
    }
    if (work.fault.error) {
        g_propagate_error(error, work.fault.error);
    }
    return (guint)work.fault.at;
}
