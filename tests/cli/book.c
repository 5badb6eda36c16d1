// --book reaches every rule set in a run, and corrections that would reach only one are refused.
#include "analysis/request/outputs.h"
#include "tests/support/given.h"
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define BOOK DBM24_DATA_DIR "/tests/cases/book.yaml"

// The first question of the shipped study.
#define KNIGHTS                                                                                    \
    "trials: 4000\nshow:\n"                                                                        \
    "  - {question: Kn, says: deaths, gap: approach, measure: a_destroyed, readings: no,\n"        \
    "     before: {rules: dbm}, after: {label: DBM24}, series: {a: each Kn},\n"                    \
    "     rows: {b: [Bw(S), 'Bw(S):2', Bw(O), 'Bw(O):2', Bw(I), 'Bw(I):2', Bw(X), Bw(X)/Bw(O)]},"  \
    "\n     " BANDS "}\n"

#define TUNING                                                                                     \
    "show:\n  - {tune: T, vary: {factors.Sp.foot: 3..6}, play: odds, a: Sp, b: Bd, readings: no,"  \
    " measure: a_wins of decided, targets: [{target: t, at_least: 60}]}\n"

static Folder *folder_for(const char *study) {
    Folder *folder = folder_with_study(study);
    run_free(program_in_shell(folder,
                              "cp '" BOOK "' .; (echo 'extends: dbm24'; cat book.yaml) >club.yaml; "
                              "(cat club.yaml; echo 'status: house') >house.yaml"));
    g_setenv("PATH", folder, true); // the charts are not needed
    return folder;
}

static void expect_change(const Folder *folder, const char *line, double points) {
    g_autoptr(Run) run = program_ok(folder, "report %s --force --format json", line);
    const char *change = strstr(text_at(run, "answers.0.explanation"), "DBM24: ");
    cr_assert_not_null(change);
    cr_expect_float_eq(g_ascii_strtod(change + strlen("DBM24: "), NULL), points, 0.5, "%s", change);
}

Test(cli_book, corrects_both_sides_of_a_report) {
    g_autoptr(Folder) folder = folder_for(KNIGHTS);
    expect_change(folder, "study.yaml --book book.yaml", 3.6);
    expect_change(folder, "study.yaml --rules house.yaml", 22.6);
    expect_bad_input(folder, "report study.yaml --rules club.yaml",
                     "club.yaml:3:18: this changes factors.Bw.foot on one side only");
    folder_write(folder, "in/mine.yaml", "factors.Kn.shot_at: 3", 0600);
    folder_write(folder, "in/study.yaml", "book: mine.yaml\n" KNIGHTS, 0600);
    expect_change(folder, "in/study.yaml --book book.yaml", 3.6);
    g_autoptr(Run) own = program_ok(folder, "report in/study.yaml --force --format json");
    EXPECT_HAS(own->out, "dbm, book mine.yaml");
    EXPECT_HAS(own->err, "rule 9 (Kn are +3 when shot at) changes nothing");
}

Test(cli_book, only_an_undeclared_change_on_one_side_is_refused) {
    static const struct {
        const char *file, *study, *options;
        bool refused;
    } checks[] = {
        {EXTENDS "factors.Kn.shot_at: 4", "", "--rules f.yaml", true},
        {EXTENDS "factors.Kn.shot_at: 3", "", "--rules f.yaml", true},
        {EXTENDS "factors.Kn.foot: 4 (checked)", "", "--rules f.yaml", true},
        {"extends: dbm\nfactors.Kn.shot_at: 5", "", "--rules f.yaml --with knights-shot-at", true},
        {"extends: club.yaml\nstatus: house", "", "--rules f.yaml", true},
        {EXTENDS "factors.Kn.foot: 4", "rules: f.yaml\n", "", true},
        {"extends: dbm\nfactors.Kn.foot: 4", "rules: f.yaml\n", "", false},
        {EXTENDS "factors.Kn.foot: 4 (house)", "", "--rules f.yaml", false},
        {EXTENDS "factors.Kn.foot: 3\nlikelihoods.bow-support: 5%", "", "--rules f.yaml", false},
        {"", "", "--rules dba2", false},
        {EXTENDS "with: ours\npatches: {ours: {set: {pips.die: 4}}}", "", "--rules f.yaml", false},
        {EXTENDS "factors.Bw.foot: 3", "", "--rules f.yaml --book book.yaml", false},
    };
    g_autoptr(Folder) folder = folder_for("");
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autofree char *study = g_strconcat(
            checks[i].study, "show: [{figure: F, a: Kn, b: Bw, before: {rules: dbm}}]", NULL);
        folder_write(folder, "study.yaml", study, 0600);
        folder_write(folder, "f.yaml", checks[i].file, 0600);
        g_autoptr(Run) run =
            program_run(folder, "report study.yaml --trials 10 --force %s", checks[i].options);
        cr_expect_eq(run->status, checks[i].refused ? 2 : 0, "%s: %s", checks[i].file, run->err);
        cr_expect_eq(occurrences(run->err, "move it to a file for --book"), checks[i].refused);
    }
}

Test(cli_book, reaches_the_other_rule_set_of_each_command) {
    static const char *const checks[][2] = {
        {"compare odds Kn Bw --after-rules dbm", "dbm, book book.yaml"},
        {"price --troops Kn --field Bw", "dbm, book book.yaml"},
        {"sweep odds Kn Bw --vary factors.Kn.foot=2..3", "dbm24, book book.yaml"},
        {"rumble --players 3 --commander novice", "rumble, book book.yaml"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(Run) run =
            program_ok(NULL, "%s --book '" BOOK "' --trials 3 --format json", checks[i][0]);
        EXPECT_HAS(run->out, checks[i][1]);
        EXPECT_LACKS(run->out, "tests/cases");
    }
}

Test(cli_book, a_comparison_that_mixes_corrections_with_numbered_rules_has_a_note) {
    static const char *const lines[] = {"compare odds Kn Bw --after-rules club.yaml",
                                        "compare odds Kn Bw --after-rules club.yaml --rules dbm",
                                        "price --troops Kn --field Bw --rules club.yaml"};
    g_autoptr(Folder) folder = folder_for("");
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Run) run = program_ok(folder, "%s --trials 10", lines[i]);
        cr_expect_eq(occurrences(run->err, "on one side only"), i > 0, "%s", lines[i]);
    }
}

Test(cli_book, a_tuned_file_holds_house_rules_and_none_of_the_book) {
    g_autoptr(Folder) folder = folder_for(TUNING);
    folder_write(folder, "book.yaml",
                 "factors.Bw.foot: 3\nwith: bow-support\nlikelihoods.supporters-die: 5%", 0600);
    run_free(program_ok(folder, "tune study.yaml --trials 200 --book book.yaml --save tuned.yaml"));
    g_autofree char *tuned = folder_read(folder, "tuned.yaml");
    EXPECT_HAS(tuned, "dbm24\nabout: \"tuned with the book book.yaml\"\nstatus: house\n"
                      "factors.Sp.foot: 6\n#");
    folder_write(folder, "knights.yaml", KNIGHTS, 0600);
    expect_change(folder, "knights.yaml --rules tuned.yaml", 8.3);
    // Release 1.1.0 wrote no status.
    g_autoptr(Arena) arena = arena_new();
    folder_write(folder, "old.yaml", output_signed(arena, "tune", EXTENDS "factors.Sp.foot: 6\n"),
                 0600);
    expect_change(folder, "knights.yaml --rules old.yaml", 8.3);
}

Test(cli_book, a_file_of_the_wrong_kind_points_to_the_right_option) {
    g_autoptr(Folder) folder = folder_for("book: lost.yaml\nshow: []");
    folder_write(folder, "confirming.yaml", EXTENDS "confirm: factors", 0600);
    expect_bad_input(folder, "odds Kn Bw --rules book.yaml", "give it to --book");
    expect_bad_input(folder, "odds Kn Bw --rules confirming.yaml", "a file for --book");
    expect_bad_input(folder, "odds Kn Bw --book club.yaml", "give a rule file to --rules");
    expect_bad_input(folder, "odds Kn Bw --book dbm", "'dbm' is a rule set, for --rules");
    expect_bad_input(folder, "report study.yaml", "study.yaml:1:7: there is no file 'lost.yaml'");
}

Test(cli_book, the_questions_ask_once_about_each_number_of_the_base_rules) {
    g_autoptr(Run) run = program_ok(NULL, "rules --questions --format json");
    cr_expect(json_is_true(json_at(run->json, "questions.0.doubtful")));
    cr_expect_eq(occurrences(run->out, "\"factors.Kn.shot_at\""), 1);
    EXPECT_LACKS(run->out, "likelihoods.");
    EXPECT_HAS(run->out, "equivalents does an element of irregular knights count as?");
    g_autoptr(Run) text = program_ok(NULL, "rules --questions");
    EXPECT_HAS(text->out, "when they are shot at? We assume 4.");
    expect_bad_input(NULL, "rules Kn --questions", "neither a PART nor --sheet");
}
