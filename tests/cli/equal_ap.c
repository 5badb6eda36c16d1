// Battles at equal AP. Each figure is checked against another command, or follows from the rules.
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define EQUAL " --equal ap --commander novice --format json"

// The mean AP of the sizes at a path.
static double mean_ap(const Run *run, const char *path) {
    const json_t *sizes = json_at(run->json, path);
    double mean = 0;
    for (size_t i = 0; i < json_array_size(sizes); i++) {
        json_t *size = json_array_get(sizes, i);
        mean += json_number_value(json_at(size, "share")) * json_number_value(json_at(size, "ap"));
    }
    return mean;
}

Test(equal_ap, gives_lists_that_cost_the_budget_and_that_army_reads) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_ok(NULL, "battle scots mongol --budget 171 --trials 2" EQUAL);
    cr_expect_float_eq(mean_ap(run, "lists.a"), 171, 1e-9);
    cr_expect_float_eq(mean_ap(run, "lists.b"), 171, 1e-9);
    folder_write(folder, "list.txt", text_at(run, "lists.b.0.list"), 0600);
    g_autoptr(Run) army = program_ok(folder, "army list.txt --format json");
    cr_expect_eq(number_at(army, "ap"), number_at(run, "lists.b.0.ap"));
    g_autoptr(Run) text = program_ok(NULL, "battle swiss norman --equal ap --trials 2");
    EXPECT_HAS(text->out, "The lists as played at 150 AP");
    EXPECT_HAS(text->out, "Swiss, in 30% of battles: 24 elements, 157 AP");
}

Test(equal_ap, a_list_that_costs_the_budget_fights_the_same_battles) {
    g_autoptr(Run) resized = program_ok(NULL, "battle swiss swiss --budget 147 --trials 8" EQUAL);
    g_autoptr(Run) listed =
        program_ok(NULL, "battle swiss swiss --trials 8 --commander novice --format json");
    cr_expect(json_equal(json_at(resized->json, "kills"), json_at(listed->json, "kills")));
}

Test(equal_ap, favours_neither_side) {
    g_autoptr(Run) mirror = program_ok(NULL, "battle swiss swiss --budget 152 --trials 20" EQUAL);
    cr_expect(json_is_true(json_at(mirror->json, "mirror")));
    g_autoptr(Run) one = program_ok(NULL, "battle swiss norman --trials 30 --threads 1" EQUAL);
    g_autoptr(Run) other = program_ok(NULL, "battle norman swiss --trials 30 --threads 3" EQUAL);
    cr_expect_eq(number_at(one, "outcomes.a_won.count"), number_at(other, "outcomes.b_won.count"));
    cr_expect_eq(number_at(one, "ap_lost.a.estimate"), number_at(other, "ap_lost.b.estimate"));
}

// The Swiss cost 147 AP as listed, and 157 with the next file.
Test(equal_ap, the_larger_size_plays_its_share_of_the_battles) {
    g_autoptr(Run) run =
        program_ok(NULL, "compare battle swiss swiss --budget 147 --after-budget 149.5 --bounds 1 "
                         "--trials 800" EQUAL);
    cr_expect_float_eq(number_at(run, "difference.trials_differed") / 800, 0.25, 0.08);
}

Test(equal_ap, a_changed_cost_changes_the_battles_and_not_the_budget) {
    g_autoptr(Run) run = program_ok(
        NULL, "sweep battle macedonian norman --vary costs.Pk.reg.O=3..4 --trials 8" EQUAL);
    cr_expect_float_eq(mean_ap(run, "points.0.lists.a"), 150, 1e-9);
    cr_expect_gt(number_at(run, "points.0.lists.a.0.elements"),
                 number_at(run, "points.1.lists.a.0.elements"));
    cr_expect_gt(number_at(run, "points.0.difference.trials_differed"), 0);
    g_autoptr(Run) idle =
        program_ok(NULL, "compare battle viking norman --change costs.Pk.reg.O=3 --trials 4" EQUAL);
    cr_expect_eq(number_at(idle, "difference.trials_differed"), 0);
}

Test(equal_ap, a_tournament_gives_each_army_its_own_lists) {
    g_autoptr(Run) run = program_ok(NULL, "tournament scots swiss mongol --trials 2" EQUAL);
    EXPECT_HAS(text_at(run, "armies.0.lists.0.list"), "Scots");
    EXPECT_HAS(text_at(run, "armies.1.lists.0.list"), "Swiss");
    EXPECT_HAS(text_at(run, "armies.2.lists.0.list"), "Mongol");
    cr_expect_eq(number_at(run, "armies.2.ap"), 150);
}

// The Burgundians cannot be cut below 158 AP.
Test(equal_ap, the_usual_budget_rises_for_all_if_one_army_cannot_be_cut_to_it) {
    g_autoptr(Run) all = program_ok(NULL, "tournament --trials 2 --bounds 1" EQUAL);
    cr_expect_float_eq(mean_ap(all, "armies.0.lists"), 175, 1e-9);
    cr_expect_float_eq(mean_ap(all, "armies.19.lists"), 175, 1e-9);
    g_autoptr(Run) cheaper = program_ok(NULL, "sweep battle burgundian swiss --bounds 1 --trials 2 "
                                              "--vary costs.Kn.reg.O=6..7" EQUAL);
    cr_expect_float_eq(mean_ap(cheaper, "points.0.lists.b"), 175, 1e-9);
    EXPECT_HAS(text_at(cheaper, "notes.0"), "the budget is 175 AP");
    expect_bad_input(NULL, "battle burgundian swiss --equal ap --budget 150", "costs 158");
}

Test(equal_ap, works_in_the_blocks_of_a_study) {
    g_autoptr(Folder) folder = folder_with_study(
        "name: mine\nshow:\n"
        "  - {tournament: T, armies: [swiss, scots], battles: 2, equal: ap, budget: 120}\n"
        "  - {figure: F, play: battle, a: swiss, b: scots, equal: ap, trials: 2,\n"
        "     rows: {budget: [100, 130]}}\n");
    run_free(program_ok(folder, "report study.yaml"));
    g_autofree char *page = folder_read(folder, "results/mine.md");
    EXPECT_HAS(page, "Each army is resized to 120 AP");
    EXPECT_HAS(page, "The lists as played at 130 AP");
    cr_expect_not(has_non_number(page));
}

Test(equal_ap, a_bonus_and_a_cost_can_be_tuned_together) {
    g_autoptr(Folder) folder = folder_with_study(
        "show:\n"
        "  - {tune: T, vary: {support.pike.rank2: +2..+3, costs.Pk.reg.O: [4, 16]}, readings: no,\n"
        "     play: battle, equal: ap, budget: 110, a: pikes.txt, commander: novice, trials: 30,\n"
        "     targets: [{target: Weak, b: blades.txt, at_most: 35}]}\n");
    folder_write(folder, "pikes.txt", "C-in-C Reg Cv(O)\n8 Reg Pk(O)\n4 Irr Hd(O)\n", 0600);
    folder_write(folder, "blades.txt", "C-in-C Reg Cv(O)\n8 Reg Bd(O)\n", 0600);
    g_autoptr(Run) run = program_ok(folder, "tune study.yaml");
    EXPECT_HAS(run->out, "Searched 4 candidates");
    EXPECT_HAS(run->out, "costs.Pk.reg.O: 16");
}

Test(equal_ap, refuses_what_cannot_be_done) {
    g_autoptr(Folder) folder = folder_new();
    expect_bad_input(NULL, "battle swiss scots --budget 100", "add --equal ap");
    expect_bad_input(NULL, "battle swiss scots --equal frontage", "but not in frontage");
    expect_bad_input(NULL, "tournament --equal ap --budget 40", "cannot be cut to 40 AP");
    run_free(program_ok(folder, "battle swiss scots --trials 2 --save run.json" EQUAL));
    expect_bad_input(folder, "battle swiss scots --trials 4 --commander novice --save run.json",
                     "another run");
    expect_bad_input(folder, "battle swiss scots --trials 4 --budget 151 --save run.json" EQUAL,
                     "another run");
}
