#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

// Only Sp at +6 destroy Ax with 9 rolls in 36. The target has a patch of its own.
#define STUDY(title)                                                                               \
    "show:\n"                                                                                      \
    "  - {tune: '" title                                                                           \
    "', play: odds, a: Sp, b: Ax, measure: b_destroyed, vary: {factors.Sp.foot: [6]},\n"           \
    "     targets: [{target: '" title "', with: hedgehogs, at_least: 24}]}\n"

Test(cli_tune, has_every_format_and_keeps_users_text_as_text) {
    g_autoptr(Folder) folder = folder_with_study(STUDY("`touch run` <b> 100%s"));
    g_autoptr(Run) run = program_in_every_format(folder, "tune study.yaml --rules dba2",
                                                 "`touch run` &lt;b&gt; 100%s");
    cr_expect_str_eq(text_at(run, "tunings.0.candidates.0.targets.0.target"),
                     "`touch run` <b> 100%s");
    cr_expect(json_is_true(json_at(run->json, "tunings.0.met")));
    cr_expect_null(folder_read(folder, "run"));
}

Test(cli_tune, a_quick_run_is_marked_as_a_draft) {
    g_autoptr(Folder) folder = folder_with_study(STUDY("T"));
    g_autoptr(Run) run = program_ok(folder, "tune study.yaml --quick --rules dba2 --format json");
    cr_expect(json_is_true(json_at(run->json, "draft")));
    EXPECT_HAS(run->err, "draft");
}

static void expect_saved(const char *options) {
    g_autoptr(Folder) folder = folder_with_study(STUDY("T"));
    g_autoptr(Folder) elsewhere = folder_new();
    folder_write(folder, "my: house.yaml",
                 "extends: dbm24\nfactors.Bd.shot_at: 4\nfactors.Kn.foot: 2\n", 0600);
    run_free(program_ok(folder, "tune study.yaml %s --save '%s/tuned.yaml'", options, elsewhere));
    g_autoptr(Run) saved = program_ok(elsewhere, "rules --rules tuned.yaml --format json");
    g_autoptr(Run) meant =
        program_ok(folder, "rules %s --set factors.Sp.foot=6 --format json", options);
    cr_expect_str_eq(text_at(saved, "rules.checksum"), text_at(meant, "rules.checksum"), "%s",
                     options);
}

Test(cli_tune, the_saved_file_is_the_candidate) {
    expect_saved("");
    expect_saved(
        "--rules dbm --with base-knights-3,costs-3.0,half-ranges --set 'ranges.Art(I)=150'");
}

Test(cli_tune, the_saved_file_keeps_a_users_file_and_the_changes_to_it) {
    expect_saved("--rules 'my: house.yaml' --without pike-ranks --set factors.Kn.foot=5 --set "
                 "'support.pike.against=all except Cv, LH'");
    // --set undoes what the patch does to the user's own value.
    expect_saved("--rules 'my: house.yaml' --with shooting-resistance --set factors.Bd.shot_at=4");
}

Test(cli_tune, will_not_run_if_it_cannot_save) {
    g_autoptr(Folder) folder = folder_with_study(STUDY("T"));
    expect_bad_input(folder, "tune study.yaml --save ./study.yaml", "would overwrite");
    g_autoptr(Run) run = program_run(folder, "tune study.yaml --save none/tuned.yaml");
    cr_expect_eq(run->status, 1);
    cr_expect_str_empty(run->out);
    EXPECT_HAS(run->err, "cannot write the rule file 'none/tuned.yaml'");
}

Test(cli_tune, a_report_has_the_verdict_its_sureness_and_the_rule_file) {
    g_autoptr(Folder) folder = folder_with_study(STUDY("T"));
    g_autoptr(Run) run = program_ok(folder, "report study.yaml --format json");
    cr_expect_str_eq(text_at(run, "answers.0.verdict"), "Set the factor of Sp against foot to 6");
    EXPECT_HAS(text_at(run, "answers.0.sureness"), "plausible rulebooks");
    g_autofree char *file = folder_read(folder, "results/report-t.yaml");
    cr_expect_str_eq(file,
                     "format: 1\nextends: shipped:dbm24\nstatus: house\nfactors.Sp.foot: 6\n");
}
