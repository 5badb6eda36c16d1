#include "analysis/stats/estimate.h"

#include "analysis/stats/luck.h"
#include "analysis/stats/notice.h"

#include <gsl/gsl_cdf.h>

enum { BISECTIONS = 40 };
enum { MOST_RATIOS = SHARE_STRIDE * (MOST_BASE + 1) };
enum { MOST_KINDS = (MAX_OUTCOMES + 1) * (MAX_OUTCOMES + 1) };

// Units by their amount and base. Every kind that could occur is listed, seen or not.
typedef struct {
    double amounts[MOST_RATIOS], bases[MOST_RATIOS];
    uint64_t counts[MOST_RATIOS];
    int size, tests, cluster;
} Ratios;

static void ratios_add(Ratios *ratios, double amount, double base, uint64_t count) {
    ratios->amounts[ratios->size] = amount;
    ratios->bases[ratios->size] = base;
    ratios->counts[ratios->size] = count;
    ratios->size += base > 0;
}

// The mean of each unit's amount, less `ratio` for each of its base, over `scale`.
static Estimate mean_excess(const Ratios *ratios, double ratio, double scale) {
    double values[G_N_ELEMENTS(ratios->amounts)];
    for (int i = 0; i < ratios->size; i++) {
        values[i] = (ratios->amounts[i] - ratio * ratios->bases[i]) / scale;
    }
    return estimate_mean_among(values, ratios->counts, ratios->size, ratios->tests,
                               ratios->cluster);
}

// Fieller's way: whether the units' excess over that ratio could be 0 on average.
static bool may_be(const void *ratios, double ratio) {
    return !estimate_excludes(mean_excess(ratios, ratio, 1), 0);
}

static Estimate ratio_of(const Ratios *ratios, double least, double most) {
    double amount = 0, base = 0;
    bool one_base = true;
    for (int i = 0; i < ratios->size; i++) {
        amount += (double)ratios->counts[i] * ratios->amounts[i];
        base += (double)ratios->counts[i] * ratios->bases[i];
        one_base &= ratios->bases[i] == ratios->bases[0];
    }
    if (one_base || base == 0) {
        return base > 0 ? mean_excess(ratios, 0, ratios->bases[0]) : (Estimate){0, least, most};
    }
    return (Estimate){amount / base,
                      interval_bisect(may_be, ratios, amount / base, least, BISECTIONS),
                      interval_bisect(may_be, ratios, amount / base, most, BISECTIONS)};
}

// A sum of outcomes at one stage, by the kind of unit.
typedef struct {
    double worths[MOST_KINDS], bases[MOST_KINDS];
    uint64_t counts[MOST_KINDS];
    bool whole[MOST_KINDS];
    double worth, base, whole_base; // over all units
} Summed;

static void sum_up(const Tally *tally, const Measure *measure, Stage stage, Summed *summed) {
    int kinds = unit_kinds(tally->play);
    summed->worth = summed->base = summed->whole_base = 0;
    for (int kind = 0; kind < kinds; kind++) {
        double worth = 0, base = 0;
        uint64_t count = 0;
        bool whole = true;
        for (int place = 0; place < tally->play->unit; place++) {
            int outcome = unit_outcome(tally->play, kind, place);
            whole &= outcome >= 0;
            worth += outcome < 0 ? 0 : measure->weights[outcome];
            base += outcome >= 0 && measure->counted[outcome];
        }
        for (int other = 0; other < kinds; other++) {
            count += tally->units[stage == BEFORE ? kind * kinds + other : other * kinds + kind];
        }
        summed->worths[kind] = worth;
        summed->bases[kind] = base;
        summed->counts[kind] = count;
        summed->whole[kind] = whole;
        summed->worth += (double)count * worth;
        summed->base += (double)count * base;
        summed->whole_base += whole ? (double)count * base : 0;
    }
}

// A trial without its partner says nothing of the spread between units, so it is allowed the worst
// at each end.
static Estimate with_lone_trials(Estimate whole, const Summed *summed, double value, double least,
                                 double most) {
    double lone = 1 - summed->whole_base / summed->base;
    return lone == 0 ? (Estimate){value, fmin(whole.low, value), fmax(whole.high, value)}
                     : (Estimate){value, fmin(whole.low + lone * (least - whole.low), value),
                                  fmax(whole.high + lone * (most - whole.high), value)};
}

// For a ratio, this is the interval of its first-order expansion (the delta method).
static Estimate change_in_sum(const Tally *tally, const Summed stages[2], int tests) {
    int kinds = unit_kinds(tally->play), size = 0;
    double parts[2][MOST_KINDS] = {0}, units = 0;
    for (int kind = 0; kind < kinds; kind++) {
        units += (double)stages->counts[kind];
    }
    for (int i = 0; i < 2 * kinds; i++) {
        const Summed *summed = &stages[i % 2];
        double value = summed->worth / summed->base;
        parts[i % 2][i / 2] =
            value + (summed->worths[i / 2] - value * summed->bases[i / 2]) * units / summed->base;
    }
    g_autoptr(Arena) arena = arena_new();
    size_t pairs = (size_t)kinds * kinds;
    double *values = ARENA_NEW(arena, double, pairs);
    uint64_t *counts = ARENA_NEW(arena, uint64_t, pairs);
    for (int i = 0; i < kinds * kinds; i++) {
        values[size] = parts[AFTER][i % kinds] - parts[BEFORE][i / kinds];
        counts[size] = tally->units[i];
        size += stages->whole[i / kinds] && stages->whole[i % kinds];
    }
    return estimate_mean_among(values, counts, size, tests, tally->cluster);
}

static Estimate sum_of_outcomes(const Tally *tally, const Measure *measure, Stage stage,
                                int tests) {
    double least = INFINITY, most = -INFINITY;
    for (int i = 0; i < tally->play->outcomes->count; i++) {
        least = measure->counted[i] ? fmin(least, measure->weights[i]) : least;
        most = measure->counted[i] ? fmax(most, measure->weights[i]) : most;
    }
    Summed stages[2] = {0};
    const Summed *summed = &stages[MIN(stage, AFTER)];
    for (Stage each = BEFORE; each <= AFTER; each++) {
        if (stage == each || stage == DIFFERENCE) {
            sum_up(tally, measure, each, &stages[each]);
            if (stages[each].base == 0) {
                return NO_ESTIMATE;
            }
        }
    }
    double value = summed->worth / summed->base, span = most - least;
    if (stage == DIFFERENCE) {
        Estimate change = estimate_clamped(change_in_sum(tally, stages, tests), -span, span);
        return with_lone_trials(change, summed, value - stages[BEFORE].worth / stages[BEFORE].base,
                                -span, span);
    }
    Ratios ratios = {.tests = tests, .cluster = tally->cluster};
    for (int kind = 0; kind < unit_kinds(tally->play); kind++) {
        ratios_add(&ratios, summed->worths[kind], summed->whole[kind] ? summed->bases[kind] : 0,
                   summed->counts[kind]);
    }
    return with_lone_trials(ratio_of(&ratios, least, most), summed, value, least, most);
}

static double scale_of(const Tally *tally, const Metric *metric, Stage stage) {
    return metric->unit == UNIT_MINUTES ? tally->minutes[stage]
           : metric->scale > 0          ? metric->scale
                                        : 1;
}

static Estimate share_of(const Tally *tally, const Measure *measure, Stage stage, int tests) {
    const uint64_t *most = tally->moments[measure->figure].most;
    const Histogram *units = tally_histogram(tally, measure->figure, stage);
    double scale = scale_of(tally, measure->metric, stage);
    Ratios ratios = {.tests = tests, .cluster = tally->cluster};
    for (int base = 1; base <= MAX((int)most[BASE], (units->size - 1) / SHARE_STRIDE); base++) {
        int greatest = (int)fmin(base / scale, most[AMOUNT] ? (double)most[AMOUNT] : INFINITY);
        for (int amount = 0; amount <= MIN(greatest, SHARE_STRIDE - 1); amount++) {
            int index = SHARE_STRIDE * base + amount;
            ratios_add(&ratios, amount * scale, base,
                       index < units->size ? units->counts[index] : 0);
        }
    }
    return ratio_of(&ratios, 0, 1);
}

static bool is_part_of_whole(const Metric *metric) {
    return metric->unit == UNIT_SHARE || metric->unit == UNIT_FRACTION;
}

// The most that a figure could be in one trial, or else the most that it was.
static double ceiling_of(const Tally *tally, const Measure *measure, Stage stage) {
    const uint64_t *most = tally->moments[measure->figure].most;
    double amount = most[AMOUNT] ? (double)most[AMOUNT] / (double)MAX(most[BASE], 1)
                                 : MAX(tally_histogram(tally, measure->figure, stage)->size - 1, 1);
    return is_part_of_whole(measure->metric) ? 1 : amount * scale_of(tally, measure->metric, stage);
}

// A ratio of sums, or a difference of two, by its first-order expansion: Student's error, and in
// quadrature a score interval's allowance for a trial as extreme as any.
static Estimate mean_of(const Tally *tally, const Measure *measure, Stage stage, int tests) {
    const Moments *moments = &tally->moments[measure->figure];
    double weights[PARTS] = {0}, value = 0, ceiling = 0, variance = 0;
    double units = floor((double)tally_trials(tally) / tally->play->unit);
    for (Stage each = BEFORE; each <= AFTER; each++) {
        if (stage == each || stage == DIFFERENCE) {
            double base = (double)tally_sum(tally, measure->figure, BASE, each);
            double ratio = (double)tally_sum(tally, measure->figure, AMOUNT, each) / base;
            double scale = scale_of(tally, measure->metric, each) *
                           (stage == DIFFERENCE && each == BEFORE ? -1 : 1);
            weights[2 * each + AMOUNT] = scale / base;
            weights[2 * each + BASE] = -ratio * scale / base;
            value += scale * ratio;
            units = fmin(units, base);
            ceiling = fmax(ceiling, ceiling_of(tally, measure, each));
        }
    }
    for (int i = 0; i < PARTS * PARTS; i++) {
        int row = i / PARTS, column = i % PARTS;
        variance += weights[row] * weights[column] * (double)moments->products[row][column];
    }
    bool is_limited = moments->most[AMOUNT] || is_part_of_whole(measure->metric);
    double least = stage == DIFFERENCE ? -ceiling : 0;
    if (units < 2) {
        return is_limited ? (Estimate){value, least, ceiling} : (Estimate){value, NAN, NAN};
    }
    double cluster = MAX(tally->cluster, 1);
    double student = gsl_cdf_tdist_Qinv((1 - CONFIDENCE) / 2 / tests, units - 1) *
                     sqrt(cluster * fmax(variance, 0) * units / (units - 1));
    double unseen = estimate_share_among(0, (uint64_t)ceil(units / cluster), tests).high;
    // Where there is no limit, what was not seen may lie as far again beyond what was.
    double below = is_limited ? value - least : ceiling, above = ceiling - is_limited * value;
    Estimate mean = {value, value - hypot(student, unseen * below),
                     value + hypot(student, unseen * above)};
    return estimate_clamped(mean, is_limited || stage != DIFFERENCE ? least : -INFINITY,
                            is_limited ? ceiling : INFINITY);
}

// Any item may show the gap to be large, so its lower end is corrected for their number. Its upper
// end needs only the worst item's own interval to hold.
Inequality tally_inequality(const Tally *tally, int first_figure, Stage stage) {
    Measure measure = {play_metric(tally->play, first_figure, NULL), first_figure, .key = ""};
    int items = 0;
    while (items < measure.metric->items && tally_sum(tally, first_figure + items, BASE, stage)) {
        items++;
    }
    Inequality found = {0, items ? (Estimate){0} : NO_ESTIMATE, NO_ESTIMATE};
    for (int item = 0; item < items; item++, measure.figure++) {
        Estimate alone = estimate_times(share_of(tally, &measure, stage, 1), items);
        Estimate among = estimate_times(share_of(tally, &measure, stage, items), items);
        if (!item || fabs(alone.value - 1) > found.gap.value) {
            found.item = item;
            found.times = among;
        }
        found.gap = (Estimate){fmax(found.gap.value, fabs(alone.value - 1)),
                               fmax(found.gap.low, fmax(among.low - 1, 1 - among.high)),
                               fmax(found.gap.high, fmax(alone.high - 1, 1 - alone.low))};
    }
    return found;
}

// A change in it allows for the worst at both stages.
static Estimate inequality_of(const Tally *tally, const Metric *metric, Stage stage, int tests) {
    int first = play_figure(tally->play, metric->inequality_of);
    Estimate gap = tally_inequality(tally, first, MIN(stage, AFTER)).gap;
    if (stage == DIFFERENCE) {
        Estimate was = tally_inequality(tally, first, BEFORE).gap;
        gap = (Estimate){gap.value - was.value, gap.low - was.high, gap.high - was.low};
    }
    return estimate_among(gap, tests);
}

Estimate tally_estimate_among(const Tally *tally, const Measure *measure, Stage stage, int tests) {
    const Metric *metric = measure->metric;
    tests = MAX(tests, 1);
    if (!tally_trials(tally)) {
        double exact = tally_exact(tally, measure, stage);
        return (Estimate){exact, exact, exact};
    }
    if (!metric) {
        Estimate counted = sum_of_outcomes(tally, measure, stage, tests);
        return measure_allows_for_luck(tally->play, measure)
                   ? estimate_less_luck(tally, measure, stage, counted)
                   : counted;
    }
    if (metric->inequality_of) {
        return inequality_of(tally, metric, stage, tests);
    }
    if (!tally_counted(tally, measure, MIN(stage, AFTER)) ||
        (stage == DIFFERENCE && !tally_counted(tally, measure, BEFORE))) {
        return NO_ESTIMATE;
    }
    return metric->unit == UNIT_SHARE && stage != DIFFERENCE
               ? share_of(tally, measure, stage, tests)
               : mean_of(tally, measure, stage, tests);
}

Estimate tally_estimate(const Tally *tally, const Measure *measure, Stage stage) {
    return tally_estimate_among(tally, measure, stage, 1);
}

Estimate score_among(const Tally *tally, Stage stage, int tests) {
    Measure score = measure_of_score(tally->play);
    return tally_estimate_among(tally, &score, stage, tests);
}

uint64_t tally_counted(const Tally *tally, const Measure *measure, Stage stage) {
    if (measure->metric) {
        return tally->figure_count ? tally_sum(tally, measure->figure, BASE, stage) : 0;
    }
    uint64_t counted = 0;
    for (int i = 0; i < tally->play->outcomes->count; i++) {
        counted += measure->counted[i] ? tally_outcomes(tally, i, stage) : 0;
    }
    return counted;
}

double tally_exact(const Tally *tally, const Measure *measure, Stage stage) {
    if (!tally_is_exact(tally) || (measure->metric && !tally->figure_count)) {
        return NAN;
    }
    if (stage == DIFFERENCE) {
        // What is left of two equal chances, reached by different sums, is rounding.
        double change = tally_exact(tally, measure, AFTER) - tally_exact(tally, measure, BEFORE);
        return fabs(change) < 1e-13 ? 0 : change;
    }
    double sum = 0, counted = 0;
    if (measure->metric) {
        const Histogram *values = tally_histogram(tally, measure->figure, stage);
        for (int value = 0; values->exact && value < values->size; value++) {
            sum += value * values->exact[value];
        }
        return sum * scale_of(tally, measure->metric, stage) / tally->parts;
    }
    for (int i = 0; i < tally->play->outcomes->count; i++) {
        double chance = tally->exact[stage][i] / tally->parts;
        sum += measure->weights[i] * chance;
        counted += measure->counted[i] ? chance : 0;
    }
    return counted > 0 ? sum / counted : NAN;
}

double tally_value(const Tally *tally, const Measure *measure, Stage stage) {
    return tally_is_exact(tally) ? tally_exact(tally, measure, stage)
                                 : tally_estimate(tally, measure, stage).value;
}

// The amount of the trial of that rank, from 1 for the least.
static double amount_ranked(const Histogram *values, double rank) {
    double seen = 0;
    for (int amount = 0; rank >= 1 && amount < values->size; amount++) {
        seen += (double)values->counts[amount];
        if (seen >= rank) {
            return amount;
        }
    }
    return NAN;
}

// The ranks are those of the normal approximation to the binomial, rounded outwards.
Estimate tally_percentile(const Tally *tally, int figure, Stage stage, double share) {
    const Histogram *values = tally_histogram(tally, figure, stage);
    double scale = scale_of(tally, play_metric(tally->play, figure, NULL), stage);
    double middle = share * (double)tally_sum(tally, figure, BASE, stage);
    double reach = gsl_cdf_ugaussian_Qinv((1 - CONFIDENCE) / 2) * sqrt(middle * (1 - share));
    return (Estimate){scale * amount_ranked(values, ceil(middle - 1e-9)),
                      scale * amount_ranked(values, floor(middle - reach)),
                      scale * amount_ranked(values, ceil(middle + reach) + 1)};
}

double tally_trials_to_notice(const Tally *tally, const Measure *measure) {
    Estimate change = tally_estimate(tally, measure, DIFFERENCE);
    if (measure->metric || isnan(change.value) ||
        (!tally_is_exact(tally) && !estimate_excludes(change, 0))) {
        return INFINITY;
    }
    // A signed measure runs from -1 to 1, and every other from 0.
    double least = measure->is_signed ? -1 : 0;
    FightScore scores[2] = {0};
    for (int i = 0; i < 2 * tally->play->outcomes->count; i++) {
        int index = i / 2;
        Measure outcome = measure_of_outcome(tally->play, index);
        double chance = measure->counted[index] * tally_value(tally, &outcome, i % 2);
        double score = (measure->weights[index] - least) / (1 - least);
        scores[i % 2].counted += chance;
        scores[i % 2].sum += chance * score;
        scores[i % 2].squares += chance * score * score;
    }
    return fights_to_notice(scores[BEFORE], scores[AFTER]);
}
