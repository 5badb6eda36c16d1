#include "analysis/methods/precision.h"

#include "analysis/stats/luck.h"

enum { KERNEL_PILOT = 20000, KERNEL_ROUNDING = 1000, PILOT = 200, ROUNDING = 20 };

#define SPARE 1.15
#define MOST_SOUGHT ((double)MOST_TRIALS / 100)

static double width_of(const Tally *tally, const Measure *measure, Stage stage) {
    Estimate estimate = tally_estimate(tally, measure, stage);
    return isnan(estimate.high - estimate.low) ? 0 : estimate.high - estimate.low;
}

static double widest(const Tally *tally, const Measure *measure, Stage stage) {
    double width = width_of(tally, measure, stage);
    // The outcomes are as counted, so waiting for them would lose what allowing for luck gains.
    bool outcomes_too = !measure->metric && !measure_allows_for_luck(tally->play, measure);
    for (int i = 0; outcomes_too && i < tally->play->outcomes->count; i++) {
        Measure outcome = measure_of_outcome(tally->play, i);
        width = fmax(width, width_of(tally, &outcome, stage));
    }
    return width;
}

// The pilot at another size, with each pair of outcomes four standard errors commoner than it was
// seen to be, unless the exact odds rule it out.
static void scale_up(const Tally *pilot, Stage stage, double trials, Tally *scaled) {
    int size = unit_kinds(pilot->play);
    scaled->totals->trials = 0;
    for (int i = 0; i < size * size; i++) {
        int before = i / size, after = i % size;
        double seen = (double)pilot->units[i];
        bool possible = (stage == DIFFERENCE || before == after) &&
                        (!tally_is_exact(pilot) ||
                         (pilot->exact[BEFORE][before] > 0 && pilot->exact[AFTER][after] > 0));
        double share = (seen + (possible ? 4 * sqrt(seen) + 8 : 0)) / (double)tally_trials(pilot);
        scaled->totals->trials += scaled->units[i] = (uint64_t)ceil(share * trials);
    }
}

// The kernels' pilots are large enough to tell how a rare outcome's interval narrows. Any other is
// taken to narrow with the root of the trials, which is the slowest that one does.
uint64_t trials_for_width(const Tally *pilot, const Measure *measure, Stage stage, double width) {
    double rounding = pilot->play->game ? KERNEL_ROUNDING : ROUNDING;
    double trials = (double)tally_trials(pilot) * pow(widest(pilot, measure, stage) / width, 2);
    if (pilot->play->game && !measure->metric) {
        g_autoptr(Tally) scaled = tally_new(pilot->play, false);
        double excess = INFINITY, tried = rounding;
        while (excess > 1) {
            scale_up(pilot, stage, tried, scaled);
            trials = (double)tally_trials(scaled);
            excess = tried > MOST_SOUGHT ? 0 : widest(scaled, measure, stage) / width;
            tried *= CLAMP(excess, 1.02, 10);
        }
    }
    return (uint64_t)(fmax(ceil(SPARE * fmin(trials, 2 * MOST_SOUGHT) / rounding), 1) * rounding);
}

static const Tally *pool_of(Arena *arena, const GPtrArray *group) {
    return comparisons_pool(arena, (Comparison *const *)group->pdata, group->len);
}

static void share_out(const GPtrArray *group, uint64_t trials) {
    for (guint i = 0; i < group->len; i++) {
        Comparison *comparison = group->pdata[i];
        uint64_t round = comparison_play(comparison)->round;
        comparison->trials = ((trials - 1) / (group->len * round) + 1) * round;
    }
}

static bool run_if_feasible(Experiment *experiment, const GPtrArray *all) {
    const Play *play = comparison_play(all->pdata[0]);
    uint64_t most = 0;
    double total = 0;
    for (guint i = 0; i < all->len; i++) {
        most = MAX(most, ((Comparison *)all->pdata[i])->trials);
    }
    // Where variants share the scenario before, or pairings are pooled, all need the same trials.
    for (guint i = 0; i < all->len; i++) {
        Comparison *comparison = all->pdata[i];
        comparison->trials = play->game ? comparison->trials : most;
        total += (double)comparison->trials;
    }
    experiment_expect(experiment, all);
    if (experiment->work_planned > MOST_RUN_WORK) {
        GError *error = NULL;
        bad_input(&error, "that precision would take %s %.2g trials, which is too many to finish",
                  total > MOST_SOUGHT ? "over" : "about", fmin(total, MOST_SOUGHT));
        return experiment_stop(experiment, error);
    }
    return experiment_run(experiment, all);
}

// The same comparisons on other dice, as a list of such groups.
static GPtrArray *play_pilots(Arena *arena, Experiment *experiment, const GPtrArray *groups) {
    Experiment *pilot = experiment_new(arena, experiment->options);
    GPtrArray *pilots = arena_list(arena), *all = arena_list(arena);
    for (guint i = 0; i < groups->len; i++) {
        const GPtrArray *group = groups->pdata[i];
        GPtrArray *copies = arena_list(arena);
        for (guint j = 0; j < group->len; j++) {
            const Comparison *one = group->pdata[j];
            g_ptr_array_add(copies,
                            comparison_new(arena, one->before, one->after, fresh_seed(one->seed),
                                           one->salt, 0, one->tally->figure_count));
        }
        share_out(copies, comparison_play(group->pdata[0])->game ? KERNEL_PILOT : PILOT);
        g_ptr_array_add(pilots, copies);
        g_ptr_array_extend(all, copies, NULL, NULL);
    }
    experiment_expect(pilot, all);
    if (!experiment_run(pilot, all)) {
        experiment_stop(experiment, g_error_copy(pilot->error));
    }
    return pilots;
}

bool experiment_run_to(Experiment *experiment, const GPtrArray *groups, const Measure *measure,
                       Stage stage, double width) {
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *pilots = play_pilots(arena, experiment, groups);
    GPtrArray *all = arena_list(arena);
    for (guint i = 0; !experiment->error && i < groups->len; i++) {
        const Tally *pilot = pool_of(arena, pilots->pdata[i]);
        share_out(groups->pdata[i], trials_for_width(pilot, measure, stage, width));
        g_ptr_array_extend(all, groups->pdata[i], NULL, NULL);
    }
    // The pilot may have been very unlucky, or too small to see a fight that is seldom decided.
    bool too_wide = true;
    while (too_wide && !experiment->error && run_if_feasible(experiment, all)) {
        too_wide = false;
        for (guint i = 0; i < groups->len; i++) {
            const Tally *pool = pool_of(arena, groups->pdata[i]);
            if (widest(pool, measure, stage) > width) {
                uint64_t least = tally_trials(pool) * (pool->play->game ? 2 : 1);
                share_out(groups->pdata[i],
                          MAX(least, trials_for_width(pool, measure, stage, width)));
                too_wide = true;
            }
        }
    }
    return !experiment->error;
}
