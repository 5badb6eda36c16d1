#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <unistd.h>

// All that a report of the folder's study writes.
static char *published(const Folder *folder, const char *options) {
    run_free(program_ok(folder, "report study.yaml %s", options));
    return folder_listing(folder);
}

static void expect_unchanged(const Folder *folder, const char *earlier) {
    g_autofree char *now = folder_listing(folder);
    cr_expect(g_str_equal(now, earlier), "the files differ");
}

Test(cli_report, writes_the_same_files_at_any_thread_count_and_on_any_processor) {
    g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
    g_autofree char *files = published(folder, "--threads 1");
    const char *names[] = {
        "report.html=",     "report.md=",       "report.csv=",       "report.json=",
        "report-hurt.csv=", "report-hurt.svg=", "report-fights.svg="};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        EXPECT_HAS(files, names[i]);
    }
    EXPECT_LACKS(files, "Draft.");
    EXPECT_LACKS(files, "Changed for this run.");
    g_free(published(folder, "--threads 2 --kernel portable"));
    expect_unchanged(folder, files);
}

Test(cli_report, one_trial_is_a_draft_with_only_numbers) {
    g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
    g_autofree char *files = published(folder, "--trials 1");
    EXPECT_HAS(files, "Draft.");
    EXPECT_HAS(files, "Too few trials to tell");
    cr_expect_not(has_non_number(files));
}

Test(cli_report, changing_a_rule_changes_the_words_and_is_declared) {
    static const char *const checks[][3] = {
        {"", "Up", ""},
        {"--rules dbm", "Level", "tests “dbm” in place of “dbm24”"},
        {"--without knights-shot-at", "Level", "without knights-shot-at"},
        {"--set factors.Kn.shot_at=8", "Down", "factors.Kn.shot_at=8"},
        {"--rules house.yaml", "Down", "house.yaml"},
        {"--going rough", "Up", "The going is rough"},
    };
    g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
    folder_write(folder, "house.yaml", "extends: dbm24\nfactors.Kn.shot_at: 8 (house)\n", 0600);
    g_setenv("PATH", folder, true); // the charts are not needed
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(Run) run =
            program_ok(folder, "report study.yaml --force --format json %s", checks[i][0]);
        g_autofree char *page = folder_read(folder, "results/report.html");
        cr_expect_str_eq(text_at(run, "answers.0.verdict"), checks[i][1], "%s", checks[i][0]);
        cr_expect_eq(occurrences(page, "Changed for this run."), i > 0);
        EXPECT_HAS(run->err, checks[i][2]);
    }
}

Test(cli_report, removes_its_own_stale_files_and_no_others) {
    g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
    folder_write(folder, "plots/report-mine.svg", "mine", 0600);
    g_free(published(folder, ""));
    folder_write(folder, "study.yaml", "show: [{text: Nothing}]", 0600);
    g_autofree char *files = published(folder, "");
    EXPECT_HAS(files, "plots/(report-mine.svg=mine;)");
    EXPECT_LACKS(files, "report-fights");
}

Test(cli_report, without_gnuplot_writes_the_rest_and_says_what_to_install) {
    g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
    g_setenv("PATH", folder, true);
    g_autoptr(Run) run = program_ok(folder, "report study.yaml");
    g_autofree char *files = folder_listing(folder);
    EXPECT_HAS(run->err, "apt install gnuplot-nox");
    EXPECT_HAS(files, "report-fights.csv=");
    EXPECT_HAS(files, "report.html=");
    EXPECT_LACKS(files, ".svg");
}

Test(cli_report, a_failure_leaves_the_previous_report_whole) {
    g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
    folder_write(folder, "gnuplot", "#!/bin/sh\necho no terminal >&2\nexit 1\n", 0700);
    g_autofree char *earlier = published(folder, "");
    g_autoptr(Run) blocked = program_run(folder, "report study.yaml --out study.yaml/inside");
    cr_expect_eq(blocked->status, 1);
    EXPECT_HAS(blocked->err, "cannot make the folder study.yaml");
    g_setenv("PATH", folder, true);
    g_autoptr(Run) broken = program_run(folder, "report study.yaml --seed 2");
    cr_expect_eq(broken->status, 1);
    EXPECT_HAS(broken->err, "no terminal");
    expect_unchanged(folder, earlier);
}

Test(cli_report, shows_progress_on_a_terminal_and_stops_cleanly_when_interrupted) {
    enum { HUNG_MS = 120000 };
    g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
    g_autofree char *earlier = published(folder, "");
    int screen = 0, terminal = 0;
    cr_assert_eq(openpty(&screen, &terminal, NULL, NULL, NULL), 0);
    GSubprocess *process =
        program_start(folder, "report study.yaml --trials 1e13 --threads 1", terminal);
    char shown[256] = "";
    if (poll(&(struct pollfd){.fd = screen, .events = POLLIN}, 1, HUNG_MS) == 1) {
        cr_expect_gt(read(screen, shown, sizeof shown - 1), 0);
    }
    g_subprocess_send_signal(process, SIGINT);
    g_autoptr(Run) run = program_finish(process);
    close(screen);
    EXPECT_HAS(shown, "%, about ");
    cr_expect_eq(run->status, 130);
    expect_unchanged(folder, earlier);
}

Test(cli_report, users_text_stays_text) {
    g_autoptr(Folder) folder = folder_with_study(
        "title: &text '=1+1 \"é\" `echo run` <b>x</b>'\n"
        "about: *text\n"
        "trials: 100\n"
        "show:\n"
        "  - {question: *text, id: q, title: *text, says: *text, value: *text, caption: *text,\n"
        "     headline: yes, play: odds, a: Sp, b: Ax, rows: {Case: {*text : {}}},\n"
        "     bands: [{up_to: 100, say: *text}, {say: never}]}\n");
    g_autoptr(Run) run = program_ok(folder, "report study.yaml --format json");
    cr_expect_str_eq(text_at(run, "answers.0.verdict"), "=1+1 \"é\" `echo run` <b>x</b>");
    const char *marked_up[] = {"results/report.html", "plots/report-q.svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(marked_up); i++) {
        g_autofree char *file = folder_read(folder, marked_up[i]);
        cr_assert_not_null(file);
        EXPECT_HAS(file, "`echo run`");
        EXPECT_HAS(file, "é");
        EXPECT_LACKS(file, "<b>x");
    }
    g_autofree char *csv = folder_read(folder, "results/report-q.csv");
    EXPECT_HAS(csv, "'=1+1");
}
