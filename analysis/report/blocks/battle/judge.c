#include "analysis/report/blocks/battle/judge.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

enum { USUAL_MARGIN = 5 };

const char *const SHIFT_WORDS[] = {
    "loses",     "gains",      "too few battles to tell", "no real difference", "altered no battle",
    "not tried", "never arose"};

// Bonferroni's.
static double tail_for(int tests) {
    return (1 - CONFIDENCE) / 2 / MAX(tests, 1);
}

Estimate battle_estimate(const Tally *tally, const char *measure, Stage stage) {
    g_autoptr(Arena) arena = arena_new();
    Measure named = measure_named(arena, &PLAY_BATTLE, measure);
    return tally_estimate(tally, &named, stage);
}

static double kills_in(const Pairing *pairing, Killing killing, Stage stage) {
    const BattleCounts *counts = battle_counts(pairing->comparison->tally, stage);
    int types = comparison_at(pairing->comparison, stage)->rules->catalogue->type_count;
    uint64_t kills = 0;
    for (int by = 0; by < types; by++) {
        for (int lost = 0; killing.by >> by & 1 && lost < types; lost++) {
            kills += killing.lost >> lost & 1 ? counts->kills[by][lost] : 0;
        }
    }
    return (double)kills;
}

static double battles_in(const GArray *pairings) {
    uint64_t battles = 0;
    for (guint i = 0; i < pairings->len; i++) {
        battles += tally_trials(pairing_at(pairings, i)->comparison->tally);
    }
    return (double)MAX(battles, 1);
}

double kills_rate(const GArray *pairings, Killing killing, Stage stage) {
    double kills = 0;
    for (guint i = 0; i < pairings->len; i++) {
        kills += kills_in(pairing_at(pairings, i), killing, stage);
    }
    return kills / battles_in(pairings);
}

Estimate kills_change(const GArray *pairings, Killing killing, int tests) {
    double count = 0, sum = 0, squares = 0, sizes = 0;
    for (guint i = 0; i < pairings->len; i++) {
        double before = kills_in(pairing_at(pairings, i), killing, BEFORE);
        double change = kills_in(pairing_at(pairings, i), killing, AFTER) - before;
        count += before > 0 || change > 0;
        sum += change;
        squares += change * change;
        sizes += fabs(change);
    }
    double half = INFINITY, battles = battles_in(pairings);
    if (count > 1) {
        // A few pairings may agree by luck, so the variance is at least that of rare events.
        double variance = fmax((count * squares - sum * sum) / (count - 1), fmax(sizes, 1));
        half = gsl_cdf_tdist_Qinv(tail_for(tests), count - 1) * sqrt(variance);
    }
    return (Estimate){sum / battles, (sum - half) / battles, (sum + half) / battles};
}

bool margin_read(const Node *map, double *margin, GError **error) {
    double points = USUAL_MARGIN;
    bool read = node_number(map, "margin", 0, 50, &points, error);
    *margin = points / 100;
    return read;
}

Shift shift_of(Estimate change, double margin) {
    if (change.low >= -margin && change.high <= margin) {
        return SHIFT_SMALL;
    }
    return change.low > 0 ? SHIFT_GAINS : change.high < 0 ? SHIFT_LOSES : SHIFT_UNSURE;
}

Shift shift_of_rule(Estimate change, double margin, uint64_t arose, uint64_t altered) {
    return altered ? shift_of(change, margin) : arose ? SHIFT_IDLE : SHIFT_NEVER;
}
