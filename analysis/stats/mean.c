#include "analysis/stats/mean.h"

#include <glib.h>

Mean tally_mean(const Tally *tally, double unit, int first) {
    g_autofree double *values = g_new(double, tally->size);
    g_autofree uint64_t *counts = g_new(uint64_t, tally->size);
    Mean mean = {0};
    int size = 0;
    for (int i = first; i < tally->size; i++) {
        if (!tally->exact || tally->exact[i] > 0 || tally->counts[i]) {
            values[size] = i * unit;
            counts[size++] = tally->counts[i];
        }
        mean.exact += tally->exact ? i * unit * tally->exact[i] : 0;
    }
    mean.estimate = estimate_mean(values, counts, size);
    return mean;
}
