#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

static char *page_with(const Folder *folder, const char *book, const char *out) {
    folder_write(folder, "book.yaml", book, 0600);
    run_free(program_ok(folder, "report study.yaml --book book.yaml --out %s", out));
    g_autofree char *path = g_strconcat(out, "/results/report.md", NULL);
    return folder_read(folder, path);
}

Test(cli_warning, the_check_gives_a_command_that_tests_the_same_rules) {
    g_autoptr(Folder) folder = folder_with_study(
        "trials: 1000\nshow: [{question: Q, headline: yes, play: odds, a: Sp, b: Ax, " BANDS "}]");
    run_free(program_ok(folder, "report study.yaml --threads 1 --rules dbm --with hedgehogs"));
    g_autofree char *page = folder_read(folder, "results/report-check.html");
    EXPECT_HAS(page, "dbm24 report study.yaml --rules dbm --with hedgehogs --book book.yaml");
}

Test(cli_warning, it_follows_the_statuses_of_what_comes_into_play) {
    g_autoptr(Folder) folder = folder_with_study(
        "trials: 1000\nshow: [{question: Q, readings: no, play: odds, a: Sp, b: Ax, " BANDS "}]");
    g_autofree char *unrelated = page_with(folder, "confirm: factors.El", "1");
    EXPECT_HAS(unrelated, "The base rules are a reconstruction.");
    EXPECT_HAS(unrelated, " 0 have been checked");
    g_autofree char *one = page_with(folder, "factors.Sp.foot: 4", "2");
    EXPECT_HAS(one, "The base rules are only partly checked.");
    EXPECT_HAS(one, "book.yaml");
    g_autofree char *all = page_with(folder, "confirm: [factors, outcomes, moves, grading]", "3");
    EXPECT_HAS(all, "No unchecked base rule comes into play.");
}
