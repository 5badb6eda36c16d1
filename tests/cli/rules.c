#include "tests/support/program.h"

#include <criterion/criterion.h>

Test(cli_rules, an_entry_has_its_value_status_and_patch) {
    g_autoptr(Run) run = program_ok(NULL, "rules factors.kn.shot_at --format json");
    cr_expect_eq(json_array_size(json_at(run->json, "entries")), 1);
    cr_expect_eq(number_at(run, "entries.0.value"), 3);
    cr_expect_str_eq(text_at(run, "entries.0.status"), "stated");
    cr_expect_str_eq(text_at(run, "entries.0.patch"), "knights-shot-at");
}

Test(cli_rules, a_change_is_a_house_rule_with_another_checksum) {
    g_autoptr(Run) usual = program_ok(NULL, "rules --format json");
    g_autoptr(Run) house = program_ok(NULL, "rules house --set factors.Bd.foot=4 --format json");
    cr_expect_str_eq(text_at(house, "entries.0.path"), "factors.Bd.foot");
    cr_expect_str_neq(text_at(house, "rules.checksum"), text_at(usual, "rules.checksum"));
}

Test(cli_rules, a_real_word_that_selects_nothing_is_not_called_a_misspelling) {
    expect_bad_input(NULL, "rules house", "has the status 'house'");
    expect_bad_input(NULL, "rules shooting-resistance", "which is off");
    expect_bad_input(NULL, "rules staed", "did you mean 'stated'?");
}

Test(cli_rules, the_choices_follow_the_rules_in_force) {
    g_autoptr(Run) dbm24 = program_ok(NULL, "rules --set factors.El.foot=7 --format json");
    cr_expect_str_eq(text_at(dbm24, "choices.troops.0.words"), "superior elephants");
    cr_expect_str_eq(text_at(dbm24, "choices.numbers.2.question"),
                     "What is the factor of elephants against foot?");
    cr_expect_eq(number_at(dbm24, "choices.numbers.2.value"), 7);
    g_autoptr(Run) dba = program_ok(NULL, "rules --rules dba2 --format json");
    cr_expect_str_eq(text_at(dba, "choices.troops.0.troop"), "El(O)");
}
