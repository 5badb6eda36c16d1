#include "web/engine/shares.h"

#include "analysis/methods/saved/saved.h"

// A part is about this much work, so that progress is seen, unless that would make too many.
#define PART_WORK 1.5e8
enum { MOST_PARTS_A_WORKER = 500 };

static const TrialRange *range_at(const GArray *ranges, guint index) {
    return &g_array_index(ranges, TrialRange, index);
}

static bool add_parts(Shares *shares, const json_t *parts, const GArray *ranges, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    bool is_last = shares->batch == json_array_size(shares->played);
    shares->sum = is_last ? json_array() : NULL;
    for (guint i = 0; i < ranges->len; i++) {
        Tally *total = range_at(ranges, i)->comparison->tally;
        Tally *sum = tally_like(arena, total), *part = tally_like(arena, total);
        for (size_t j = 0; j < json_array_size(parts); j++) {
            if (!saved_read_record(json_array_get(json_array_get(parts, j), i), part)) {
                return failed(error, "a worker's counts do not fit this run");
            }
            tally_add(sum, part);
        }
        tally_add(total, sum);
        if (is_last) {
            json_array_append_new(shares->sum, saved_record(sum));
        }
    }
    return true;
}

// Plays the part of each range that is so many trials into it.
static bool play_part(const Shares *shares, const GArray *ranges, uint64_t from, uint64_t to,
                      GError **error) {
    g_autoptr(Arena) arena = arena_new();
    GArray *cut = arena_array(arena, sizeof(TrialRange));
    Comparison *copies = ARENA_NEW(arena, Comparison, ranges->len);
    for (guint i = 0; i < ranges->len; i++) {
        const TrialRange *range = range_at(ranges, i);
        copies[i] = *range->comparison;
        copies[i].tally = tally_like(arena, copies[i].tally);
        if (from < MIN(to, range->trials)) {
            TrialRange part = {&copies[i], range->first + from, MIN(to, range->trials) - from, 0};
            g_array_append_val(cut, part);
        }
    }
    if (!runner_play_ranges(cut, error)) {
        return false;
    }
    json_t *part = json_array();
    for (guint i = 0; i < ranges->len; i++) {
        json_array_append_new(part, saved_record(copies[i].tally));
    }
    shares->post_part(shares->context, part);
    return true;
}

// The workers take the parts in turn, and each has as many.
static bool play_share(const Shares *shares, const GArray *ranges, Progress progress,
                       GError **error) {
    enum { STEP = 2 }; // trials; every play's unit goes into it
    uint64_t trials = 0;
    double work = 0;
    for (guint i = 0; i < ranges->len; i++) {
        trials = MAX(trials, range_at(ranges, i)->trials);
        work += range_at(ranges, i)->work;
    }
    uint64_t turns = (uint64_t)CLAMP(work / PART_WORK / shares->workers, 1, MOST_PARTS_A_WORKER);
    uint64_t steps = (trials + STEP - 1) / STEP, parts = turns * shares->workers;
    for (uint64_t turn = 0; turn < turns; turn++) {
        uint64_t part = turn * shares->workers + shares->worker;
        uint64_t from = STEP * (steps * part / parts), to = STEP * (steps * (part + 1) / parts);
        if (from < to && !play_part(shares, ranges, from, to, error)) {
            return false;
        }
        if (progress.update) {
            progress.update(progress.context, (double)(turn + 1) / (double)turns);
        }
    }
    return true;
}

bool shares_play(void *context, const GArray *ranges, Progress progress, GError **error) {
    Shares *shares = context;
    const json_t *parts = json_array_get(shares->played, shares->batch++);
    if (parts) {
        return add_parts(shares, parts, ranges, error);
    }
    if (!shares->unplayed && shares->workers && !play_share(shares, ranges, progress, error)) {
        return false;
    }
    shares->unplayed = true;
    g_set_error_literal(error, DBM_ERROR, ERROR_CANCELLED, "the other workers' counts are needed");
    return false;
}
