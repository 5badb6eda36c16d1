#include "tests/support/program.h"

#include <criterion/criterion.h>

// Both stages are the command's own result, and the difference is after less before.
static void expect_comparison(const char *matchup, const char *change, const char *key) {
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *line =
        g_strdup_printf("compare %s --change %s --trials 2000", matchup, change);
    g_autoptr(Run) run = program_in_every_format(folder, line, "Before and after");
    g_autoptr(Run) before = program_ok(NULL, "%s --trials 2000 --format json", matchup);
    g_autoptr(Run) after =
        program_ok(NULL, "%s --set %s --trials 2000 --format json", matchup, change);
    const Run *alone[] = {before, after};
    double counts[2];
    for (int i = 0; i < 2; i++) {
        g_autofree char *path = g_strdup_printf("%s.outcomes.%s", i ? "after" : "before", key);
        json_t *paired = json_at(run->json, path),
               *single = json_at(alone[i]->json, strchr(path, '.') + 1);
        counts[i] = json_number_value(json_at(paired, "count"));
        // Duels alone are counted on other dice, but have exact chances.
        const char *same = json_is_null(json_at(single, "exact")) ? "count" : "exact";
        cr_expect_float_eq(json_number_value(json_at(paired, same)),
                           json_number_value(json_at(single, same)), 1e-12, "%s: %s", line, path);
    }
    json_t *difference = json_at(json_at(run->json, "difference.outcomes"), key);
    cr_expect_neq(counts[0], counts[1], "%s", line);
    cr_expect_float_eq(json_number_value(json_at(difference, "estimate")),
                       (counts[1] - counts[0]) / 2000, 1e-12);
}

Test(cli_compare, odds_and_shoot) {
    expect_comparison("odds Sp Ax", "factors.Sp.foot=6", "b_destroyed");
    expect_comparison("shoot Bw:2 Kn", "factors.Kn.shot_at=1", "b_destroyed");
}

Test(cli_compare, fight_and_line) {
    expect_comparison("fight Pk:2 Bd", "support.pike.rank2=1", "b_destroyed");
    expect_comparison("line '3x Pk:2' '3x Bd'", "support.pike.rank2=1", "b_broke");
}

Test(cli_compare, a_matrix_moves_only_where_the_number_is_used) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_in_every_format(
        folder,
        "compare matrix --troops 'Sp(O)' --against 'Kn(O), Ax(O)' --measure b_destroyed "
        "--change factors.Sp.foot=5 --trials 100",
        "Ax(O)");
    cr_expect_eq(number_at(run, "matchups.0.difference.measure.estimate"), 0);
    // Ax at +3 are doubled by 4 rolls at +4, and by 6 at +5.
    cr_expect_float_eq(number_at(run, "matchups.1.difference.measure.exact"), 2.0 / 36, 1e-12);
}

Test(cli_compare, a_change_that_cannot_matter_gives_exactly_0) {
    const char *matchups[] = {"odds Pk:2 Bd", "shoot Bw Bd", "fight Pk:2 Bd --gap 300",
                              "line Pk:2 Bd --equal ap --gap 300"};
    for (size_t i = 0; i < G_N_ELEMENTS(matchups); i++) {
        g_autoptr(Run) run =
            program_ok(NULL, "compare %s --change factors.Kn.shot_at=1 --trials 500 --format json",
                       matchups[i]);
        cr_expect_eq(number_at(run, "difference.trials_changed"), 0, "%s", matchups[i]);
        cr_expect_eq(number_at(run, "difference.measure.estimate"), 0);
        cr_expect_gt(number_at(run, "difference.measure.high"), 0);
        cr_expect(json_is_null(json_at(run->json, "difference.fights_to_notice")));
    }
}

Test(cli_compare, the_rules_and_the_sides_may_change_together) {
    g_autoptr(Run) run =
        program_ok(NULL, "compare fight Pk:4 Bd --rules dbm --after-rules dba2 --after-a Pk:2 "
                         "--after-b Sp --trials 1 --format json");
    cr_expect_float_eq(number_at(run, "before.outcomes.b_destroyed.exact"),
                       program_exact("b_destroyed", "fight Pk:4 Bd --rules dbm"), 1e-12);
    cr_expect_float_eq(number_at(run, "after.outcomes.b_destroyed.exact"),
                       program_exact("b_destroyed", "fight Pk:2 Sp --rules dba2"), 1e-12);
}

// Bd against Bd never finish, so they have no share of decided fights to move.
Test(cli_compare, what_is_never_decided_is_not_counted_as_a_change) {
    g_autoptr(Run) run =
        program_ok(NULL, "compare matrix --play fight --troops 'Bd(O)' --against 'Bd(O), Ax(O)' "
                         "--measure 'a_wins of decided' --change factors.Bd.foot=2 --trials 1");
    EXPECT_HAS(run->out, "1 of 1 match-up changes; the most is Bd(O) against Ax(O)");
}

Test(cli_compare, a_precision_is_reached_on_any_number_of_threads) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_in_every_format(
        folder, "compare fight Pk:2 Bd --change support.pike.rank2=2 --precision 1%", "Pk(O):2");
    cr_expect_leq(
        number_at(run, "difference.measure.high") - number_at(run, "difference.measure.low"), 0.01);
}

Test(cli_compare, a_chart_that_cannot_be_written_stops_the_run_before_it_starts) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "file", "", 0600);
    const char *paths[] = {"none/c.svg", ".", "file/c.svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(Run) run =
            program_run(folder, "compare odds Sp Ax --after-a Bd --svg %s", paths[i]);
        cr_expect_eq(run->status, 1);
        cr_expect_str_empty(run->out);
        EXPECT_HAS(run->err, "cannot write the chart");
    }
}

Test(cli_compare, notes_only_a_flag_that_is_idle_both_before_and_after) {
    g_autoptr(Run) run = program_ok(
        NULL, "compare odds Kn,aided=1 Pk:2,hedgehog,turned --add hedgehogs --trials 100");
    EXPECT_HAS(run->err, "'aided' on A has no effect");
    EXPECT_LACKS(run->err, "'hedgehog'");
    EXPECT_LACKS(run->err, "'turned'");
    g_autoptr(Run) sweep =
        program_ok(NULL, "sweep odds Kn,aided=1 Bd --vary factors.Kn.foot=2..3 --trials 100");
    EXPECT_HAS(sweep->err, "'aided' on A has no effect");
}
