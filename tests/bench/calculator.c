// How soon the published calculator answers, in each browser.
#include "analysis/render/json.h"
#include "tests/bench/bench.h"
#include "tests/bench/verdict.h"

#include <gsl/gsl_statistics.h>
#include <stdio.h>

enum { CHANGES = 21, TYPES = 8, FIRST_BAR = 2000, CHANGE_BAR = 100 };
#define BATTLES "1000"

// NULL if the browser gave no report, and it has then said why.
static const json_t *visit(Arena *arena, const char *browser) {
    const char *given = arena_printf(arena,
                                     "{\"changes\": %d, \"types\": %d, \"battles\": [\"battle\", "
                                     "\"english\", \"french\", \"--trials=" BATTLES "\"]}",
                                     CHANGES, TYPES);
    const char *words[] = {"bash",
                           "-c",
                           "\"$0/drive.sh\" \"$1\" \"$0/drivers/speed.js\" <(echo \"$2\")",
                           (DBM24_DATA_DIR "/tests/web"),
                           browser,
                           given,
                           NULL};
    g_autofree char *printed = NULL;
    g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &printed, NULL, NULL,
                 NULL);
    return printed ? arena_json(arena, json_loads(printed, 0, NULL)) : NULL;
}

static double number_of(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static bool measure(const char *browser) {
    g_autoptr(Arena) arena = arena_new();
    const json_t *report = visit(arena, browser);
    const json_t *fault = json_array_get(json_object_get(report, "errors"), 0);
    if (!report || fault) {
        printf("%s: not measured. %s\n", browser, fault ? json_string_value(fault) : "");
        return !fault;
    }
    double changes[CHANGES];
    for (int i = 0; i < CHANGES; i++) {
        changes[i] = json_number_value(json_array_get(json_object_get(report, "changes"), i));
    }
    printf("%-8s  first answer, ms               ", browser);
    verdict_on_most(number_of(report, "first"), FIRST_BAR);
    printf("%-8s  change of troops, median ms    ", browser);
    verdict_on_most(gsl_stats_median(changes, 1, CHANGES), CHANGE_BAR);
    printf("%-8s  change of troops, slowest ms   ", browser);
    verdict_on_most(gsl_stats_max(changes, 1, CHANGES), CHANGE_BAR);

    const json_t *runs = json_object_get(report, "runs");
    const json_t *one = json_array_get(runs, 0), *all = json_array_get(runs, 1);
    bool same = json_string_length(json_object_get(one, "csv")) &&
                json_equal(json_object_get(one, "csv"), json_object_get(all, "csv"));
    printf("%-8s  " BATTLES " battles: %.1f s on one worker and %.1f s on %.0f, with %s counts\n",
           browser, number_of(one, "time") / 1000, number_of(all, "time") / 1000,
           number_of(all, "workers"), same ? "the same" : "DIFFERENT");
    return same;
}

bool bench_calculator(G_GNUC_UNUSED const Rules *rules) {
    bool right = measure("chromium");
    return measure("firefox") && right;
}
