#include "tests/support/program.h"

#include <criterion/criterion.h>

Test(cli_price, has_every_format_and_the_shift_from_other_rules) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_in_every_format(
        folder, "price --troops 'Pk(O)' --field 'Bd(O)' --budget 30 --trials 100", "Pk(O), 4 AP");
    cr_expect_str_eq(text_at(run, "troops.0.troop"), "Pk(O)");
    cr_expect_str_eq(text_at(run, "troops.2.rules"), "dbm");
    // A second rank gives +3 where it gave +1.
    cr_expect_gt(number_at(run, "troops.0.shift_low"), 0);
    cr_expect_float_eq(number_at(run, "troops.0.shift"),
                       number_at(run, "troops.0.fair_ap") - number_at(run, "troops.2.fair_ap"),
                       1e-5);
}

Test(cli_price, one_trial_under_dba2_gives_only_numbers) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(
        folder, "study.yaml",
        "show: [{price: P, troops: 'Hd(O), El(O)', field: Bd(O), budget: 30, trials: 1}]\n", 0600);
    run_free(program_ok(folder, "report study.yaml --rules dba2"));
    g_autofree char *files = folder_listing(folder);
    EXPECT_HAS(files, "What this does not price.");
    cr_expect_not(has_non_number(files));
}

#define BY_BATTLES "price --by battles --commander novice --set battle.bounds=10 "

Test(cli_price, by_battles_has_every_format_with_both_drills_and_the_generals) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_in_every_format(folder, BY_BATTLES "--trials 40", "Kn(S)");
    const json_t *troops = json_at(run->json, "troops");
    cr_expect_str_eq(text_at(run, "troops.4.troop"), "Kn(S)");
    cr_expect_eq(number_at(run, "troops.4.listed_ap"), 15);
    cr_expect_eq(number_at(run, "troops.5.listed_ap"), 12);
    cr_expect_str_eq(text_at(run, "troops.5.drill"), "irr");
    cr_expect_str_eq(
        json_string_value(json_at(json_array_get(troops, json_array_size(troops) - 1), "troop")),
        "Ally general");
    cr_expect_str_eq(text_at(run, "tests.1.equal_at"), "fitted");
    cr_expect_str_eq(text_at(run, "verdict"), "Too few battles to tell");
}

Test(cli_price, the_rule_file_of_costs_prices_a_list_and_keeps_the_other_changes) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "list.txt", "C-in-C Irr Wb(O)\n5 Irr Wb(O)\n", 0600);
    g_autoptr(Run) run = program_ok(folder, BY_BATTLES "--trials 40 --costs c.yaml --format json");
    g_autoptr(Run) army = program_ok(folder, "army list.txt --rules c.yaml --format json");
    double expected = 0;
    size_t i = 0;
    json_t *troop = NULL;
    json_array_foreach(json_at(run->json, "troops"), i, troop) {
        const char *name = json_string_value(json_at(troop, "troop"));
        int count = g_str_equal(name, "Wb(O)") ? 6 : g_str_has_prefix(name, "C-in-C");
        if (g_str_equal(json_string_value(json_at(troop, "drill")), "irr")) {
            expected += count * json_number_value(json_at(troop, "rounded_ap"));
        }
    }
    cr_expect_eq(number_at(army, "ap"), expected);
    g_autofree char *file = folder_read(folder, "c.yaml");
    EXPECT_HAS(file, "status: house\n");
    EXPECT_HAS(file, "battle.bounds: 10\n");
    expect_bad_input(folder, BY_BATTLES "--costs list.txt", "would overwrite 'list.txt'");
}

Test(cli_price, saved_battles_are_extended_and_shown_and_belong_to_one_run) {
    g_autoptr(Folder) folder = folder_new();
    run_free(program_ok(folder, BY_BATTLES "--trials 32 --save run.json"));
    g_autoptr(Run) direct = program_ok(folder, BY_BATTLES "--trials 48 --format json");
    for (int time = 0; time < 2; time++) {
        g_autoptr(Run) run =
            program_ok(folder, BY_BATTLES "--trials 48 --save run.json --format json");
        cr_expect_str_eq(run->out, direct->out);
    }
    g_autoptr(Run) shown = program_ok(folder, "show run.json --format json");
    cr_expect_eq(number_at(shown, "troops.0.fair_ap"), number_at(direct, "troops.0.fair_ap"));
    expect_bad_input(folder, BY_BATTLES "--seed 2 --save run.json", "differs in its seed");
}

Test(cli_price, a_study_sets_battles_beside_lines_and_saves_the_battles) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "study.yaml",
                 "name: study\n"
                 "set: {battle.bounds: 4}\n"
                 "show:\n"
                 "  - {price: B, by: battles, troops: 'Kn, Bd', terrain: steppe, trials: 8}\n"
                 "  - {price: L, troops: Kn(O), field: Bd(O), budget: 30, trials: 10}\n",
                 0600);
    run_free(program_ok(folder, "report study.yaml --save run.json"));
    g_autofree char *page = folder_read(folder, "results/study.md");
    EXPECT_HAS(page, "Of 1 troop that both methods price");
    EXPECT_HAS(page, "The terrain was steppe.");
    cr_expect_not(has_non_number(page));
    run_free(program_ok(folder, "army english --rules results/study-b.yaml"));
    g_autoptr(Run) shown = program_ok(folder, "show run.json");
    EXPECT_HAS(shown->out, "between random armies");
}

Test(cli_price, what_belongs_to_the_other_method_is_refused) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "study.yaml", "show: [{price: B, by: battles, budget: 30}]\n", 0600);
    expect_bad_input(folder, "report study.yaml", "budget");
    expect_bad_input(folder, "price --costs c.yaml", "--costs needs --by battles");
    expect_bad_input(folder, "price --by battle", "battles");
    expect_bad_input(folder, "price --by battles --trials 1e9", "too many to finish");
    expect_bad_input(folder, "price --by battles --commander expert", "ask for 12,000 or fewer");
    expect_bad_input(folder, "price --by battles --troops Gal", "holds no land troops");
    expect_bad_input(folder, "price --by battles --terrain moon", "moon");
    expect_bad_input(folder, "price --by battles --set lists.least_command=20", "no room");
}
