// Whatever goes wrong in a run, what earlier runs wrote stays whole.
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define TUNING                                                                                     \
    "show: [{tune: Even, a: Sp, b: Ax, vary: {factors.Sp.foot: 2..4}, measure: a_wins, targets: "  \
    "[{target: Few, at_most: 20}]}]"

// Each way of writing a file, with where it goes as the last word.
static const struct {
    const char *line;
    bool charts;
} WRITERS[] = {
    {"odds Sp Ax --svg out", true},
    {"table english scots --svg out", true},
    {"report study.yaml --out out", true},
    {"battle english scots --replay out", false},
    {"rumble swiss scots --replay out", false},
    {"tune tuning.yaml --save out", false},
    {"battle english scots --save out", false},
};

static Folder *with_studies(void) {
    Folder *folder = folder_with_study(SMALL_STUDY);
    folder_write(folder, "tuning.yaml", TUNING, 0600);
    return folder;
}

static char *write_once(const Folder *folder, const char *line) {
    run_free(program_ok(folder, "%s --trials 2", line));
    return folder_listing(folder);
}

static void expect_whole(const Folder *folder, const char *earlier, const char *line) {
    g_autofree char *now = folder_listing(folder);
    cr_expect(g_str_equal(now, earlier), "'%s' changed the files", line);
}

static void expect_failure(const Run *run, const char *line, const char *cause) {
    cr_expect_eq(run->status, 1, "'%s' ended with %d: %s", line, run->status, run->err);
    EXPECT_HAS(run->err, cause);
}

Test(cli_faults, no_room_for_a_file_is_told) {
    for (size_t i = 0; i < G_N_ELEMENTS(WRITERS); i++) {
        g_autoptr(Folder) folder = with_studies();
        g_autofree char *earlier = write_once(folder, WRITERS[i].line);
        g_autofree char *line = g_strconcat(WRITERS[i].line, " --trials 4", NULL);
        struct rlimit usual;
        cr_assert_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
        cr_assert_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}), 0);
        GSubprocess *process = program_start(folder, line, -1);
        cr_assert_eq(setrlimit(RLIMIT_FSIZE, &usual), 0);
        g_autoptr(Run) run = program_finish(process);
        expect_failure(run, line, "File too large");
        expect_whole(folder, earlier, line);
    }
}

// Not even root may write in /proc. The trials are more than could ever be played.
Test(cli_faults, an_unwritable_folder_is_told_before_the_run) {
    for (size_t i = 0; i < G_N_ELEMENTS(WRITERS); i++) {
        g_autoptr(Folder) folder = with_studies();
        const char *line = WRITERS[i].line;
        g_autoptr(Run) run = program_run(folder, "%.*s/proc/out --trials 1e9",
                                         (int)(strlen(line) - strlen("out")), line);
        expect_failure(run, line, "/proc");
        cr_expect_str_empty(run->out, "%s", line);
    }
}

Test(cli_faults, a_failing_gnuplot_is_told_and_a_killed_run_leaves_all_as_it_was) {
    static const char *const gnuplots[][2] = {
        {"#!/bin/sh\necho no terminal >&2\nexit 1\n", "gnuplot failed: no terminal"},
        {"#!/bin/sh\necho '<svg>'\n", "gnuplot failed: it drew no chart"},
        {"#!/bin/sh\nkill -KILL $$\n", "gnuplot failed: Child process killed by signal 9"},
        {"#!/nowhere\n", "cannot run gnuplot"},
        {"#!/bin/sh\nkill -KILL $PPID\n", NULL},
    };
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    for (size_t i = 0; WRITERS[i].charts; i++) {
        g_autoptr(Folder) folder = with_studies();
        g_autoptr(Folder) programs = folder_new();
        g_setenv("PATH", path, true);
        g_autofree char *earlier = write_once(folder, WRITERS[i].line);
        g_setenv("PATH", programs, true);
        for (size_t j = 0; j < G_N_ELEMENTS(gnuplots); j++) {
            folder_write(programs, "gnuplot", gnuplots[j][0], 0700);
            g_autoptr(Run) run = program_run(folder, "%s --trials 4 --seed 2", WRITERS[i].line);
            if (gnuplots[j][1]) {
                expect_failure(run, WRITERS[i].line, gnuplots[j][1]);
            } else {
                cr_expect_eq(run->status, -1);
            }
            expect_whole(folder, earlier, WRITERS[i].line);
        }
    }
}

Test(cli_faults, no_room_for_the_results_is_told_with_its_cause) {
    static const char *const lines[] = {"--help", "rules", "odds Sp,bows Ax --svg out",
                                        "report study.yaml"};
    g_autoptr(Folder) folder = with_studies();
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Run) run = program_in_shell(folder, "dbm24 %s >/dev/full", lines[i]);
        expect_failure(run, lines[i], "cannot write the results: No space left on device");
    }
}

// The reader has gone before the program starts.
Test(cli_faults, a_closed_pipe_ends_the_run_quietly) {
    for (size_t i = 0; i < G_N_ELEMENTS(WRITERS); i++) {
        g_autoptr(Folder) folder = with_studies();
        g_autofree char *earlier = write_once(folder, WRITERS[i].line);
        g_autoptr(Run) run = program_in_shell(
            folder, "exec 3> >(:); wait $!; dbm24 %s --trials 2 >&3; echo $?", WRITERS[i].line);
        cr_expect_str_eq(run->out, "141\n", "%s", WRITERS[i].line);
        cr_expect_str_empty(run->err, "%s", WRITERS[i].line);
        expect_whole(folder, earlier, WRITERS[i].line);
    }
}

// Until it has used a sixth of a second of processor time, by when it is well at work.
static void wait_until_busy(GSubprocess *process, const char *line) {
    clockid_t clock = 0;
    pid_t id = (pid_t)g_ascii_strtoll(g_subprocess_get_identifier(process), NULL, 10);
    cr_assert_eq(clock_getcpuclockid(id, &clock), 0);
    for (struct timespec used = {0}; !used.tv_sec && used.tv_nsec < 167000000; g_usleep(1000)) {
        cr_assert_eq(clock_gettime(clock, &used), 0, "'%s' ended by itself", line);
    }
}

Test(cli_faults, ctrl_c_stops_every_command_that_plays) {
    static const char *const lines[] = {"odds Sp Ax --svg out",
                                        "shoot Bw Kn",
                                        "fight Sp Ax",
                                        "line Sp Ax",
                                        "matrix",
                                        "compare fight Sp Bw --add hedgehogs",
                                        "sweep odds Sp Ax --vary factors.Sp.foot=2..4",
                                        "tune lines.yaml --save out --trials 1e7",
                                        "price --troops Sp --field Ax --trials 1e6",
                                        "price --by battles --trials 1e5 --costs out",
                                        "table english scots",
                                        "battle english scots",
                                        "tournament english scots swiss",
                                        "even english scots --trials 1e5",
                                        "rumble",
                                        "rumble --hours 3 --trials 1e4 --kit out",
                                        "report study.yaml"};
    g_autoptr(Folder) folder = with_studies();
    // Duels are tuned exactly, so that search would end at once whatever its trials.
    folder_write(folder, "lines.yaml",
                 "show: [{tune: Even, play: line, a: 4x Sp, b: 4x Ax, vary: {factors.Sp.foot: "
                 "2..4}, targets: [{target: Few, at_most: 20}]}]",
                 0600);
    g_autofree char *earlier = write_once(folder, "report study.yaml");
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *line = g_strconcat(
            lines[i], strstr(lines[i], "--trials") ? "" : " --trials 1e9", " --kernel plain", NULL);
        GSubprocess *process = program_start(folder, line, -1);
        wait_until_busy(process, line);
        g_subprocess_send_signal(process, SIGINT);
        g_autoptr(Run) run = program_finish(process);
        cr_expect_eq(run->status, 130, "%s", line);
        EXPECT_HAS(run->err, "interrupted");
        expect_whole(folder, earlier, line);
    }
}
