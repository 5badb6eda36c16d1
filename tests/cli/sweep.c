#include "tests/support/program.h"

#include <criterion/criterion.h>

// The second value is the one in force, and the first gives what the command does with --set.
static void expect_sweep(const char *matchup, const char *path, int now, const char *field) {
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *line =
        g_strdup_printf("sweep %s --vary %s=%d..%d --trials 400", matchup, path, now - 1, now);
    g_autoptr(Run) run = program_in_every_format(folder, line, path);
    g_autoptr(Run) alone =
        program_ok(NULL, "%s --set %s=%d --trials 400 --format json", matchup, path, now - 1);
    cr_expect_eq(number_at(run, "vary.0.now"), now);
    cr_expect(
        json_equal(json_at(json_at(run->json, "points.0"), field), json_at(alone->json, field)),
        "%s", line);
    cr_expect_neq(number_at(run, "points.0.difference.measure.estimate"), 0, "%s", line);
    cr_expect_eq(number_at(run, "points.1.difference.measure.estimate"), 0, "%s", line);
}

Test(cli_sweep, odds_and_shoot) {
    expect_sweep("odds Sp Ax", "factors.Sp.foot", 4, "outcomes.b_destroyed.exact");
    expect_sweep("shoot Bw:2 Kn", "factors.Kn.shot_at", 3, "outcomes.b_destroyed.exact");
}

Test(cli_sweep, fight_and_line) {
    expect_sweep("fight Pk:2 Bd", "support.pike.rank2", 3, "outcomes.b_destroyed.exact");
    expect_sweep("line '3x Pk:2' '3x Bd'", "support.pike.rank2", 3, "outcomes.b_broke.count");
}

Test(cli_sweep, a_matrix_over_two_numbers_has_every_combination) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_in_every_format(
        folder,
        "sweep matrix --troops 'Sp(O)' --against 'Ax(O)' --measure b_destroyed --trials 1 "
        "--vary factors.Sp.foot=4..5 --vary factors.Ax.foot=2..3",
        "factors.Ax.foot");
    // The rolls that double Ax at +4 against +2, +4 against +3, +5 against +2 and +5 against +3.
    static const int rolls[] = {9, 4, 12, 6};
    json_t *points = json_at(run->json, "points");
    cr_assert_eq(json_array_size(points), 4);
    for (size_t i = 0; i < 4; i++) {
        json_t *exact = json_at(json_array_get(points, i), "matchups.0.after.measure.exact");
        cr_expect_float_eq(json_number_value(exact), rolls[i] / 36.0, 1e-12);
    }
}

Test(cli_sweep, values_are_read_as_numbers_and_put_in_order) {
    g_autoptr(Run) run = program_ok(
        NULL, "sweep odds Sp Ax --vary factors.sp.foot=4,−1,2,2..3 --trials 1 --format json");
    static const int values[] = {-1, 2, 3, 4};
    json_t *points = json_at(run->json, "points");
    cr_assert_eq(json_array_size(points), 4);
    for (size_t i = 0; i < 4; i++) {
        json_t *value =
            json_object_get(json_at(json_array_get(points, i), "values"), "factors.Sp.foot");
        cr_expect_eq(json_number_value(value), values[i]);
    }
}
