#include "sim/run/tally.h"

#include <string.h>

const char *const STAGE_WORDS[] = {"before", "after", "difference", NULL};

#define INTEGERS(type) (sizeof(type) / sizeof(uint64_t))

// A trial of a unit of two may also be missing.
static int trial_kinds(const Play *play) {
    return play->outcomes->count + (play->unit > 1);
}

int unit_kinds(const Play *play) {
    return trial_kinds(play) * (play->unit > 1 ? trial_kinds(play) : 1);
}

int unit_outcome(const Play *play, int kind, int place) {
    int outcome = place ? kind / trial_kinds(play) : kind % trial_kinds(play);
    return outcome < play->outcomes->count ? outcome : -1;
}

static int unit_kind(const Play *play, const int outcomes[2]) {
    int kind = 0;
    for (int place = play->unit; place--;) {
        kind = kind * trial_kinds(play) +
               (outcomes[place] < 0 ? play->outcomes->count : outcomes[place]);
    }
    return kind;
}

Tally *tally_new(const Play *play, bool with_figures) {
    Tally *tally = g_new0(Tally, 1);
    size_t pairs = (size_t)unit_kinds(play) * unit_kinds(play);
    tally->play = play;
    tally->figure_count = with_figures ? play_figure_count(play) : 0;
    tally->integer_count = INTEGERS(Totals) + pairs + 2 * play->counters +
                           tally->figure_count * INTEGERS(Moments) +
                           (play->measures_luck ? 2 * INTEGERS(LuckMoments) : 0);
    uint64_t *integers = g_new0(uint64_t, tally->integer_count);
    tally->totals = (Totals *)integers;
    tally->units = integers + INTEGERS(Totals);
    tally->counters[BEFORE] = tally->units + pairs;
    tally->counters[AFTER] = tally->counters[BEFORE] + play->counters;
    tally->moments = (Moments *)(tally->counters[AFTER] + play->counters);
    tally->luck =
        play->measures_luck ? (LuckMoments *)(tally->moments + tally->figure_count) : NULL;
    tally->histograms = g_new0(Histogram, 2 * (size_t)tally->figure_count);
    return tally;
}

static void clear_histograms(Tally *tally) {
    for (int i = 0; i < 2 * tally->figure_count; i++) {
        histogram_clear(&tally->histograms[i]);
    }
}

void tally_clear(Tally *tally) {
    clear_histograms(tally);
    memset(tally->totals, 0, tally->integer_count * sizeof(uint64_t));
}

void tally_free(Tally *tally) {
    clear_histograms(tally);
    g_free(tally->histograms);
    g_free(tally->totals);
    g_free(tally);
}

Tally *tally_like(Arena *arena, const Tally *like) {
    return arena_own(arena, tally_new(like->play, like->figure_count), (GDestroyNotify)tally_free);
}

static uint64_t field_of(const void *record, size_t field, int item, uint64_t otherwise) {
    return field ? ((const uint64_t *)record)[field - 1 + item] : otherwise;
}

void tally_set_limits(Tally *tally, const Scenario *before, const Scenario *after) {
    const Play *play = tally->play;
    for (Stage stage = BEFORE; play->limits && stage <= AFTER; stage++) {
        const Scenario *scenario = stage == BEFORE ? before : after;
        g_autofree void *record = g_malloc0(play->record_size);
        play->limits(scenario, record);
        tally->minutes[stage] = scenario->minutes;
        for (int figure = 0, item = 0; figure < tally->figure_count; figure++) {
            const Metric *metric = play_metric(play, figure, &item);
            uint64_t *most = tally->moments[figure].most;
            most[AMOUNT] = MAX(most[AMOUNT], field_of(record, metric->amount, item, 0));
            most[BASE] = MAX(most[BASE], field_of(record, metric->base, item, play->unit));
        }
    }
}

static void offer(Example *best, Example example) {
    if (example.rank > best->rank || (example.rank == best->rank && example.trial < best->trial)) {
        *best = example;
    }
}

static void count_figure(Tally *tally, int figure, uint64_t first, int trials,
                         const Observation *const stages[2], uint64_t times) {
    int item = 0;
    const Metric *metric = play_metric(tally->play, figure, &item);
    Moments *moments = &tally->moments[figure];
    uint64_t parts[PARTS] = {0};
    for (Stage stage = BEFORE; metric->amount && stage <= AFTER; stage++) {
        Histogram *histogram = &tally->histograms[2 * figure + stage];
        uint64_t *unit = &parts[2 * (size_t)stage];
        for (int i = 0; i < trials; i++) {
            uint64_t base = field_of(stages[stage][i].record, metric->base, item, 1);
            uint64_t amount = base ? field_of(stages[stage][i].record, metric->amount, item, 0) : 0;
            unit[AMOUNT] += amount;
            unit[BASE] += base;
            if (base && metric->unit != UNIT_SHARE) {
                histogram_count(histogram, (int)amount, times);
            }
            if (base && stage == AFTER) {
                offer(&moments->least, (Example){UINT32_MAX - amount, first + i});
                offer(&moments->greatest, (Example){amount + 1, first + i});
            }
        }
        if (unit[BASE] && metric->unit == UNIT_SHARE) {
            histogram_count(histogram, (int)(SHARE_STRIDE * unit[BASE] + unit[AMOUNT]), times);
        }
    }
    for (int i = 0; i < PARTS; i++) {
        moments->sums[i] += times * parts[i];
        for (int j = 0; j < PARTS; j++) {
            moments->products[i][j] += times * parts[i] * parts[j];
        }
    }
}

static void add_luck(LuckMoments *total, const LuckMoments *part, bool swapped) {
    total->units += part->units;
    for (int i = 0; i < PARTS; i++) {
        total->sums[i] += swapped ? -part->sums[i] : part->sums[i];
        for (int j = 0; j < PARTS; j++) {
            total->products[i][j] += part->products[i][j];
        }
    }
}

static void count_luck(Tally *tally, uint64_t first, const Observation *const stages[2],
                       int64_t times) {
    const Play *play = tally->play;
    int64_t parts[PARTS] = {0};
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        for (const Observation *trial = stages[stage]; trial < stages[stage] + play->unit;
             trial++) {
            parts[2 * stage + LEAD] +=
                (trial->outcome == 0) - (trial->outcome == play->outcomes->count - 1);
            parts[2 * stage + LUCK] += trial->luck;
        }
    }
    LuckMoments *half = &tally->luck[first / play->unit % 2];
    half->units += times;
    for (int i = 0; i < PARTS; i++) {
        half->sums[i] += times * parts[i];
        for (int j = 0; j < PARTS; j++) {
            half->products[i][j] += times * parts[i] * parts[j];
        }
    }
}

// Most counters are 0, and a page that is never written takes no memory.
static void add_integers(uint64_t *total, const uint64_t *part, size_t count, uint64_t times) {
    static const uint64_t zeros[64];
    for (size_t first = 0; first < count; first += G_N_ELEMENTS(zeros)) {
        size_t size = MIN(count - first, G_N_ELEMENTS(zeros));
        if (memcmp(part + first, zeros, size * sizeof *part) != 0) {
            for (size_t i = first; i < first + size; i++) {
                total[i] += times * part[i];
            }
        }
    }
}

void tally_count(Tally *tally, uint64_t first, int trials, const Observation *before,
                 const Observation *after, uint64_t times) {
    const Play *play = tally->play;
    Totals *totals = tally->totals;
    int outcomes[2][2] = {{-1, -1}, {-1, -1}};
    for (int i = 0; i < trials; i++) {
        int place = (int)((first + i) % play->unit);
        bool overturned = before[i].outcome != after[i].outcome;
        outcomes[BEFORE][place] = before[i].outcome;
        outcomes[AFTER][place] = after[i].outcome;
        totals->trials += times;
        totals->differed += overturned || before[i].history != after[i].history ? times : 0;
        offer(&totals->first[after[i].outcome], (Example){1, first + i});
        offer(&totals->overturned, (Example){overturned, first + i});
        add_integers(tally->counters[BEFORE], before[i].record, play->counters, times);
        add_integers(tally->counters[AFTER], after[i].record, play->counters, times);
    }
    totals->mirrored += trials > 1 && after[0].history == after[1].history ? times : 0;
    tally->units[unit_kind(play, outcomes[BEFORE]) * unit_kinds(play) +
                 unit_kind(play, outcomes[AFTER])] += times;
    const Observation *const stages[] = {before, after};
    for (int figure = 0; figure < tally->figure_count; figure++) {
        count_figure(tally, figure, first, trials, stages, times);
    }
    if (tally->luck && trials == play->unit) {
        count_luck(tally, first, stages, (int64_t)times);
    }
}

// The kernels' figures are those of a Result, in its order, and every trial has a base of 1.
static void count_histograms(Tally *tally, int figure, const Histogram *const stages[2],
                             uint64_t trials, uint64_t squared_changes) {
    Moments *moments = &tally->moments[figure];
    uint64_t sums[2] = {0}, squares[2] = {0};
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        Histogram *total = &tally->histograms[2 * figure + stage];
        for (int value = 0; value < stages[stage]->size; value++) {
            sums[stage] += stages[stage]->counts[value] * value;
            squares[stage] += stages[stage]->counts[value] * value * value;
        }
        g_clear_pointer(&total->exact, g_free);
        histogram_add(total, stages[stage]);
        moments->most[AMOUNT] = MAX(moments->most[AMOUNT], (uint64_t)stages[stage]->size - 1);
    }
    moments->most[BASE] = 1;
    uint64_t crossed = (squares[BEFORE] + squares[AFTER] - squared_changes) / 2;
    for (int i = 0; i < PARTS; i++) {
        uint64_t sum = i % 2 == BASE ? trials : sums[i / 2];
        moments->sums[i] += sum;
        for (int j = 0; j < PARTS; j++) {
            moments->products[i][j] += j % 2 == BASE   ? sum
                                       : i % 2 == BASE ? sums[j / 2]
                                       : i == j        ? squares[i / 2]
                                                       : crossed;
        }
    }
}

void tally_count_results(Tally *tally, const PairedResult *paired) {
    bool changed = paired->before.keys;
    const Result *before = changed ? &paired->before : &paired->after, *after = &paired->after;
    int kinds = unit_kinds(tally->play);
    tally->totals->trials += after->trials;
    tally->parts = 1;
    tally->exact_parts = before->outcomes.exact && after->outcomes.exact;
    for (int was = 0; was < kinds; was++) {
        for (int is = 0; is < kinds; is++) {
            uint64_t count = changed     ? paired->pairs[was][is]
                             : was == is ? after->outcomes.counts[is]
                                         : 0;
            tally->units[was * kinds + is] += count;
            tally->totals->differed += was == is ? 0 : count;
        }
        tally->exact[BEFORE][was] = tally->exact_parts ? before->outcomes.exact[was] : 0;
        tally->exact[AFTER][was] = tally->exact_parts ? after->outcomes.exact[was] : 0;
    }
    const Histogram *were[] = RESULT_FIGURES(before), *are[] = RESULT_FIGURES(after);
    for (int figure = 0; figure < MIN(tally->figure_count, (int)G_N_ELEMENTS(are)); figure++) {
        count_histograms(tally, figure, (const Histogram *const[]){were[figure], are[figure]},
                         after->trials, paired->squared_changes[figure]);
    }
}

// Outcomes run from A's win to B's, and those between favour neither.
static int swapped_kind(const Play *play, int kind) {
    int last = play->outcomes->count - 1, outcomes[2] = {0};
    for (int place = 0; place < 2; place++) {
        int outcome = unit_outcome(play, kind, !place);
        outcomes[place] = outcome == 0 ? last : outcome == last ? 0 : outcome;
    }
    return unit_kind(play, outcomes);
}

static void add_figure(Tally *total, int figure, const Tally *part, int from) {
    Moments *moments = &total->moments[figure];
    const Moments *more = &part->moments[from];
    add_integers(moments->sums, more->sums, PARTS, 1);
    for (int i = 0; i < PARTS; i++) {
        add_integers(moments->products[i], more->products[i], PARTS, 1);
    }
    for (int i = 0; i < 2; i++) {
        moments->most[i] = MAX(moments->most[i], more->most[i]);
        histogram_add(&total->histograms[2 * figure + i], &part->histograms[2 * from + i]);
    }
    offer(&moments->least, more->least);
    offer(&moments->greatest, more->greatest);
}

static void add(Tally *total, const Tally *part, bool swapped) {
    const Play *play = total->play;
    int kinds = unit_kinds(play);
    total->totals->trials += part->totals->trials;
    total->totals->differed += part->totals->differed;
    total->totals->mirrored += part->totals->mirrored;
    offer(&total->totals->overturned, part->totals->overturned);
    for (int i = 0; i < kinds * kinds; i++) {
        int to = swapped && part->units[i]
                     ? swapped_kind(play, i / kinds) * kinds + swapped_kind(play, i % kinds)
                     : i;
        total->units[to] += part->units[i];
    }
    for (int figure = 0; figure < MIN(total->figure_count, part->figure_count); figure++) {
        const char *other = swapped ? play_metric(play, figure, NULL)->swapped : NULL;
        add_figure(total, figure, part, other ? play_figure(play, other) : figure);
    }
    for (int half = 0; total->luck && half < 2; half++) {
        add_luck(&total->luck[half], &part->luck[half], swapped);
    }
    total->parts += part->parts;
    total->exact_parts += part->exact_parts;
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        add_integers(total->counters[stage], part->counters[stage], play->counters, 1);
        total->minutes[stage] = MAX(total->minutes[stage], part->minutes[stage]);
        for (int outcome = 0; outcome < MAX_OUTCOMES; outcome++) {
            total->exact[stage][outcome] += part->exact[stage][outcome];
        }
    }
}

void tally_add(Tally *total, const Tally *part) {
    add(total, part, false);
    for (int outcome = 0; outcome < MAX_OUTCOMES; outcome++) {
        offer(&total->totals->first[outcome], part->totals->first[outcome]);
    }
}

void tally_add_swapped(Tally *total, const Tally *part) {
    add(total, part, true);
}

bool tally_adds_up(const Tally *tally) {
    uint64_t trials = 0;
    bool fits = tally_trials(tally) <= MOST_TRIALS;
    for (int outcome = 0; outcome < tally->play->outcomes->count; outcome++) {
        fits &= tally_outcomes(tally, outcome, AFTER) <= tally_trials(tally);
        trials += tally_outcomes(tally, outcome, AFTER);
    }
    for (int i = 0; i < 2 * tally->figure_count; i++) {
        fits &= tally->moments[i / 2].most[BASE] <= MOST_BASE &&
                (play_metric(tally->play, i / 2, NULL)->unit != UNIT_SHARE ||
                 tally->histograms[i].size <= SHARE_STRIDE * (MOST_BASE + 1));
    }
    return fits && trials == tally_trials(tally);
}

void tally_count_as_one(Tally *tally) {
    int parts = MAX(tally->parts, 1);
    for (int i = 0; i < 2 * MAX_OUTCOMES; i++) {
        tally->exact[i % 2][i / 2] /= parts;
    }
    for (int i = 0; i < 2 * tally->figure_count; i++) {
        const Histogram *histogram = &tally->histograms[i];
        for (int value = 0; histogram->exact && value < histogram->size; value++) {
            histogram->exact[value] /= parts;
        }
    }
    tally->exact_parts = tally_is_exact(tally);
    tally->parts = 1;
}

uint64_t tally_outcomes_at(const Tally *tally, int outcome, int place, Stage stage) {
    int kinds = unit_kinds(tally->play);
    uint64_t count = 0;
    for (int kind = 0; kind < kinds; kind++) {
        int times = 0;
        for (int each = 0; each < tally->play->unit; each++) {
            times += (place == ANY_PLACE || place == each) &&
                     unit_outcome(tally->play, kind, each) == outcome;
        }
        for (int other = 0; times && other < kinds; other++) {
            count +=
                times * tally->units[stage == BEFORE ? kind * kinds + other : other * kinds + kind];
        }
    }
    return count;
}

uint64_t tally_overturned(const Tally *tally) {
    const Play *play = tally->play;
    int kinds = unit_kinds(play);
    uint64_t count = 0;
    for (int i = 0; i < kinds * kinds; i++) {
        for (int place = 0; tally->units[i] && place < play->unit; place++) {
            bool same =
                unit_outcome(play, i / kinds, place) == unit_outcome(play, i % kinds, place);
            count += same ? 0 : tally->units[i];
        }
    }
    return count;
}
