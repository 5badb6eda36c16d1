// What a whole battle costs, with its table and both commanders, and how it shares among threads.
#include "sim/army/strength.h"
#include "sim/run/plays/plays.h"
#include "sim/run/runner.h"
#include "tests/bench/bench.h"
#include "tests/bench/counted.h"
#include "tests/bench/race.h"
#include "tests/bench/verdict.h"

#include <stdio.h>

enum { ELEMENTS = 24, FEW_ROUNDS = 2, MANY_ROUNDS = 12, TIMED_TRIALS = 30 };

typedef struct {
    GPtrArray *pairings; // of Comparison
    int threads;
} Battles;

// Pairs each shipped army of that size with the next.
static Battles battles_new(Arena *arena, const Rules *rules, Style style, int threads) {
    Armies *armies = armies_new(arena);
    Setup setup = {.play = &PLAY_BATTLE, .commanders = {style, style}};
    int count = 0;
    const SideSpec *shipped = armies_shipped(arena, &count);
    GPtrArray *chosen = arena_list(arena), *pairings = arena_list(arena);
    for (int i = 0; i < count; i++) {
        const Army *army = armies_load(arena, armies, rules, &setup, shipped + i, NULL);
        if (army && army_strength(rules, army).elements == ELEMENTS) {
            g_ptr_array_add(chosen, (void *)(shipped + i));
        }
    }
    for (guint i = 0; i < chosen->len; i++) {
        setup.sides[0] = *(const SideSpec *)chosen->pdata[i];
        setup.sides[1] = *(const SideSpec *)chosen->pdata[(i + 1) % chosen->len];
        const Scenario *scenario = scenario_new(arena, armies, rules, &setup, NULL);
        if (!scenario) {
            g_error("no battle for %s", setup.sides[0].text);
        }
        g_ptr_array_add(pairings, comparison_new(arena, NULL, scenario, 1, 0, MOST_TRIALS, true));
    }
    return (Battles){pairings, threads};
}

// Plays that many more trials of each pairing.
static void play(const Battles *battles, uint64_t seed, uint64_t trials) {
    Comparison *const *pairings = (Comparison *const *)battles->pairings->pdata;
    guint count = battles->pairings->len;
    g_autofree uint64_t *goals = g_new(uint64_t, count);
    for (guint i = 0; i < count; i++) {
        pairings[i]->seed = seed;
        goals[i] = tally_trials(pairings[i]->tally) + trials;
    }
    g_autoptr(GError) error = NULL;
    if (!runner_play(pairings, goals, count, &(RunOptions){.threads = battles->threads}, &error)) {
        g_error("%s", error->message);
    }
}

static void fight(const Rules *rules, Style style, const char *trials) {
    g_autoptr(Arena) arena = arena_new();
    Battles battles = battles_new(arena, rules, style, 1);
    play(&battles, 1, g_ascii_strtoull(trials, NULL, 10) / battles.pairings->len);
}

void bench_fight_novices(const Rules *rules, const char *trials) {
    fight(rules, STYLE_NOVICE, trials);
}

void bench_fight_battles(const Rules *rules, const char *trials) {
    fight(rules, STYLE_BALANCED, trials);
}

void bench_fight_experts(const Rules *rules, const char *trials) {
    fight(rules, STYLE_EXPERT, trials);
}

static void count_level(Arena *arena, int pairings, Style style, Counted rounds) {
    rounds.name = arena_printf(arena, "%d pairings of %d a side under %s commanders", pairings,
                               ELEMENTS, STYLE_WORDS[style]);
    rounds.few *= pairings;
    rounds.many *= pairings;
    counted_print(&rounds);
}

static void run_timed(void *context, uint64_t seed) {
    play(context, seed, TIMED_TRIALS);
}

// The control: two threads that share nothing.
static void run_apart(void *context, uint64_t seed) {
#pragma omp parallel for num_threads(2)
    for (int i = 0; i < 2; i++) {
        run_timed((Battles *)context + i, seed);
    }
}

bool bench_battles(const Rules *rules) {
    g_autoptr(Arena) arena = arena_new();
    Battles timed[4];
    for (int i = 0; i < 4; i++) {
        timed[i] = battles_new(arena, rules, STYLE_BALANCED, i == 1 ? 2 : 1);
    }
    int pairings = (int)timed->pairings->len;
    count_level(arena, pairings, STYLE_NOVICE,
                (Counted){NULL, FIGHT_NOVICES, FEW_ROUNDS, MANY_ROUNDS, 6e6});
    count_level(arena, pairings, STYLE_BALANCED,
                (Counted){NULL, FIGHT_BATTLES, FEW_ROUNDS, MANY_ROUNDS, 50e6});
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

bool bench_experts(const Rules *rules) {
    g_autoptr(Arena) arena = arena_new();
    count_level(arena, (int)battles_new(arena, rules, STYLE_EXPERT, 1).pairings->len, STYLE_EXPERT,
                (Counted){NULL, FIGHT_EXPERTS, 1, 3, 3000e6});
    return true;
}
