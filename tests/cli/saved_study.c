// `report --save` with rumbles.
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define PAIR "armies: [swiss, scots], players: 2"

// Two lots differ only in their number, and the search books its own as it goes.
static const char STUDY[] = "rules: rumble\n"
                            "trials: 100\n"
                            "show:\n"
                            "  - {rumble: W, ask: winner, " PAIR ", rumbles: 4}\n"
                            "  - {rumble: L, ask: length, " PAIR ", rumbles: 2}\n"
                            "  - {tune: T, readings: no, vary: {rumble.minutes_a_player: [3]},\n"
                            "     targets: [{target: F, " PAIR ", rumbles: 2}]}\n";

Test(saved_study, resumes_to_the_same_answers_and_may_be_lengthened) {
    g_autoptr(Folder) folder = folder_with_study(STUDY);
    g_autoptr(Run) plain = program_ok(folder, "report study.yaml --format json");
    run_free(program_ok(folder, "report study.yaml --save s --trials 1 --out draft"));
    for (int i = 0; i < 2; i++) {
        g_autoptr(Run) resumed = program_ok(folder, "report study.yaml --format json --save s");
        cr_expect_str_eq(resumed->out, plain->out);
    }
    g_autofree char *before = folder_listing(folder), *text = folder_read(folder, "s");
    json_auto_t *saved = json_loads(text, 0, NULL);
    cr_expect_eq(json_object_size(json_at(saved, "records")), 5,
                 "the two blocks, the search and two confirmations");
    expect_bad_input(folder, "report study.yaml --save s --trials 1 --out draft",
                     "already holds 4 trials");
    g_autofree char *after = folder_listing(folder);
    cr_expect(g_str_equal(before, after));
}

Test(saved_study, keeps_the_games_of_each_plausible_rulebook) {
    g_autoptr(Folder) folder = folder_with_study(
        "trials: 100\nshow: [{question: Q, play: battle, a: swiss, b: scots, commander: novice, "
        "bounds: 1, trials: 4, measure: mean_bounds, bands: [{up_to: 9, say: S}, {say: L}]}]");
    g_autoptr(Run) first = program_ok(folder, "report study.yaml --format json --save s");
    g_autoptr(Run) resumed = program_ok(folder, "report study.yaml --format json --save s");
    cr_expect_str_eq(resumed->out, first->out);
    g_autofree char *text = folder_read(folder, "s");
    json_auto_t *saved = json_loads(text, 0, NULL);
    cr_expect_eq(json_object_size(json_at(saved, "records")), 1 + 10);
}

Test(saved_study, is_one_file_and_replaces_no_other) {
    g_autoptr(Folder) folder = folder_with_study(STUDY);
    folder_write(folder, "s", "mine", 0600);
    g_autofree char *before = folder_listing(folder);
    expect_bad_input(folder, "report study.yaml --save s", "is not a saved run");
    g_autofree char *after = folder_listing(folder);
    cr_expect_str_eq(after, before);
}

Test(saved_study, one_rumble_alone_says_that_it_is_not_saved) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_ok(folder, "rumble swiss scots --number 1 --save s.json");
    EXPECT_HAS(run->err, "--save has no effect on one trial");
}
