#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define QUICK " --commander novice --trials 20"
#define SMALL " --set lists.elements.least=4 --set lists.elements.most=12"

// Armies that are small, and so quick to fight.
static Folder *with_lists(Folder *folder) {
    folder_write(folder, "six.txt",
                 "C-in-C Reg Bd(O)\n5 Reg Bd(O)\nOption less: remove 2 Reg Bd(O)\n"
                 "Option more: add 6 Reg Bd(O)\n",
                 0600);
    folder_write(folder, "ten.txt", "C-in-C Reg Bd(O)\n9 Reg Bd(O)\n", 0600);
    folder_write(folder, "mob.txt", "C-in-C Irr Ax(I)\n5 Irr Ax(I)\n", 0600);
    folder_write(folder, "knights.txt", "C-in-C Reg Kn(S)\n5 Reg Kn(S)\n", 0600);
    return folder;
}

Test(even, the_same_troops_are_even_at_the_same_size) {
    g_autoptr(Folder) folder = with_lists(folder_new());
    g_autoptr(Run) run = program_ok(
        folder,
        "even six.txt ten.txt --options --commander novice --trials 200 --format json" SMALL);
    cr_expect_eq(number_at(run, "a.elements"), 6);
    cr_expect_eq(number_at(run, "b.elements"), 6);
    cr_expect_eq(number_at(run, "a_score.estimate"), 0.5);
    cr_expect(json_is_true(json_at(run->json, "even")));
    cr_expect_str_eq(text_at(run, "a.options.0.option"), "more");
    cr_expect_gt(number_at(run, "a.options.0.change_low"), 0);
    cr_expect_eq(json_array_size(json_at(run->json, "b.options")), 0);
}

Test(even, the_score_is_that_of_the_printed_lists_on_a_fresh_seed) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_ok(folder, "even norman viking --format json" QUICK);
    folder_write(folder, "a.txt", text_at(run, "a.list"), 0600);
    folder_write(folder, "b.txt", text_at(run, "b.list"), 0600);
    cr_expect_neq(number_at(run, "fresh_seed"), number_at(run, "seed"));
    g_autoptr(Run) again = program_ok(folder, "battle a.txt b.txt --seed %.0f --format json" QUICK,
                                      number_at(run, "fresh_seed"));
    cr_expect(json_equal(json_at(run->json, "a_score"), json_at(again->json, "a_score")));
    g_autoptr(Run) army = program_ok(folder, "army b.txt --format json");
    cr_expect_eq(number_at(army, "ap"), number_at(run, "b.ap"));
    cr_expect_eq(json_array_size(json_at(army->json, "problems")), 0);
}

Test(even, gives_the_nearest_if_no_legal_sizes_are_even) {
    g_autoptr(Folder) folder = with_lists(folder_new());
    g_autoptr(Run) run =
        program_ok(folder, "even knights.txt mob.txt --set lists.elements.least=5 "
                           "--set lists.elements.most=7 --trials 100 --format json");
    cr_expect_str_eq(text_at(run, "verdict"), "No legal sizes are even");
    cr_expect_eq(number_at(run, "a.elements"), 5);
    cr_expect_eq(number_at(run, "b.elements"), 7);
}

Test(even, a_saved_run_is_shown_and_resumed_as_it_was_printed) {
    g_autoptr(Folder) folder = with_lists(folder_new());
    const char *line = "even six.txt mob.txt --options --save run.json" QUICK SMALL;
    g_autoptr(Run) first = program_ok(folder, "%s --threads 1", line);
    g_autoptr(Run) again = program_ok(folder, "%s --threads 3", line);
    g_autoptr(Run) shown = program_ok(folder, "show run.json");
    cr_expect_str_eq(again->out, first->out);
    cr_expect_str_eq(shown->out, first->out);
    expect_bad_input(folder, "even six.txt ten.txt --save run.json" QUICK SMALL, "another run");
}

Test(even, refuses_what_cannot_be_done) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "alone.txt", "C-in-C Reg Cv(O)\n", 0600);
    expect_bad_input(folder, "even swiss alone.txt", "cannot be resized to have from 16 to 30");
    expect_bad_input(folder, "even swiss scots --trials 3", "must be even");
    expect_bad_input(folder, "even swiss scots --trials 1e10", "too many to finish");
    expect_bad_input(folder, "even swiss scots --trials 1e4 --commander expert", "3,300 or fewer");
    expect_bad_input(folder, "even swiss scots --equal ap", "has no option");
    expect_bad_input(folder, "even swiss scots --set lists.elements.least=31",
                     "more than the most");
}

Test(even, army_reports_a_list_of_the_wrong_size) {
    g_autoptr(Folder) folder = folder_new();
    static const int sizes[] = {15, 16, 30, 31};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree char *list = g_strdup_printf("C-in-C Reg Bd(O)\n%d Reg Bd(O)\n", sizes[i] - 1);
        folder_write(folder, "list.txt", list, 0600);
        g_autoptr(Run) run = program_ok(folder, "army list.txt");
        EXPECT_HAS(run->out, sizes[i] % 2 ? "must have from 16 to 30" : "No problems");
    }
}

#define HOW_MANY "a: six.txt, b: ten.txt, under: novice, battles: 100"

Test(even, a_study_says_whether_the_sizes_are_as_expected) {
    g_autoptr(Folder) folder = with_lists(folder_with_study(
        "name: mine\nshow:\n"
        "  - {how_many: A, expect: 4..12, " HOW_MANY "}\n"
        "  - {how_many: B, expect: 14..15, " HOW_MANY "}\n"
        "  - {how_many: C, expect: 5..6, a: knights.txt, b: mob.txt, battles: 40}\n"
        "  - {even: D, pairs: [{a: six.txt, b: ten.txt}], battles: 200, commander: novice,\n"
        "     options: yes, set: {lists.elements.least: 4, lists.elements.most: 12}}\n"));
    g_autoptr(Run) run = program_ok(folder, "report study.yaml --format json");
    cr_expect_str_eq(text_at(run, "answers.0.verdict"), "As expected: it takes 6");
    EXPECT_HAS(text_at(run, "answers.1.verdict"), "Fewer than expected");
    EXPECT_HAS(text_at(run, "answers.2.verdict"), "More than expected");
    EXPECT_HAS(text_at(run, "answers.2.explanation"),
               "Under balanced commanders, that is clearly more than expected");
    cr_expect_str_eq(text_at(run, "answers.3.verdict"), "1 of 1 pair can be made even");
    g_autofree char *files = folder_listing(folder);
    cr_expect_not(has_non_number(files));
}

Test(even, a_report_replaces_its_own_lists_but_not_an_edited_one) {
    g_autoptr(Folder) folder = with_lists(folder_with_study(
        "name: mine\nshow: [{even: D, pairs: [{a: swiss, b: han}], battles: 2, bounds: 1}]\n"));
    run_free(program_ok(folder, "report study.yaml"));
    run_free(program_ok(folder, "report study.yaml"));
    folder_write(folder, "results/mine-d-swiss-v-han-a.txt", "mine", 0600);
    expect_bad_input(folder, "report study.yaml", "has been edited");
}
