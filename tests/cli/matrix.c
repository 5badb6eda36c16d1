#include "tests/support/program.h"

#include <criterion/criterion.h>

Test(cli_matrix, a_cell_is_the_fight_of_its_row_and_column) {
    g_autoptr(Run) matrix =
        program_ok(NULL, "matrix --play fight --troops 'Pk(O)' --against 'Bd(O), Bw(O)' --depth 2 "
                         "--gap 300 --bounds 20 --going rough --trials 5000 --format json");
    g_autoptr(Run) fight = program_ok(
        NULL, "fight '%s' '%s' --gap 300 --bounds 20 --going rough --trials 5000 --format json",
        text_at(matrix, "matchups.1.a"), text_at(matrix, "matchups.1.b"));
    cr_expect_eq(json_array_size(json_at(matrix->json, "matchups")), 2);
    cr_expect_str_eq(text_at(matrix, "matchups.1.a"), "Pk(O):2");
    cr_expect_eq(number_at(matrix, "matchups.1.outcomes.b_destroyed.count"),
                 number_at(fight, "outcomes.b_destroyed.count"));
    cr_expect_float_eq(number_at(matrix, "matchups.1.measure.exact"),
                       number_at(fight, "outcomes.b_destroyed.exact") -
                           number_at(fight, "outcomes.a_destroyed.exact"),
                       1e-12);
    cr_expect_eq(number_at(matrix, "gap"), 300);
    cr_expect_eq(number_at(matrix, "bounds"), 20);
}

Test(cli_matrix, only_shooters_have_rows_when_shooting) {
    g_autoptr(Run) run =
        program_ok(NULL, "matrix --play shoot --troops types --trials 10 --format csv");
    EXPECT_HAS(run->out, "\nBw(O),Kn(O),10,");
    EXPECT_LACKS(run->out, "\nKn(O),");
}

Test(cli_matrix, writes_a_chart_or_says_why_not) {
    g_autoptr(Folder) folder = folder_new();
    run_free(program_ok(folder, "matrix --troops Kn --trials 10 --svg knights.svg"));
    g_autofree char *svg = folder_read(folder, "knights.svg");
    cr_assert_not_null(svg);
    EXPECT_HAS(svg, "Kn(F)");
    g_autoptr(Run) lost = program_run(folder, "matrix --troops Kn --trials 10 --svg none/k.svg");
    cr_expect_eq(lost->status, 1);
    cr_expect_str_empty(lost->out);
    EXPECT_HAS(lost->err, "cannot write the chart 'none/k.svg'");
}
