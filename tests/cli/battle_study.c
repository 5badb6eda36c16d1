// No figure is written here: each is checked against another command, or follows from the rules.
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define THREE "armies: [swiss, english, hoplite], battles: 4"

static const char EVERY_BLOCK[] =
    "name: mine\n"
    "trials: 100\n"
    "show:\n"
    "  - {tournament: T, headline: yes, " THREE "}\n"
    "  - {endings: E, reading_battles: 2, " THREE "}\n"
    "  - {rule_effects: R, only: [pike-ranks, hedgehogs], " THREE "}\n"
    "  - {question: D, play: odds, a: 'Pk:2', b: Sp, before: {rules: dbm}, " BANDS "}\n"
    "  - {in_battle: I, duel: D, a: swiss, b: hoplite, before: {without: pike-ranks},\n"
    "     rule: pike-ranks, troops: Pk, under: [balanced, cautious], battles: 2, " BANDS "}\n"
    "  - {commanders: C, armies: swiss, among: [balanced, random], battles: 2}\n"
    "  - {replay: '<b>A & B</b>', id: one, a: swiss, b: {army: english, options: gascons}}\n"
    "  - {precision: P}\n";

static Folder *reported(const char *study, const char *options) {
    Folder *folder = folder_with_study(study);
    run_free(program_ok(folder, "report study.yaml %s", options));
    return folder;
}

// The cell in that column, in the first row that starts so.
static const char *cell(Arena *arena, const Folder *folder, const char *file, const char *row,
                        const char *column) {
    const char *csv =
        arena_text(arena, folder_read(folder, arena_printf(arena, "results/%s.csv", file)));
    cr_assert_not_null(csv, "no file %s", file);
    const char *line = strstr(csv, arena_printf(arena, "\n%s,", row));
    cr_assert_not_null(line, "no row %s in %s", row, csv);
    g_auto(GStrv) names = g_strsplit_set(csv, ",\r\n", 20);
    g_auto(GStrv) cells = g_strsplit_set(line + 1, ",\r\n", 20);
    int index = 0;
    while (names[index] && !g_str_equal(names[index], column)) {
        index++;
    }
    cr_assert_not_null(names[index], "no column %s", column);
    return arena_printf(arena, "%s", cells[index]);
}

#define FIGURE(file, row, column) g_ascii_strtod(cell(arena, folder, file, row, column), NULL)

Test(battle_study, gives_the_same_files_on_any_threads_and_when_resumed) {
    g_autoptr(Folder) saves = folder_new();
    g_autofree char *saving = g_strdup_printf("--threads 2 --save %s/run.json", saves);
    g_autoptr(Folder) first = reported(EVERY_BLOCK, "--threads 1");
    g_autofree char *files = folder_listing(first);
    cr_expect_not(has_non_number(files));
    for (int run = 0; run < 2; run++) {
        g_autoptr(Folder) again = reported(EVERY_BLOCK, saving);
        g_autofree char *others = folder_listing(again);
        cr_expect(g_str_equal(files, others));
    }
    g_autofree char *reseeded = g_strdup_printf("report study.yaml --seed 2 %s", saving);
    expect_bad_input(first, reseeded, "seed");
    g_autofree char *page = folder_read(first, "results/mine.html");
    EXPECT_HAS(page, "href=\"mine-replay-one.html\"");
    EXPECT_LACKS(page, "<b>A");
    EXPECT_HAS(files, "mine-replay-one.html=");
    folder_write(first, "study.yaml", "name: mine\nshow: [{text: Nothing}]", 0600);
    expect_bad_input(first, "report study.yaml --save run.json", "this study has none");
    run_free(program_ok(first, "report study.yaml"));
    g_autofree char *left = folder_listing(first);
    cr_expect_not(g_regex_match_simple("mine-(?!brief|playsheet)", left, 0, 0));
}

Test(battle_study, has_the_figures_of_the_commands_and_shares_battles_between_blocks) {
    g_autoptr(Arena) arena = arena_new();
    g_setenv("PATH", "", true); // the charts are not needed
    g_autoptr(Folder) folder = reported(EVERY_BLOCK, "");
    const char *line = "tournament swiss english hoplite --trials 4 --format json";
    g_autoptr(Run) dropped = program_ok(NULL, "compare %s --drop pike-ranks", line);
    g_autoptr(Run) added = program_ok(NULL, "compare %s --add hedgehogs", line);
    cr_expect_float_eq(FIGURE("mine-t-matrix", "swiss,english", "a_score"),
                       number_at(added, "before.pairings.0.a_score.estimate"), 1e-6);
    cr_expect_float_eq(FIGURE("mine-r-armies", "4,pike-ranks,swiss", "change"),
                       -number_at(dropped, "difference.armies.0.a_score.estimate"), 1e-6);
    cr_expect_float_eq(FIGURE("mine-r-armies", "13,hedgehogs,hoplite", "change"),
                       number_at(added, "difference.armies.2.a_score.estimate"), 1e-6);
    cr_expect_float_eq(FIGURE("mine-i", ",balanced", "before") +
                           FIGURE("mine-i", ",balanced", "change"),
                       FIGURE("mine-i", ",balanced", "after"), 1e-6);
    // One baseline of 12 and two rules; 6 under three versions; 2 each way twice; and a match of 2.
    // The 2 of Swiss and Greeks under the rules in force are among the 6.
    g_autofree char *json = folder_read(folder, "results/mine.json");
    EXPECT_HAS(json, "\"total_battles\":62,");
    // A second rank at +3 in place of +1 is worth far more than 5 points in one combat.
    g_autofree char *page = folder_read(folder, "results/mine.md");
    EXPECT_HAS(page, "The duel says “Up”");
    // The page names the battles behind each figure. Two battles are one sample, which can tell
    // nothing under any commander.
    EXPECT_HAS(page, "As reconstructed, in 12 battles");
    EXPECT_HAS(page,
               "Change if each lost Bg counts 1 EE against the C-in-C's command, in 6 battles");
    EXPECT_HAS(page, "command. In 6 battles fought again that way");
    EXPECT_HAS(page, "again too few battles to tell");
    EXPECT_LACKS(page, "the same verdict");
}

// Only the Swiss have pikes, and none of the three has Art(S). With one table a pairing, there are
// none to fit the allowance for luck to, which would otherwise depend on what was left out.
Test(battle_study, leaves_out_only_battles_that_a_rule_cannot_alter) {
    const char *study = "show: [{rule_effects: R, only: [pike-ranks, fixed-artillery], "
                        "armies: [swiss, english, hoplite], battles: 2, where: {%s}}]";
    g_autoptr(Arena) arena = arena_new();
    g_auto(GStrv) halves = g_strsplit(study, "%s", 2);
    g_autoptr(Folder) whole = reported(arena_text(arena, g_strjoinv("", halves)), "");
    g_autoptr(Folder) folder = reported(
        arena_text(arena,
                   g_strjoinv("pike-ranks: {for: Pk}, fixed-artillery: {for: Art(S)}", halves)),
        "");
    cr_expect_eq(FIGURE("report-r", "4,pike-ranks", "battles"), 4);
    cr_expect_gt(FIGURE("report-r", "4,pike-ranks", "altered"), 0);
    cr_expect_eq(FIGURE("report-r", "6,fixed-artillery", "battles"), 0);
    for (const char *const *column = KEYS("change", "altered", "arose"); *column; column++) {
        const char *row = "4,pike-ranks,hoplite";
        cr_expect_str_eq(cell(arena, folder, "report-r-armies", row, *column),
                         cell(arena, whole, "report-r-armies", row, *column));
    }
    const Folder *both[] = {whole, folder};
    for (int i = 0; i < 2; i++) {
        const char *row = "6,fixed-artillery,swiss",
                   *files = arena_text(arena, folder_listing(both[i]));
        cr_expect_str_eq(cell(arena, both[i], "report-r-armies", row, "verdict"), "never arose");
        cr_expect_str_empty(cell(arena, both[i], "report-r-armies", row, "change"));
        EXPECT_HAS(files, "Never arose: rule 6.");
        EXPECT_LACKS(files, "What a fight leaves out");
        cr_expect_not(has_non_number(files));
    }
}

// Spears at 0 must do worse than spears at 9, whatever the commanders do.
Test(battle_study, finds_a_large_effect_with_its_sign_whether_the_rule_is_on_or_off) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "house.yaml",
                 "extends: dbm24\n"
                 "factors.Sp: {foot: 9, mounted: 9}\n"
                 "patches:\n"
                 "  weak-spears: {set: {factors.Sp: {foot: 0, mounted: 0}}}\n",
                 0600);
    folder_write(folder, "study.yaml",
                 "rules: house.yaml\n"
                 "trials: 100\n"
                 "show:\n"
                 "  - {rule_effects: On, with: weak-spears, only: weak-spears,\n"
                 "     armies: &two [hoplite, viking], battles: 40}\n"
                 "  - {rule_effects: Off, only: weak-spears, armies: *two, battles: 40}\n"
                 "  - {question: D, play: odds, a: Sp, b: Bd, measure: a_destroyed,\n"
                 "     before: {}, after: {with: weak-spears}, " BANDS "}\n"
                 "  - {in_battle: I, duel: D, a: hoplite, b: viking, under: balanced,\n"
                 "     battles: 40, after: {with: weak-spears}, " BANDS "}\n",
                 0600);
    g_autoptr(Run) run = program_ok(folder, "report study.yaml --format json");
    for (const char *const *file = KEYS("report-on-armies", "report-off-armies"); *file; file++) {
        cr_expect_str_eq(cell(arena, folder, *file, ",weak-spears,hoplite", "verdict"), "loses");
        cr_expect_str_eq(cell(arena, folder, *file, ",weak-spears,viking", "verdict"), "gains");
    }
    cr_expect_str_eq(text_at(run, "answers.0.verdict"), "The balance shifts with “weak-spears”");
    cr_expect_str_eq(text_at(run, "answers.3.verdict"), "It holds in whole battles: Down");
}

Test(battle_study, finds_a_cycle_that_the_rules_make) {
    g_autoptr(Folder) folder = folder_new();
    for (const char *const *type = KEYS("Bd", "Sp", "Ax"); *type; type++) {
        g_autofree char *list =
            g_strdup_printf("Foot\nC-in-C Reg %s(O)\n7 Reg %s(O)\n", *type, *type);
        folder_write(folder, *type, list, 0600);
    }
    folder_write(folder, "house.yaml",
                 "extends: dbm24\n"
                 "tactical.blades: {add: +9, when: is Bd and against Sp}\n"
                 "tactical.spears: {add: +9, when: is Sp and against Ax}\n"
                 "tactical.auxilia: {add: +9, when: is Ax and against Bd}\n",
                 0600);
    folder_write(folder, "study.yaml",
                 "rules: house.yaml\nshow: [{tournament: T, armies: [Bd, Sp, Ax], battles: 60}]",
                 0600);
    g_autoptr(Run) run = program_ok(folder, "report study.yaml --format json");
    g_autofree char *cycles = folder_read(folder, "results/report-t-cycles.csv");
    cr_assert_not_null(cycles, "%s", run->out);
    EXPECT_HAS(text_at(run, "answers.0.explanation"), "There is 1 cycle");
    cr_expect(g_regex_match_simple("Bd beat Sp .*, who beat Ax .*, who beat Bd ", cycles, 0, 0),
              "%s", cycles);
}

// It takes minutes under the sanitizers, where the tests above stand in for it.
#ifndef __SANITIZE_ADDRESS__
Test(battle_study, the_shipped_one_runs_as_a_draft_and_has_every_rule) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_ok(folder, "report battles --trials 1 --format json");
    g_autofree char *page = folder_read(folder, "results/battles.md");
    EXPECT_HAS(page, "Draft.");
    cr_expect_eq(json_array_size(json_at(run->json, "decisions")), 4);
    EXPECT_HAS(page, "lost Bg count for nothing");
    EXPECT_HAS(page, "under expert commanders");
    cr_expect_not(has_non_number(page));
    for (int rule = 1; rule <= 13; rule++) {
        cr_expect(rule == 3 ||
                      FIGURE("battles-rules", arena_printf(arena, "%d", rule), "battles") > 0,
                  "rule %d", rule);
    }
    for (size_t i = 0; i < json_array_size(json_at(run->json, "answers")); i++) {
        cr_expect_str_not_empty(text_at(run, arena_printf(arena, "answers.%zu.explanation", i)));
    }
}
#endif

Test(battle_study, a_replay_shows_what_it_is_asked_to_or_is_refused) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Folder) folder = reported("name: mine\nshow:\n  - {replay: R, a: swiss, b: viking, "
                                        "showing: {a: Pk, b: Bd, combats: 20}}\n",
                                        "");
    const char *page = arena_text(arena, folder_read(folder, "results/mine.md"));
    const char *count = strstr(page, "Here they meet in ");
    cr_assert_not_null(count, "%s", page);
    cr_expect_geq(g_ascii_strtoll(count + strlen("Here they meet in "), NULL, 10), 20);
    EXPECT_HAS(study_refusal(arena, "show:\n  - {replay: R, a: swiss, b: viking, commander: "
                                    "novice, bounds: 4, showing: {a: Bd, b: Pk}}\n"),
               "in none of 200 battles do Bd meet Pk in 10 combats");
}

Test(battle_study, from_takes_the_study_beside_it_before_the_shipped_one) {
    g_autoptr(Folder) folder =
        folder_with_study("show: [{in_battle: I, from: balance, duel: mine, a: swiss, b: hoplite, "
                          "before: {without: pike-ranks}, under: novice, battles: 2, " BANDS "}]");
    expect_bad_input(folder, "report study.yaml", "mine");
    folder_write(
        folder, "balance.yaml",
        "show: [{question: mine, play: odds, a: 'Pk:2', b: Sp, before: {rules: dbm}, " BANDS "}]",
        0600);
    run_free(program_ok(folder, "report study.yaml --trials 100"));
}
