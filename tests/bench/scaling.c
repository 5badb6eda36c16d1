// Neither time nor memory may grow faster than the job.
#include "sim/base/shipped.h"
#include "tests/bench/bench.h"
#include "tests/bench/timed.h"
#include "tests/bench/verdict.h"
#include "tests/support/pattern.h"

#include <math.h>
#include <stdio.h>

// Each job grows tenfold, and single runs vary by up to a quarter.
#define GROWTH_BAR 12.5
#define LEAST_SECONDS 0.02 // GNU time gives only hundredths

// `line` and `file` are patterns, in which ^ is each size in turn.
typedef struct {
    const char *name;
    guint64 sizes[2];
    const char *line, *file;
    bool names_armies; // so many of the shipped ones
} Job;

#define TUNE(targets) "show: {tune: T, a: Kn, b: Bd, vary: {pips.die: 3}, targets: [" targets "]}"
#define ROWS "extends: dbm24\nmove_bonuses: {«~~~~: {add: 0, when: is Kn and uphill},»}"
#define BOOK "«tactical.t~ (new): {add: 1, when: is Kn and uphill}\n»"
#define ARMY "1 Reg Kn(O) C-in-C\n^ Reg Bd(O)\n^ Reg Bw(O)\n^ Reg Cv(O)\n^ Reg Ps(O)\n"

static const Job JOBS[] = {
    {"rows in a rule file", {90, 900}, "matrix --rules f --trials 1", ROWS, false},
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
    {"the same, for 48 bounds",
     {10, 100},
     "battle f f --trials 20 --bounds 48 --set table.size=6000",
     ARMY,
     false},
    {"players in a rumble", {2, 20}, "rumble --players ^ --trials 10", "", false},
    {"rumbles", {20, 200}, "rumble --players 4 --commander novice --trials ^", "", false},
    {"rumbles of a plan",
     {4, 40},
     "rumble --players 4 --hours 2 --commander novice --kit k.html --trials ^",
     "",
     false},
    {"players of a plan",
     {2, 20},
     "rumble --players ^ --hours 3 --commander novice --kit k.html --trials 4",
     "",
     false},
    {"players in a replay",
     {2, 20},
     "rumble --players ^ --commander novice --trials 1 --replay r.html",
     "",
     false},
    {"bounds in a replay",
     {20, 200},
     "battle han han --commander waiting --bounds ^ --trials 2 --replay r.html",
     "",
     false},
    {"battles of an even",
     {10, 100},
     "even norman viking --commander novice --trials ^",
     "",
     false},
    {"battles of a fit", {10, 100}, "fit norman viking --trials ^", "", false},
    {"battles of a price",
     {200, 2000},
     "price --by battles --commander novice --trials ^",
     "",
     false},
    {"lines of a price", {100, 1000}, "price --troops Kn,Pk --versus none --trials ^", "", false},
    {"candidates in a tune",
     {100, 1000},
     "tune f",
     "show: {tune: T, a: Kn, b: Bw, gap: 400, readings: no, vary: {ranges.Bw: 1..^}, targets: "
     "[{target: t, at_least: 50}]}",
     false},
    {"battle settings in a sweep",
     {10, 100},
     "sweep battle han norman --commander novice --vary ranges.Bw=1..^ --trials 2",
     "",
     false},
    {"lines of an army list", {99, 990}, "army f", "C-in-C Reg Kn(O)\n«1 Reg Bd(O)\n»", false},
    {"options of an army list",
     {49, 490},
     "army f",
     "C-in-C Reg Kn(O)\n9 Reg Bd(O)\n«Option o~: replace 1 Reg Bd(O) with 1 Reg Ax(O)\n»",
     false},
    {"rows in a playsheet", {90, 900}, "rules --rules f --sheet s.html", ROWS, false},
    {"patches in a playsheet",
     {90, 900},
     "rules --rules f --sheet s.html",
     "extends: dbm24\npatches: {«p~: {set: {tactical.t~ (new): {add: 1, when: is Kn}}},»}\nwith: "
     "[«p~,»]",
     false},
    {"entries of a book, to check", {90, 900}, "rules --book f --questions", BOOK, false},
    {"entries of a book, in a report",
     {9, 90},
     "report shipped:pikes --book f --quick",
     BOOK,
     false},
    {"figures in a study",
     {10, 100},
     "report f --trials 1k",
     "show: [«{figure: ~, a: Kn, b: Bd, gap: %},»]",
     false},
    {"questions in a study",
     {5, 50},
     "report f --trials 1k",
     "show: [«{question: ~, a: Kn, b: Bd, gap: %, bands: [{up_to: 50, say: no}, {say: yes}]},»]",
     false},
    {"pairings, each under new rules",
     {100, 1000},
     "report f",
     "show: {figure: F, play: battle, a: han, b: norman, commander: novice, bounds: 1, trials: 2, "
     "over: {ranges.Bw: 1..^}}",
     false},
};

static char *line_of(const Job *job, guint64 size) {
    g_autofree char *filled = pattern_filled(job->line, size - 1);
    GString *line = g_string_new(filled);
    g_auto(GStrv) armies = shipped_names("armies");
    for (guint64 i = 0; job->names_armies && i < size && armies[i]; i++) {
        g_string_append_printf(line, " %s", armies[i]);
    }
    return g_string_free(g_string_append(line, " --threads 1"), FALSE);
}

static bool measure(const Job *job, guint64 size, Cost *cost) {
    g_autofree char *file = pattern_filled(job->file, size - 1), *line = line_of(job, size);
    return timed_run(line, file, cost);
}

bool bench_scaling(G_GNUC_UNUSED const Rules *rules) {
    bool ran = true;
    for (const Job *job = JOBS; job < JOBS + G_N_ELEMENTS(JOBS); job++) {
        Cost few, many;
        if (!measure(job, job->sizes[0], &few) || !measure(job, job->sizes[1], &many)) {
            ran = false;
            continue;
        }
        printf("  %-32s %6g to %-6g %5.2f to %5.2f s %5.0f to %4.0f MB", job->name,
               (double)job->sizes[0], (double)job->sizes[1], few.cpu_seconds, many.cpu_seconds,
               few.megabytes, many.megabytes);
        verdict_on_most_ratio(fmax(many.cpu_seconds / fmax(few.cpu_seconds, LEAST_SECONDS),
                                   many.megabytes / few.megabytes),
                              GROWTH_BAR);
        (void)fflush(stdout);
    }
    return ran;
}
