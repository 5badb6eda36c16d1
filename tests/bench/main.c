// Runs the benchmarks named on the command line, or all of them.
#include "tests/bench/bench.h"
#include "tests/bench/matchups.h"

#include <stdio.h>

typedef struct {
    const char *name, *summary;
    bool (*run)(const Rules *rules);
} Benchmark;

// Memory is first, because a process's peak never falls.
static const Benchmark BENCHMARKS[] = {
    {"memory", "peak memory of one long run", bench_memory},
    {"speed", "one thread against the textbook loop and raw PCG bytes", bench_speed},
    {"threads", "several threads against one", bench_threads},
    {"report", "the whole balance report, on two threads against one; ten minutes", bench_report},
    {"costs", "what a study pays for each game and each paired trial", bench_costs},
    {"lines", "instructions and allocations in a trial of line against line", bench_lines},
    {"tables", "the same in laying a table", bench_tables},
    {"battles", "the same in a whole battle, and two threads against one", bench_battles},
    {"luck", "battles needed when scores allow for luck, against plain counting", bench_luck},
    {"experts", "the same in a battle between experts, which takes some minutes", bench_experts},
    {"rumbles", "the same in a rumble, and a bound of 20 players against one of 5", bench_rumbles},
    {"scaling", "CPU time and peak memory of each kind of job, at two sizes", bench_scaling},
    {"calculator", "how soon the page answers, in Chromium and Firefox", bench_calculator},
};

static const struct {
    const char *argument;
    void (*run)(const Rules *rules, const char *trials);
} COUNTED[] = {{PLAY_LINES, bench_play_lines},       {LAY_TABLES, bench_lay_tables},
               {FIGHT_NOVICES, bench_fight_novices}, {FIGHT_BATTLES, bench_fight_battles},
               {FIGHT_EXPERTS, bench_fight_experts}, {RUMBLE_FEW, bench_rumble_few},
               {RUMBLE_MANY, bench_rumble_many}};

static bool is_benchmark(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(BENCHMARKS); i++) {
        if (g_str_equal(name, BENCHMARKS[i].name)) {
            return true;
        }
    }
    return false;
}

static void print_usage(void) {
    printf("Usage: ./run bench [NAME...]\n\n");
    for (size_t i = 0; i < G_N_ELEMENTS(BENCHMARKS); i++) {
        printf("  %-10s %s\n", BENCHMARKS[i].name, BENCHMARKS[i].summary);
    }
}

int main(int argc, char **argv) {
    const char *const *names = (const char *const *)argv + 1;
    if (g_strv_contains(names, "--help")) {
        print_usage();
        return 0;
    }
    for (size_t i = 0; argc == 3 && i < G_N_ELEMENTS(COUNTED); i++) {
        if (g_str_equal(argv[1], COUNTED[i].argument)) {
            g_autoptr(Rules) rules = matchup_rules();
            COUNTED[i].run(rules, argv[2]);
            return 0;
        }
    }
    for (int i = 1; i < argc; i++) {
        if (!is_benchmark(argv[i])) {
            g_printerr("There is no benchmark \"%s\"; --help lists them.\n", argv[i]);
            return 2;
        }
    }
    Rules *rules = matchup_rules();
    bool right = true;
    for (size_t i = 0; i < G_N_ELEMENTS(BENCHMARKS); i++) {
        if (argc == 1 || g_strv_contains(names, BENCHMARKS[i].name)) {
            printf("== %s: %s\n", BENCHMARKS[i].name, BENCHMARKS[i].summary);
            right = BENCHMARKS[i].run(rules) && right;
            printf("\n");
            (void)fflush(stdout);
        }
    }
    rules_free(rules);
    return right ? 0 : 1;
}
