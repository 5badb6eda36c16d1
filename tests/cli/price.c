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
