#include "sim/run/kernel/result.h"

#include "sim/run/kernel/exact.h"

#include <glib.h>
#include <string.h>

static Histogram histogram_new(int size) {
    return (Histogram){.size = size, .counts = g_new0(uint64_t, size)};
}

static void lengthen(Histogram *histogram, int size) {
    int had = histogram->size;
    if (size <= had) {
        return;
    }
    histogram->size = size;
    histogram->counts = g_renew(uint64_t, histogram->counts, size);
    memset(histogram->counts + had, 0, (size - had) * sizeof *histogram->counts);
    if (histogram->exact) {
        histogram->exact = g_renew(double, histogram->exact, size);
        memset(histogram->exact + had, 0, (size - had) * sizeof *histogram->exact);
    }
}

void histogram_count(Histogram *histogram, int value, uint64_t times) {
    lengthen(histogram, value + 1);
    histogram->counts[value] += times;
}

void histogram_add(Histogram *total, const Histogram *part) {
    lengthen(total, part->size);
    if (part->exact && !total->exact) {
        total->exact = g_new0(double, total->size);
    }
    for (int value = 0; value < part->size; value++) {
        total->counts[value] += part->counts[value];
        if (part->exact) {
            total->exact[value] += part->exact[value];
        }
    }
}

void histogram_clear(Histogram *histogram) {
    g_free(histogram->counts);
    g_free(histogram->exact);
    *histogram = (Histogram){0};
}

Result result_new_unsolved(const Game *game) {
    return (Result){
        .keys = game->outcomes,
        .outcomes = histogram_new(game->outcomes->count),
        .bounds = histogram_new(game->bounds + 1),
        .half_ap_lost = {histogram_new(game->most_half_ap[0] + 1),
                         histogram_new(game->most_half_ap[1] + 1)},
    };
}

Result result_new(const Game *game) {
    Result result = result_new_unsolved(game);
    if (game->chain) {
        exact_solve(game, &result);
    }
    return result;
}

void result_clear(Result *result) {
    Histogram *histograms[] = RESULT_HISTOGRAMS(result);
    for (size_t i = 0; i < G_N_ELEMENTS(histograms); i++) {
        histogram_clear(histograms[i]);
    }
    *result = (Result){0};
}

void result_add(Result *total, const Result *part) {
    Histogram *totals[] = RESULT_HISTOGRAMS(total);
    const Histogram *parts[] = RESULT_HISTOGRAMS(part);
    for (size_t i = 0; i < G_N_ELEMENTS(totals); i++) {
        histogram_add(totals[i], parts[i]);
    }
    total->trials += part->trials;
}

PairedResult paired_result_new(const Game *before, const Game *after) {
    return (PairedResult){.before = result_new(before), .after = result_new(after)};
}

void paired_result_clear(PairedResult *paired) {
    result_clear(&paired->before);
    result_clear(&paired->after);
    *paired = (PairedResult){0};
}

void paired_result_add(PairedResult *total, const PairedResult *part) {
    result_add(&total->before, &part->before);
    result_add(&total->after, &part->after);
    for (int before = 0; before < MAX_OUTCOMES; before++) {
        for (int after = 0; after < MAX_OUTCOMES; after++) {
            total->pairs[before][after] += part->pairs[before][after];
        }
    }
    for (int figure = 0; figure < FIGURES_OF_RESULT; figure++) {
        total->squared_changes[figure] += part->squared_changes[figure];
    }
}
