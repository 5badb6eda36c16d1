// A report claims no more than its few trials show.
#include "tests/support/program.h"

#include <criterion/criterion.h>

static char *reported(const char *study) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "study.yaml", study, 0600);
    run_free(program_ok(folder, "report study.yaml"));
    return folder_read(folder, "results/report.md");
}

// Two players start together, so neither is out before the other is on.
Test(few_trials, none_of_two_rumbles_is_not_under_one_in_a_thousand) {
    g_autofree char *page =
        reported("rules: rumble\nshow: [{rumble: O, ask: out, players: 2, rumbles: 2}]");
    EXPECT_HAS(page, "out before all are on in none of the rumbles");
}

Test(few_trials, all_of_two_battles_is_not_over_999_in_a_thousand) {
    g_autofree char *page =
        reported("show: [{commanders: C, armies: swiss, among: [balanced, random], battles: 2}]");
    EXPECT_HAS(page, "balanced wins all.");
}

Test(few_trials, no_command_gives_tenths_of_a_percent_for_six_trials) {
    const char *const commands[] = {
        "line '2x Bd' '2x Hd'", "compare line '2x Bd' '2x Hd' --change factors.Bd.foot=6",
        "battle swiss scots --set battle.bounds=1", "tournament swiss scots --set battle.bounds=1"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(Run) run = program_ok(NULL, "%s --trials 6", commands[i]);
        cr_expect(g_regex_match_simple("\\b0 of [68]\\b", run->out, 0, 0), "%s", run->out);
        cr_expect_not(g_regex_match_simple("\\.\\d+%(?!\\.)", run->out, 0, 0), "%s", run->out);
    }
}

// One bound decides nothing, so the armies are level.
Test(few_trials, a_rating_of_nothing_has_no_sign) {
    g_autofree char *page = reported(
        "show: [{tournament: T, armies: [swiss, scots], battles: 2, set: {battle.bounds: 1}}]");
    EXPECT_HAS(page, "a rating of 0. Last place");
}
