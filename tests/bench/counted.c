#include "tests/bench/counted.h"

#include "tests/bench/verdict.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *tool, *option;
    const char *label; // what comes before the count in the tool's summary
} Counter;

static bool count_run(const Counter *counter, const char *argument, int trials, double *count) {
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *number = g_strdup_printf("%d", trials);
    g_autofree char *summary = NULL;
    g_autoptr(GError) error = NULL;
    const char *argv[] = {"valgrind", counter->tool, counter->option, self, argument, number, NULL};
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

static bool count_both(const Counter *counter, const Counted *work, double counts[2]) {
    return count_run(counter, work->argument, work->few, &counts[0]) &&
           count_run(counter, work->argument, work->many, &counts[1]);
}

double counted_print(const Counted *work) {
    static const Counter instructions = {"--tool=callgrind", "--callgrind-out-file=/dev/null",
                                         "Collected : "};
    static const Counter allocations = {"--tool=memcheck", "--undef-value-errors=no",
                                        "total heap usage: "};
    printf("%s, on one thread; runs of %d and %d trials.\n", work->name, work->few, work->many);
    double counts[2], each = NAN;
    if (count_both(&instructions, work, counts)) {
        each = (counts[1] - counts[0]) / (work->many - work->few);
        printf("  %-29s", "instructions a trial");
        if (work->most_instructions > 0) {
            verdict_on_most(each, work->most_instructions);
        } else {
            printf("%7.0f\n", each);
        }
    }
    if (count_both(&allocations, work, counts)) {
        printf("  %-29s%7.0f\n", "allocations, shorter run", counts[0]);
        printf("  %-29s", "more in the longer run");
        verdict_on_most(counts[1] - counts[0], 0);
    }
    return each;
}
