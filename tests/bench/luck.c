// How many battles a score needs for a given precision, as a share of what plain counting needs.
#include "analysis/stats/estimate.h"
#include "sim/run/plays/plays.h"
#include "sim/run/runner.h"
#include "tests/bench/bench.h"
#include "tests/bench/verdict.h"

#include <stdio.h>

enum { TRIALS = 400, ARMIES_APART = 3 };

#define BAR 0.75

// Each shipped army meets one other, with PIPs as they are and with a larger die.
static GPtrArray *play_pairings(Arena *arena, const Rules *rules, const Rules *changed,
                                Style style) {
    Armies *armies = armies_new(arena);
    int count = 0;
    const SideSpec *shipped = armies_shipped(arena, &count);
    GPtrArray *pairings = arena_list(arena);
    uint64_t *goals = ARENA_NEW(arena, uint64_t, count);
    g_autoptr(GError) error = NULL;
    for (int i = 0; i < count; i++) {
        Setup setup = {.play = &PLAY_BATTLE,
                       .sides = {shipped[i], shipped[(i + ARMIES_APART) % count]},
                       .commanders = {style, style}};
        g_ptr_array_add(pairings,
                        comparison_new(arena, scenario_new(arena, armies, rules, &setup, NULL),
                                       scenario_new(arena, armies, changed, &setup, NULL), 1, 0,
                                       goals[i] = TRIALS, false));
    }
    if (!runner_play((Comparison *const *)pairings->pdata, goals, count, &(RunOptions){0},
                     &error)) {
        g_error("%s", error->message);
    }
    return pairings;
}

// The battles needed go with the square of an interval's width.
static double squared_widths(Arena *arena, const GPtrArray *pairings, const char *name,
                             Stage stage) {
    Measure measure = measure_named(arena, &PLAY_BATTLE, name);
    double sum = 0;
    for (guint i = 0; i < pairings->len; i++) {
        Estimate estimate =
            tally_estimate(((const Comparison *)pairings->pdata[i])->tally, &measure, stage);
        sum += pow(estimate.high - estimate.low, 2);
    }
    return sum;
}

bool bench_luck(const Rules *rules) {
    const Change drop = {.kind = CHANGE_WITHOUT, .name = "d3-pips"};
    g_autoptr(Rules) changed =
        rules_load(&(RuleChoice){.name = "dbm24", .changes = &drop, .change_count = 1}, NULL);
    g_autoptr(Arena) arena = arena_new();
    static const Style STYLES[] = {STYLE_BALANCED, STYLE_NOVICE};
    for (size_t i = 0; i < G_N_ELEMENTS(STYLES); i++) {
        const GPtrArray *pairings = play_pairings(arena, rules, changed, STYLES[i]);
        printf("%u pairings of %d battles under %s commanders, with and without rule 1.\n",
               pairings->len, TRIALS, STYLE_WORDS[STYLES[i]]);
        for (Stage stage = BEFORE; stage <= DIFFERENCE; stage += DIFFERENCE - BEFORE) {
            printf("  %-29s", stage == BEFORE ? "for a score" : "for a change in it");
            verdict_on_most_ratio(squared_widths(arena, pairings, "a_score", stage) /
                                      squared_widths(arena, pairings, "a_score_counted", stage),
                                  BAR);
        }
    }
    return true;
}
