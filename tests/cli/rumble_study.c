// No figure is written here: each is checked against another command, or follows from the rules.
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define HAT "armies: [swiss, norman, scots]"
#define SOME HAT ", players: [2, 3], rumbles: [4, 6]"

static const char EVERY_BLOCK[] =
    "name: mine\n"
    "rules: rumble\n"
    "show:\n"
    "  - {rumble: W, ask: winner, headline: yes, " HAT ", players: 3, rumbles: 6}\n"
    "  - {rumble: E, ask: entry, " SOME "}\n"
    "  - {rumble: A, ask: armies, " SOME "}\n"
    "  - {rumble: Y, ask: ways, " SOME "}\n"
    "  - {rumble: G, ask: gates, " SOME "}\n"
    "  - {rumble: O, ask: out, " SOME "}\n"
    "  - {rumble: L, ask: length, " SOME "}\n"
    "  - {rumble: T, ask: tables, sizes: [1200, 1500], " HAT ", players: 2, rumbles: 2}\n"
    "  - {rumble_replay: '<b>R</b>', id: one, players: 3}\n"
    "  - {rumble: P, ask: precision, " SOME "}\n";

Test(rumble_study, blocks_share_the_rumbles_that_the_command_plays) {
    g_autoptr(Folder) folder = folder_with_study(EVERY_BLOCK);
    g_autoptr(Run) run = program_ok(folder, "report study.yaml --format json");
    g_autoptr(Run) plain = program_ok(NULL, "rumble swiss norman scots --trials 6 --format json");
    cr_expect_eq(number_at(run, "answers.0.estimate"), number_at(plain, "game.decided.estimate"));
    cr_expect_eq(number_at(run, "total_rumbles"), 4 + 6 + 2 * 2);
    cr_expect_str_eq(text_at(run, "answers.2.verdict"), "Too few rumbles to tell the armies apart");
    cr_expect_eq(occurrences(run->err, "\n"), 1, "%s", run->err);
    g_autofree char *page = folder_read(folder, "results/mine.html");
    g_autofree char *text = folder_read(folder, "results/mine.md");
    g_autofree char *replay = folder_read(folder, "results/mine-replay-one.html");
    EXPECT_HAS(page, "&lt;b&gt;R");
    EXPECT_HAS(text, "What a rumble rests on");
    cr_expect_not(has_non_number(text));
    cr_expect_not_null(replay);
}

Test(rumble_study, with_no_winner_at_all_every_block_still_answers) {
    g_autoptr(Folder) folder = folder_with_study(EVERY_BLOCK);
    g_autoptr(Run) run =
        program_ok(folder, "report study.yaml --set rumble.sets_after_last_entry=1");
    g_autofree char *text = folder_read(folder, "results/mine.md");
    EXPECT_HAS(run->out, "No rumble ended with a winner");
    cr_expect_not(has_non_number(text), "%s", text);
}

Test(rumble_study, an_army_that_cannot_win_is_left_out_and_the_rest_are_played_again) {
    g_autoptr(Folder) folder = folder_with_study(
        "rules: house.yaml\nshow: [{rumble: A, ask: armies, armies: [one, weak, two], "
        "players: 2, rumbles: 60, within: 90}]");
    folder_write(folder, "house.yaml",
                 "extends: rumble\ntactical.blades: {add: +9, when: is Bd and against Ax}\n", 0600);
    folder_write(folder, "one", "C-in-C Reg Bd(O)\n9 Reg Bd(O)\n", 0600);
    folder_write(folder, "two", "C-in-C Reg Bd(O)\n9 Reg Bd(O)\n", 0600);
    folder_write(folder, "weak", "C-in-C Reg Ax(O)\n14 Reg Ax(O)\n", 0600);
    g_autoptr(Run) run = program_ok(folder, "report study.yaml --format json");
    const char *verdict = text_at(run, "answers.0.verdict");
    cr_expect(g_regex_match_simple("^Put in (one and two|two and one)$", verdict, 0, 0), "%s",
              verdict);
    EXPECT_HAS(text_at(run, "answers.0.explanation"), "With only the chosen");
    cr_expect_eq(number_at(run, "total_rumbles"), 2 * 60);
}

#define TUNING(sets)                                                                               \
    "rules: rumble\nshow: [{tune: T, vary: {rumble.sets_after_last_entry: " sets "},"              \
    " targets: [{target: t, players: 2, within: 100, rumbles: 3, " HAT "}]}]"

// With 2 players no place can be more than 100% off, and with none decided there is no result.
Test(rumble_study, tune_meets_a_target_that_cannot_fail_and_says_when_nothing_does) {
    g_autoptr(Folder) folder = folder_with_study(TUNING("[1, 200]"));
    g_autoptr(Run) met = program_in_every_format(folder, "tune study.yaml --save r.yaml", "fair");
    cr_expect_str_eq(text_at(met, "tunings.0.verdict"),
                     "Set the limit on sets after the last entry to 200");
    g_autoptr(Run) fresh = program_ok(folder,
                                      "rumble swiss norman scots --players 2 --rules r.yaml "
                                      "--trials 12 --seed %.0f --format json",
                                      number_at(met, "tunings.0.fresh_seed"));
    cr_expect_eq(number_at(met, "tunings.0.candidates.0.targets.0.estimate"),
                 number_at(fresh, "unfairness.estimate"));
    folder_write(folder, "study.yaml", TUNING("[1]"), 0600);
    g_autoptr(Run) none = program_ok(folder, "report study.yaml");
    EXPECT_HAS(none->out, "No value tried meets");
}

Test(rumble_study, mistakes_are_refused_before_anything_is_played) {
    const char *const cases[][2] = {
        {"{rumble: Q}", "ask"},
        {"{rumble: Q, ask: entyr}", "did you mean 'entry'"},
        {"{rumble: Q, ask: entry, players: 21}", "players"},
        {"{rumble: Q, ask: entry, players: [8, 5]}", "rising"},
        {"{rumble: Q, ask: entry, players: [5, 8], rumbles: [2, 2, 2]}", "one for each"},
        {"{rumble: Q, ask: entry, mix: sly}", "way of playing"},
        {"{rumble: Q, ask: tables}", "'sizes'"},
        {"{rumble: Q, ask: tables, sizes: [100], set: {rumble.table.bua: 0}}", "too large"},
        {"{rumble_plans: Q}", "hours"},
        {"{rumble_plans: Q, players: [5, 8, 9], hours: [2, 3]}", "one for each"},
        {"{rumble_plans: Q, players: 20, hours: 1}", "allow at least 1h32"},
        {"{rumble_plans: Q, players: 5, hours: 1, kit: 9}", "'kit' takes"},
        {"{rumble_replay: Q, players: [5, 8]}", "one number of players"},
        {"{tune: Q, vary: {rumble.handicap: 0}, targets: [{target: t, players: 5, a: Bd}]}",
         "'a: Bd' means nothing"},
        {"{tune: Q, vary: {rumble.handicap: 0}, targets: [{target: t, players: 5, rumbles: 1e9}]}",
         "too many to finish"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *study = g_strdup_printf("rules: rumble\nshow: [%s]", cases[i][0]);
        g_autoptr(Folder) folder = folder_with_study(study);
        expect_bad_input(folder, "report study.yaml", cases[i][1]);
    }
}

// It takes minutes under the sanitizers, where the tests above stand in for it.
#ifndef __SANITIZE_ADDRESS__
Test(rumble_study, the_shipped_one_runs_as_a_draft) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_ok(folder, "report rumble --trials 1 --format json");
    g_autofree char *page = folder_read(folder, "results/rumble.md");
    EXPECT_HAS(page, "Draft.");
    EXPECT_HAS(page, "20 players");
    EXPECT_HAS(page, "(rumble-plans-kit.html)");
    EXPECT_HAS(page, "(rumble-replay-eight.html)");
    cr_expect_not(has_non_number(page));
    const json_t *answers = json_at(run->json, "answers");
    cr_expect_geq(json_array_size(answers), 5);
    for (size_t i = 0; i < json_array_size(answers); i++) {
        cr_expect_str_not_empty(
            json_string_value(json_object_get(json_array_get(answers, i), "explanation")));
    }
}
#endif
