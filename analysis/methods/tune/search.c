// Tries every candidate, and then confirms the smallest that may meet the targets on fresh dice,
// since the best of many tries on one seed looks better than it is.
#include "analysis/methods/rule_file.h"
#include "analysis/methods/tune/tuning.h"

#include "analysis/report/study/comparisons.h"
#include "analysis/report/study/verdict.h"

#include <math.h>

#define SLACK 1e-12 // for rounding in exact values

// A target without a result is missed by more than any that has one.
#define NO_RESULT_SHORTFALL 1e7

// Of two candidates, one that is nearer by less than this is no real improvement.
#define NEAR_ENOUGH 0.02

static Candidate candidate_at(Arena *arena, const Tuning *tuning, size_t index) {
    Candidate candidate = {.index = index, .changes = knobs_setting(arena, tuning->knobs, index)};
    for (guint i = 0; i < tuning->knobs->len; i++) {
        const Knob *knob = &g_array_index(tuning->knobs, Knob, i);
        char **values = (char **)knob->values->pdata;
        double change = fabs(g_ascii_strtod(candidate.changes[i].value, NULL) - knob->now),
               step = INFINITY;
        for (guint j = 1; j < knob->values->len; j++) {
            step = fmin(
                step, fabs(g_ascii_strtod(values[j], NULL) - g_ascii_strtod(values[j - 1], NULL)));
        }
        if (change > 0) {
            candidate.size += change / (isfinite(step) && step >= GAP_STEP ? step : 1);
            candidate.changes[candidate.change_count++] = candidate.changes[i];
        }
    }
    return candidate;
}

// Sets what follows from the candidate's marks.
static void appraise(const Tuning *tuning, Candidate *candidate) {
    candidate->merit = CANDIDATE_MEETS;
    candidate->shortfall = 0;
    candidate->distance = (Estimate){0};
    for (guint i = 0; i < tuning->targets->len; i++) {
        const Target *target = tuning_target(tuning, i);
        Estimate mark = candidate->marks[i];
        double low = target->low - SLACK, high = target->high + SLACK;
        Merit merit = mark.low >= low && mark.high <= high   ? CANDIDATE_MEETS
                      : mark.high >= low && mark.low <= high ? CANDIDATE_UNSURE
                                                             : CANDIDATE_MISSES;
        candidate->merit = MAX(candidate->merit, merit);
        candidate->shortfall += isnan(mark.value)
                                    ? NO_RESULT_SHORTFALL
                                    : fmax(0, fmax(low - mark.value, mark.value - high));
        if (target->nearest && !isnan(mark.value)) {
            candidate->distance.value += mark.value;
            candidate->distance.low += mark.low;
            candidate->distance.high += mark.high;
        }
    }
}

static void judge_target(StudyContext *context, const Target *target, const Alteration *alteration,
                         Estimate *mark, const Comparison **played) {
    const Grid *grid = &target->grid;
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *comparisons = grid_play_altered(context, arena, grid, alteration);
    *mark = NO_ESTIMATE;
    if (comparisons) {
        g_auto(Slice) all = grid_slice(grid, comparisons, GRID_INDEX(EVERY, EVERY, EVERY));
        *mark = tally_estimate(all.tally, all.measure, grid->stage);
        *mark = grid->stage == DIFFERENCE && !isnan(mark->value)
                    ? grid_distance(grid, comparisons, 0, 0)
                    : *mark;
        *mark = isinf(mark->value) ? NO_ESTIMATE : *mark;
        *played = target_is_fairness(target) ? comparisons->pdata[0] : NULL;
    }
}

static void judge(StudyContext *context, const Tuning *tuning, Candidate *candidate,
                  Alteration alteration) {
    alteration.changes = candidate->changes;
    alteration.change_count = candidate->change_count;
    candidate->marks = ARENA_NEW(context->arena, Estimate, tuning->targets->len);
    candidate->played = ARENA_NEW(context->arena, const Comparison *, tuning->targets->len);
    for (guint i = 0; i < tuning->targets->len; i++) {
        judge_target(context, tuning_target(tuning, i), &alteration, &candidate->marks[i],
                     &candidate->played[i]);
    }
    appraise(tuning, candidate);
}

// The best of several confirmed is still partly lucky, so their intervals must all hold together.
static void allow_for_choice(const Tuning *tuning, Candidate *candidate, int confirmed) {
    for (guint i = 0; i < tuning->targets->len; i++) {
        const Target *target = tuning_target(tuning, i);
        bool is_share =
            target->grid.stage == AFTER && measure_unit(target_measure(target)) == UNIT_SHARE;
        bool is_signed = is_share && target_measure(target)->is_signed;
        candidate->marks[i] = estimate_clamped(estimate_among(candidate->marks[i], confirmed),
                                               is_signed ? -1 : 0, is_share ? 1 : INFINITY);
    }
    appraise(tuning, candidate);
}

// A candidate misses if another that keeps the limits is clearly nearer. It meets the targets only
// if no other that may keep them could be much nearer.
static void judge_nearness(Candidate *candidates, size_t count) {
    double best = INFINITY, least = INFINITY, next_least = INFINITY;
    for (const Candidate *one = candidates; one < candidates + count; one++) {
        best = one->merit == CANDIDATE_MEETS ? fmin(best, one->distance.high) : best;
        if (one->merit != CANDIDATE_MISSES) {
            next_least = fmin(next_least, fmax(least, one->distance.low));
            least = fmin(least, one->distance.low);
        }
    }
    for (Candidate *one = candidates; one < candidates + count; one++) {
        double rival = one->distance.low == least ? next_least : least;
        Merit merit = one->distance.low > best + SLACK           ? CANDIDATE_MISSES
                      : one->distance.high > rival + NEAR_ENOUGH ? CANDIDATE_UNSURE
                                                                 : CANDIDATE_MEETS;
        one->merit = MAX(one->merit, merit);
    }
}

static int compare(double a, double b) {
    return (a > b + SLACK) - (b > a + SLACK);
}

// Those that may meet the targets by their size, and then the rest by how near they come.
static int by_promise(const void *a, const void *b) {
    const Candidate *x = a, *y = b;
    int order = compare(x->merit == CANDIDATE_MISSES, y->merit == CANDIDATE_MISSES);
    order = order || x->merit == CANDIDATE_MISSES ? order : compare(x->size, y->size);
    order = order ? order : compare(x->shortfall, y->shortfall);
    order = order ? order : compare(x->distance.value, y->distance.value);
    order = order ? order : compare(x->size, y->size);
    order = order ? order : compare(x->change_count, y->change_count);
    return order ? order : compare((double)x->index, (double)y->index);
}

// Those that meet the targets by their size, and then the rest by how near they come.
static int by_rank(const void *a, const void *b) {
    const Candidate *x = a, *y = b;
    int order = compare(x->merit, y->merit);
    if (!order && x->merit != CANDIDATE_MEETS) {
        order = compare(x->shortfall, y->shortfall);
        order = order ? order : compare(x->distance.value, y->distance.value);
    }
    return order ? order : by_promise(a, b);
}

// A slow search leaves many too close to tell, so the nearest of those come first.
static GArray *in_order_of_promise(Arena *arena, const Tuning *tuning) {
    GArray *candidates = arena_array(arena, sizeof(Candidate));
    g_array_append_vals(candidates, tuning->searched, (guint)tuning->count);
    g_array_sort(candidates, tuning->is_slow ? by_rank : by_promise);
    return candidates;
}

// In widths of its interval, so that targets in different units can be set side by side.
static Estimate in_widths(Estimate lead) {
    double width = lead.high - lead.low;
    if (isnan(lead.value) || !(width > SLACK)) {
        double sure = lead.value >= -SLACK ? INFINITY : -INFINITY;
        return (Estimate){sure, sure, sure};
    }
    return estimate_times(lead, 1 / width);
}

// How far within the limits a candidate is, at the target where it is least so.
static Estimate room_of(const Tuning *tuning, const Candidate *candidate) {
    Estimate room = {INFINITY, INFINITY, INFINITY};
    for (guint i = 0; i < tuning->targets->len; i++) {
        double low = tuning_target(tuning, i)->low, high = tuning_target(tuning, i)->high;
        Estimate mark = candidate->marks[i];
        room = estimate_least(room, in_widths(estimate_less(mark, (Estimate){low, low, low})));
        room = estimate_least(room, in_widths(estimate_less((Estimate){high, high, high}, mark)));
    }
    return room;
}

// A smaller change wins by being as near as the best, and any other by being really nearer.
static Estimate advantage_over(const Candidate *best, const Candidate *rival) {
    double needed = rival->size < best->size - SLACK ? 0 : NEAR_ENOUGH;
    return in_widths(estimate_less(estimate_less(best->distance, rival->distance),
                                   (Estimate){needed, needed, needed}));
}

Estimate tuning_lead(StudyContext *context, const Tuning *tuning, const Alteration *rulebook) {
    Candidate best = *tuning_ranked(tuning, 0);
    bool met = best.merit == CANDIDATE_MEETS;
    judge(context, tuning, &best, *rulebook);
    Estimate lead = estimate_times(room_of(tuning, &best), met ? 1 : -1);
    const GArray *rivals = in_order_of_promise(context->arena, tuning);
    for (guint i = 0, tried = 1; tried < tuning_reread_count(tuning); i++) {
        Candidate rival = g_array_index(rivals, Candidate, i);
        if (rival.index != best.index) {
            tried++;
            judge(context, tuning, &rival, *rulebook);
            Estimate wins = room_of(tuning, &rival);
            wins = met ? estimate_least(wins, advantage_over(&best, &rival)) : wins;
            lead = estimate_least(lead, estimate_times(wins, -1));
        }
    }
    return lead;
}

static void confirm(StudyContext *context, Tuning *tuning) {
    enum { NEAREST_SHOWN = 3 };
    GArray *ranked = tuning->ranked = in_order_of_promise(context->arena, tuning);
    guint tried = 0, met = 0, open = 0;
    for (; tried < MIN(ranked->len, MOST_CONFIRMED) && met < MOST_RANKED; tried++) {
        Candidate *candidate = tuning_ranked(tuning, tried);
        bool misses = candidate->merit == CANDIDATE_MISSES;
        if (tuning->is_slow ? (misses || open) && tried >= FEW_CONFIRMED
                            : misses && tried >= NEAREST_SHOWN) {
            break;
        }
        judge(context, tuning, candidate,
              (Alteration){.seed = tuning->fresh_seed, .times = CONFIRM_TIMES});
        met += candidate->merit == CANDIDATE_MEETS;
        open += candidate->merit != CANDIDATE_MISSES;
    }
    for (guint i = 0; i < ranked->len; i++) {
        Candidate *candidate = tuning_ranked(tuning, i);
        if (i < tried) {
            allow_for_choice(tuning, candidate, (int)tried);
        } else if (candidate->merit != CANDIDATE_MISSES) {
            candidate->merit = CANDIDATE_UNSURE; // it is still a rival to those confirmed
            tuning->left_open = true;
        }
    }
    judge_nearness(tuning_ranked(tuning, 0), ranked->len);
    g_array_set_size(ranked, tried);
    g_array_sort(ranked, by_rank);
    guint kept = MIN(tried, MOST_RANKED);
    while (kept > NEAREST_SHOWN && tuning_ranked(tuning, kept - 1)->merit == CANDIDATE_MISSES) {
        kept--;
    }
    g_array_set_size(ranked, kept);
    judge(context, tuning, &tuning->current,
          (Alteration){.seed = tuning->fresh_seed, .times = CONFIRM_TIMES});
}

void tuning_run(StudyContext *context, Tuning *tuning) {
    tuning->searched = ARENA_NEW(context->arena, Candidate, tuning->count);
    for (size_t i = 0; i < tuning->count; i++) {
        tuning->searched[i] = candidate_at(context->arena, tuning, i);
        judge(context, tuning, &tuning->searched[i], (Alteration){0});
    }
    judge_nearness(tuning->searched, tuning->count);
    tuning->fresh_seed = fresh_seed(context->experiment->options.seed);
    confirm(context, tuning);
    tuning_disturb(context, tuning);
    for (guint i = 0; i < tuning->ranked->len; i++) {
        tuning_ranked(tuning, i)->rule_file =
            candidate_rule_file(context, tuning_ranked(tuning, i));
    }
}

const char *candidate_rule_file(StudyContext *context, const Candidate *candidate) {
    return changed_rule_file(context->arena, &context->tested->choice, candidate->changes,
                             candidate->change_count, "tuned");
}
