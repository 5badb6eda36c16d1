// Neither time nor memory may grow faster than the job. GNU time measures whole runs of the
// program.
#include "sim/base/shipped.h"
#include "tests/bench/bench.h"
#include "tests/support/pattern.h"

#include <glib/gstdio.h>
#include <stdio.h>

// `line` and `file` are patterns, in which ^ is each size in turn.
typedef struct {
    const char *name;
    guint64 sizes[2];
    const char *line, *file;
    bool names_armies; // so many of the shipped ones
} Job;

#define TUNE(targets) "show: {tune: T, a: Kn, b: Bd, vary: {pips.die: 3}, targets: [" targets "]}"
#define ARMY "1 Reg Kn(O) C-in-C\n^ Reg Bd(O)\n^ Reg Bw(O)\n^ Reg Cv(O)\n^ Reg Ps(O)\n"

static const Job JOBS[] = {
    {"rows in a rule file",
     {90, 900},
     "matrix --rules f --trials 1",
     "extends: dbm24\nmove_bonuses: {«~~~~: {add: 0, when: is Kn and uphill},»}",
     false},
    {"match-ups in a study, by 100",
     {20, 200},
     "tune f",
     TUNE("«{target: ~, at_least: 0, over: {gap: 1..100}},»"),
     false},
    {"rule sets in a study",
     {20, 200},
     "tune f",
     TUNE("{target: t, at_least: 0, over: {ranges.Bw: 1..^}}"),
     false},
    {"files in a line", {6, 60}, "line '^x Pk:2' '^x Bd' --trials 2k", "", false},
    {"bounds of a fight", {100, 1000}, "fight Ps Ps --bounds ^ --trials 1M", "", false},
    {"trials", {100000000, 1000000000}, "fight Kn Bd --trials ^", "", false},
    {"settings in a sweep",
     {20, 200},
     "sweep fight Kn Bw --gap 400 --vary ranges.Bw=1..^ --trials 1k",
     "",
     false},
    {"armies: 10 and 105 pairings", {5, 15}, "tournament --trials 2", "", true},
    {"elements a side, in fours",
     {10, 100},
     "battle f f --trials 4 --set table.size=6000",
     ARMY,
     false},
    {"players in a rumble", {2, 20}, "rumble --players ^ --trials 10", "", false},
};

typedef struct {
    double seconds, megabytes;
} Cost;

static char *line_of(const Job *job, guint64 size) {
    g_autofree char *filled = pattern_filled(job->line, size - 1);
    GString *line = g_string_new(filled);
    g_auto(GStrv) armies = shipped_names("armies");
    for (guint64 i = 0; job->names_armies && i < size && armies[i]; i++) {
        g_string_append_printf(line, " %s", armies[i]);
    }
    return g_string_free(line, FALSE);
}

static bool measure(const char *folder, const Job *job, guint64 size, Cost *cost) {
    g_autofree char *file = pattern_filled(job->file, size - 1), *line = line_of(job, size);
    g_autofree char *path = g_build_filename(folder, "f", NULL),
                    *program = g_shell_quote(DBM24_PROGRAM);
    g_autofree char *command =
        g_strdup_printf("time -f 'cost %%U %%S %%M' %s %s --threads 1", program, line);
    g_auto(GStrv) words = NULL;
    g_autofree char *said = NULL;
    int status = 0;
    bool ran = g_file_set_contents(path, file, -1, NULL) &&
               g_shell_parse_argv(command, NULL, &words, NULL) &&
               g_spawn_sync(folder, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                            NULL, NULL, NULL, &said, &status, NULL);
    (void)g_remove(path);
    char *at = ran && !status ? g_strrstr(said, "cost ") : NULL;
    if (!at) {
        printf("  %s: %s\n", job->name, ran ? said : "this needs GNU time");
        return false;
    }
    cost->seconds = g_ascii_strtod(at + strlen("cost "), &at);
    cost->seconds += g_ascii_strtod(at, &at);
    cost->megabytes = g_ascii_strtod(at, NULL) * 1024 / 1e6;
    return true;
}

bool bench_scaling(const Rules *rules) {
    (void)rules;
    g_autofree char *folder = g_dir_make_tmp("dbm24-bench-XXXXXX", NULL);
    bool ran = folder;
    for (const Job *job = JOBS; folder && job < JOBS + G_N_ELEMENTS(JOBS); job++) {
        Cost few, many;
        if (!measure(folder, job, job->sizes[0], &few) ||
            !measure(folder, job, job->sizes[1], &many)) {
            ran = false;
            continue;
        }
        printf("  %-28s %6g to %-6g %5.2f to %5.2f s %5.0f to %4.0f MB\n", job->name,
               (double)job->sizes[0], (double)job->sizes[1], few.seconds, many.seconds,
               few.megabytes, many.megabytes);
        (void)fflush(stdout);
    }
    return folder && g_rmdir(folder) == 0 && ran;
}
