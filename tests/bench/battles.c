// What a whole battle costs, with its table and both commanders, and how it shares among threads.
#include "analysis/battles/series.h"
#include "analysis/tabletop/armies.h"
#include "sim/army/strength.h"
#include "sim/base/shipped.h"
#include "tests/bench/bench.h"
#include "tests/bench/counted.h"
#include "tests/bench/race.h"
#include "tests/bench/verdict.h"

#include <stdio.h>

enum { ELEMENTS = 24, FEW_ROUNDS = 2, MANY_ROUNDS = 12, TIMED_TRIALS = 100 };

// Each shipped army of that size against the next.
static Series *ring(Arena *arena, const Rules *rules, uint64_t trials) {
    g_auto(GStrv) names = shipped_names("armies");
    GPtrArray *armies = arena_list(arena);
    for (char **name = names; *name; name++) {
        const Army *army = table_army(arena, rules, *name, NULL, NULL, NULL, NULL);
        if (army && army_strength(rules, army).elements == ELEMENTS) {
            g_ptr_array_add(armies, (void *)army);
        }
    }
    Series *series = arena_own(arena, series_new(), (GDestroyNotify)series_free);
    for (guint i = 0; i < armies->len; i++) {
        PitchedOptions options = {
            .armies = {armies->pdata[i], armies->pdata[(i + 1) % armies->len]}};
        if (!series_add(series, rules, &options, trials, NULL)) {
            g_error("no battle for %s", options.armies[0]->name);
        }
    }
    return series;
}

static void play(Series *series, uint64_t seed, int threads) {
    g_autoptr(GError) error = NULL;
    if (!series_run(series, &(SeriesOptions){.run = {.seed = seed, .threads = threads}}, &error)) {
        g_error("%s", error->message);
    }
}

void bench_fight_battles(const Rules *rules, const char *trials) {
    g_autoptr(Arena) arena = arena_new();
    Series *series = ring(arena, rules, 0);
    for (guint i = 0; i < series->pairings->len; i++) {
        series_pairing(series, i)->trials =
            g_ascii_strtoull(trials, NULL, 10) / series->pairings->len;
    }
    play(series, 1, 1);
}

typedef struct {
    Series *series;
    int threads;
} Timed;

static void run_timed(void *context, uint64_t seed) {
    const Timed *timed = context;
    for (guint i = 0; i < timed->series->pairings->len; i++) {
        series_pairing(timed->series, i)->trials += TIMED_TRIALS;
    }
    play(timed->series, seed, timed->threads);
}

// The control: two threads that share nothing.
static void run_apart(void *context, uint64_t seed) {
#pragma omp parallel for num_threads(2)
    for (int i = 0; i < 2; i++) {
        run_timed((Timed *)context + i, seed);
    }
}

bool bench_battles(const Rules *rules) {
    g_autoptr(Arena) arena = arena_new();
    Timed timed[4];
    for (int i = 0; i < 4; i++) {
        timed[i] = (Timed){ring(arena, rules, 0), i == 1 ? 2 : 1};
    }
    int pairings = (int)timed->series->pairings->len;
    counted_print(
        &(Counted){arena_printf(arena, "%d pairings of %d a side under balanced commanders",
                                pairings, ELEMENTS),
                   FIGHT_BATTLES, FEW_ROUNDS * pairings, MANY_ROUNDS * pairings, 10e6});
    double battles = TIMED_TRIALS * pairings;
    Runner runners[] = {{run_timed, timed, .units = battles},
                        {run_timed, timed + 1, .units = battles},
                        {run_apart, timed + 2, .units = 2 * battles}};
    race(runners, G_N_ELEMENTS(runners));
    printf("Median of %d rounds of %.0f battles.\n", RACE_ROUNDS, battles);
    printf("  %-29s%7.2f ms\n", "a battle, on one thread", laps_median(runners[0].cpu) / 1e6);
    printf("  %-29s", "2 threads");
    verdict_on_ratio(laps_ratio(runners[0].elapsed, runners[1].elapsed), TWO_THREADS_BAR);
    printf("  %-29s%7.2fx\n", "2 separate runs at once",
           laps_ratio(runners[0].elapsed, runners[2].elapsed));
    return true;
}
