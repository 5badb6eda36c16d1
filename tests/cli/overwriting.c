// No command destroys a file that it should not.
#include "sim/base/shipped.h"
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define LIST "Test army\n1 Reg Kn(O) C-in-C\n11 Reg Sp(O)\n"
#define TUNE                                                                                       \
    "{tune: Even, id: even, a: Sp, b: Ax, vary: {factors.Sp.foot: 2..4}, measure: a_wins, "        \
    "readings: no, "                                                                               \
    "targets: [{target: Few, at_most: 20}]}"
#define TUNING "trials: 1000\nshow: [" TUNE "]\n"
#define FIGURE "trials: 1000\nshow: [{figure: Fights, a: Kn, rows: {b: [Bd, Sp]}}]\n"
#define RULES "extends: dbm24\nfactors.Kn.shot_at: 4\n"

static void expect_refused(const Folder *folder, const char *line, const char *message) {
    g_autofree char *before = folder_listing(folder);
    expect_bad_input(folder, line, message);
    g_autofree char *after = folder_listing(folder);
    cr_expect(g_str_equal(before, after), "'%s' changed the files", line);
}

static void expect_silent(const Folder *folder, const char *line) {
    g_autoptr(Run) run = program_ok(folder, "%s", line);
    EXPECT_LACKS(run->err, "--force");
}

static void shell(const Folder *folder, const char *script) {
    g_autoptr(Run) run = program_in_shell(folder, "set -e; %s", script);
    cr_assert_eq(run->status, 0, "%s: %s", script, run->err);
}

Test(overwriting, an_output_replaces_only_its_own_kind) {
    static const struct {
        const char *line, *kind;
    } writers[] = {
        {"odds Sp Ax --trials 2 --svg", "chart"},    {"table english scots --svg", "chart"},
        {"battle english scots --replay", "replay"}, {"rumble swiss scots --replay", "replay"},
        {"tune study.yaml --save", "rules"},
    };
    g_autoptr(Folder) folder = folder_with_study(TUNING);
    folder_write(folder, "list", LIST, 0600);
    folder_write(folder, "drawing", "<?xml version=\"1.0\"?>\n<svg></svg>\n", 0600);
    folder_write(folder, "page", "<!DOCTYPE html>\n<p>Mine</p>\n", 0600);
    folder_write(folder, "club", "format: 1\n" RULES, 0600);
    shell(folder, "ln -s list link; ln -s nowhere broken; touch chart"); // as mktemp leaves it
    for (size_t i = 0; i < G_N_ELEMENTS(writers); i++) {
        run_free(program_ok(folder, "%s %s", writers[i].line, writers[i].kind));
    }
    static const char *const files[] = {"chart", "replay", "rules", "list",  "drawing",
                                        "page",  "club",   "link",  "broken"};
    for (size_t i = 0; i < G_N_ELEMENTS(writers); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(files); j++) {
            g_autofree char *line = g_strjoin(" ", writers[i].line, files[j], NULL);
            if (g_str_equal(files[j], writers[i].kind)) {
                expect_silent(folder, line);
            } else {
                expect_refused(folder, line, "or add --force");
            }
        }
    }
    shell(folder, "dbm24 odds Sp Ax --svg link --force; test -L link; grep -q '<svg' list");
}

Test(overwriting, force_never_replaces_an_input_or_another_output) {
    static const char *const lines[] = {
        "table my scots --svg my.txt",
        "table my.txt scots --svg link",
        "battle my.txt scots --terrain own --replay ground.yaml",
        "table swiss scots --terrain ground --svg ground.yaml",
        "odds Sp Ax --rules club --svg base.yaml",
        "compare odds Sp Ax --after-rules club.yaml --svg base.yaml",
        "odds Sp Ax --book book --svg book.yaml",
        "tune study.yaml --book book.yaml --save book.yaml",
        "tune study --svg study.yaml",
        "tune study.yaml --svg base.yaml",
        "tune study.yaml --save base.yaml",
        "tune study.yaml --save my.txt",
        "tune study.yaml --save new --svg here/new",
        "battle swiss scots --replay new --save ./new",
    };
    g_autoptr(Folder) folder =
        folder_with_study("rules: club\nshow: [" TUNE ", {map: M, attacker: my, defender: scots}]");
    folder_write(folder, "my.txt", LIST "Terrain: ground\n", 0600);
    g_autofree char *steppe = shipped_path("configs/terrain/steppe.yaml");
    run_free(program_in_shell(folder, "cp '%s' ground.yaml", steppe));
    folder_write(folder, "club.yaml", "extends: base\n", 0600);
    folder_write(folder, "base.yaml", RULES, 0600);
    folder_write(folder, "book.yaml", "confirm: factors\n", 0600);
    shell(folder, "ln -s my.txt link; ln -s . here");
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *line = g_strconcat(lines[i], " --force", NULL);
        expect_bad_input(folder, line, "which this");
    }
    shell(folder, "rm here; grep -q Terrain my.txt");
}

Test(overwriting, a_tuned_rule_file_is_the_users_once_it_is_edited) {
    static const char *const edits[] = {"sed -i 's/dbm24$/dbm/' out", "echo '# Mine' >>out",
                                        "echo 'factors.Kn.foot: 2' >>out"};
    g_autoptr(Folder) folder = folder_with_study(TUNING);
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        expect_silent(folder, "tune study.yaml --save out --force");
        shell(folder, edits[i]);
        expect_refused(folder, "tune study.yaml --save out", "has been edited");
    }
}

// Release 1.0.0 wrote no checksum, and did not mark the name of shipped rules.
Test(overwriting, a_rule_file_without_a_checksum_gives_way_only_to_the_same_rules) {
    g_autoptr(Folder) folder = folder_with_study(TUNING);
    shell(folder, "dbm24 tune study.yaml --save out; sed -i '$d; /^status/d; s/shipped://' out; "
                  "grep -q Sp.foot out");
    expect_silent(folder, "tune study.yaml --save out");
    shell(folder, "sed -i '$d; /^status/d; s/shipped://; s/foot: .*/foot: 7/' out");
    g_autoptr(Run) run = program_run(folder, "tune study.yaml --save out");
    g_autofree char *kept = folder_read(folder, "out");
    cr_expect_eq(run->status, 2);
    EXPECT_HAS(kept, "foot: 7");
}

Test(overwriting, a_report_replaces_only_one_of_the_same_study_file) {
    g_autoptr(Folder) folder = folder_with_study(FIGURE);
    folder_write(folder, "other.yaml", FIGURE, 0600);
    folder_write(folder, "club/study.yaml", FIGURE, 0600);
    expect_silent(folder, "report study.yaml");
    expect_refused(folder, "report other.yaml",
                   "another study (./study.yaml); give this study a 'name:'");
    expect_refused(folder, "report club/study.yaml", "another study");
    expect_refused(folder, "report", "another study");
    folder_write(folder, "study.yaml", "title: Renamed\n" TUNING, 0600);
    shell(folder, "cd club; dbm24 report ../study --out .. --seed 2");
    shell(folder, "mv club/study.yaml club/mine.yaml; dbm24 report club/mine.yaml --out club/page; "
                  "mv club moved; dbm24 report moved/mine.yaml --out moved/page");
    expect_silent(folder, "report other.yaml --force");
    expect_refused(folder, "report study.yaml", "another study (./other.yaml)");
}

Test(overwriting, a_draft_or_changed_rules_never_replace_the_full_report) {
    g_autoptr(Folder) folder = folder_with_study(FIGURE);
    expect_silent(folder, "report study.yaml --quick");
    expect_silent(folder, "report study.yaml --quick --rules dbm");
    expect_silent(folder, "report study.yaml --rules dbm");
    expect_silent(folder, "report study.yaml --set factors.Kn.foot=2");
    expect_refused(folder, "report study.yaml --quick --rules dbm", "this run is a draft");
    expect_silent(folder, "report study.yaml");
    expect_refused(folder, "report study.yaml --quick", "this run is a draft");
    expect_refused(folder, "report study.yaml --trials 999", "this run is a draft");
    expect_refused(folder, "report study.yaml --set factors.Kn.foot=2", "with --out");
    expect_refused(folder, "report study.yaml --going rough", "with --out");
    expect_silent(folder, "report study.yaml --quick --force");
}

Test(overwriting, a_report_never_replaces_its_inputs) {
    g_autoptr(Folder) folder = folder_with_study(TUNING);
    expect_silent(folder, "report study.yaml");
    folder_write(folder, "club.yaml", "extends: results/report-even.yaml\n", 0600);
    folder_write(folder, "study.yaml", FIGURE, 0600); // so that it would be removed
    expect_refused(folder, "report study.yaml --force --rules results/report-even.yaml",
                   "also uses");
    expect_refused(folder, "report study.yaml --force --rules club.yaml", "also uses");
    expect_refused(folder, "report study.yaml --force --save results/report.json", "also uses");
    folder_write(folder, "results/report.csv", LIST, 0600);
    folder_write(folder, "study.yaml",
                 "show: [{map: M, attacker: results/report.csv, defender: scots}]", 0600);
    expect_refused(folder, "report study.yaml --force", "also uses");
}

Test(overwriting, a_report_keeps_the_users_files_and_his_edits) {
    static const char *const files[] = {"results/report.md", "results/report.json",
                                        "results/report-even.yaml", "results/report-even.csv",
                                        "plots/report-even.svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(Folder) folder = folder_with_study(TUNING);
        folder_write(folder, files[i], "{}", 0600);
        // With so many trials, only a refusal before the work would ever come.
        expect_refused(folder, "report study.yaml --trials 1e13", files[i]);
        expect_silent(folder, "report study.yaml --force");
        folder_write(folder, files[i], "{}", 0600);
        expect_refused(folder, "report study.yaml --trials 1e13", "or add --force");
    }
}

Test(overwriting, a_report_keeps_a_file_whose_name_it_comes_to_only_later) {
    g_autoptr(Folder) folder =
        folder_with_study("show: [{map: M, attacker: swiss, defender: scots}]");
    folder_write(folder, "plots/report-map-m.svg", "mine", 0600);
    expect_refused(folder, "report study.yaml", "plots/report-map-m.svg");
}

Test(overwriting, force_removes_no_edited_file) {
    g_autoptr(Folder) folder = folder_with_study(TUNING);
    expect_silent(folder, "report study.yaml");
    folder_write(folder, "results/report-even.yaml", RULES, 0600);
    folder_write(folder, "study.yaml", FIGURE, 0600);
    expect_silent(folder, "report study.yaml --force");
    g_autofree char *files = folder_listing(folder);
    EXPECT_HAS(files, "report-even.yaml=" RULES);
    EXPECT_LACKS(files, "report-even.csv");
}

// Release 1.0.0 recorded neither the study nor checksums.
static void write_released_report(const Folder *folder, const char *name, const char *title) {
    g_autofree char *path = g_strdup_printf("results/%s.json", name);
    g_autofree char *json =
        g_strdup_printf("{\"format\":1,\"command\":\"report\",\"title\":\"%s\",\"draft\":false,"
                        "\"files\":[\"results/report-old.csv\"]}",
                        title);
    folder_write(folder, path, json, 0600);
}

Test(overwriting, a_report_that_names_no_study_is_known_by_its_title) {
    g_autoptr(Folder) folder = folder_with_study("title: Mine\n" FIGURE);
    write_released_report(folder, "report", "Yours");
    folder_write(folder, "results/report-old.csv", "old", 0600);
    expect_refused(folder, "report study.yaml", "another study (Yours)");
    write_released_report(folder, "report", "Mine");
    expect_silent(folder, "report study.yaml");
    cr_expect_null(folder_read(folder, "results/report-old.csv"));

    // A copy of a shipped study has its title.
    write_released_report(folder, "pikes", "Tuning the pikes");
    folder_write(folder, "copy.yaml", "name: pikes\ntitle: Tuning the pikes\n" FIGURE, 0600);
    expect_refused(folder, "report copy.yaml", "another study");
    expect_refused(folder, "report pikes --quick", "this run is a draft");
}

Test(overwriting, each_published_report_is_of_its_shipped_study) {
    g_autofree char *results = shipped_path("results");
    g_autoptr(Folder) folder = folder_new();
    run_free(program_in_shell(folder, "mkdir results; cp '%s'/*.json results", results));
    for (const char *const *study =
             (const char *const[]){"balance", "atlas", "price", "battles", "even", "rumble", NULL};
         *study; study++) {
        g_autofree char *line = g_strdup_printf("report %s --quick", *study);
        expect_refused(folder, line, "this run is a draft");
    }
}
