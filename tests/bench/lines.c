// What a trial of line against line costs, counted by valgrind and so the same under any load.
#include "sim/engine/simulate.h"
#include "sim/line/clash.h"
#include "tests/bench/bench.h"
#include "tests/bench/verdict.h"

#include <stdio.h>
#include <string.h>

#define LINE_A "6x Pk:2"
#define LINE_B "6x Bd"

// The difference between the two runs leaves out starting up and reading the rules.
enum { FEW_TRIALS = 4000, MANY_TRIALS = 24000, MOST_INSTRUCTIONS = 40000 };

void bench_play_lines(const Rules *rules, const char *trials) {
    Clash clash = {.bounds = USUAL_LINE_BOUNDS};
    g_autoptr(GError) error = NULL;
    if (!line_parse(rules, LINE_A, &clash.lines[0], &error) ||
        !line_parse(rules, LINE_B, &clash.lines[1], &error)) {
        g_error("%s", error->message);
    }
    Game *game = clash_game(rules, &clash);
    Result result = result_new(game);
    RunOptions options = {.seed = 1, .trials = g_ascii_strtoull(trials, NULL, 10), .threads = 1};
    simulate(&(const Game *){game}, 1, &options, &result);
    result_clear(&result);
    game->destroy(game);
}

typedef struct {
    const char *tool, *option;
    const char *label; // what comes before the count in the tool's summary
} Counter;

static bool count_run(const Counter *counter, int trials, double *count) {
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *number = g_strdup_printf("%d", trials);
    g_autofree char *summary = NULL;
    g_autoptr(GError) error = NULL;
    const char *argv[] = {"valgrind", counter->tool, counter->option, self, PLAY_LINES,
                          number,     NULL};
    int status = 0;
    g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &summary,
                 &status, &error);
    const char *found = error || status ? NULL : strstr(summary, counter->label);
    if (!found) {
        printf("Not measured: %s\n", error ? error->message : summary);
        return false;
    }
    *count = 0;
    for (found += strlen(counter->label); g_ascii_isdigit(*found) || *found == ','; found++) {
        *count = *found == ',' ? *count : 10 * *count + g_ascii_digit_value(*found);
    }
    return true;
}

static bool count_both(const Counter *counter, double counts[2]) {
    return count_run(counter, FEW_TRIALS, &counts[0]) &&
           count_run(counter, MANY_TRIALS, &counts[1]);
}

bool bench_lines(G_GNUC_UNUSED const Rules *rules) {
    static const Counter instructions = {"--tool=callgrind", "--callgrind-out-file=/dev/null",
                                         "Collected : "};
    static const Counter allocations = {"--tool=memcheck", "--undef-value-errors=no",
                                        "total heap usage: "};
    printf(LINE_A " against " LINE_B " on one thread; runs of %d and %d trials.\n", FEW_TRIALS,
           MANY_TRIALS);
    double counts[2];
    if (count_both(&instructions, counts)) {
        printf("  %-29s", "instructions a trial");
        verdict_on_most((counts[1] - counts[0]) / (MANY_TRIALS - FEW_TRIALS), MOST_INSTRUCTIONS);
    }
    if (count_both(&allocations, counts)) {
        printf("  %-29s%7.0f\n", "allocations, shorter run", counts[0]);
        printf("  %-29s", "more in the longer run");
        verdict_on_most(counts[1] - counts[0], 0);
    }
    return true;
}
