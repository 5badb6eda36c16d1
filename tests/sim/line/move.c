// PIPs, groups and impetuous troops in small positions.
#include "tests/sim/line/stage.h"

#include <criterion/criterion.h>

Test(line_move, each_level_group_takes_a_pip_and_the_largest_goes_first) {
    static const char *const after[] = {"-10 -25 80 80", "90 -25 80 80", "90 75 80 80"};
    for (int pips = 1; pips <= 3; pips++) {
        g_autoptr(Stage) stage = stage_new("4x Bd", "4x Bd", 400, "");
        static const int before[] = {-10, -25, -20, -20};
        for (int lane = 0; lane < 4; lane++) {
            stage->front.forward[A].at[lane] = before[lane];
        }
        stage->front.advanced[A] = true;
        stage_move(stage, A, pips);
        expect_files(stage, A, after[pips - 1]);
    }
}

Test(line_move, the_first_advance_is_one_group_at_the_slowest_pace) {
    g_autoptr(Stage) stage = stage_new("Cv + Bd,hold + Bd + Cv", "4x Bd", 600, "");
    stage_move(stage, A, 1);
    expect_files(stage, A, "100 0 100 100");
    stage_move(stage, A, 1);
    expect_files(stage, A, "100 0 200 200");
    stage_move(stage, A, 2);
    expect_files(stage, A, "300 0 300 300");
}

Test(line_move, a_file_within_its_own_move_of_contact_still_keeps_to_its_groups_pace) {
    g_autoptr(Stage) stage = stage_new("Cv + Bd", "2x Bd", 130, "");
    stage_move(stage, A, 1);
    expect_files(stage, A, "100 100");
    cr_expect_eq(stage->front.contact, 0);
    stage_move(stage, A, 1);
    expect_files(stage, A, "130 130");
    cr_expect_eq(stage->front.charged, 3);
}

Test(line_move, an_advance_stops_at_contact_or_at_range) {
    g_autoptr(Stage) stage = stage_new("Bd + Bw", "2x Bd", 130, "");
    stage_move(stage, A, 1);
    expect_files(stage, A, "100 30");
    stage_move(stage, A, 1);
    expect_files(stage, A, "130 30");
    cr_expect_eq(stage->front.contact, 1);
    cr_expect_eq(stage->front.charged, 1);
}

Test(line_move, impetuous_troops_advance_unasked_and_take_a_pip_to_hold) {
    g_autoptr(Stage) eager = stage_new("Wb + Bd + Irr Kn + Bd", "4x Bd", 400, "");
    eager->front.advanced[A] = true;
    stage_move(eager, A, 1);
    expect_files(eager, A, "100 100 150 0");

    g_autoptr(Stage) held = stage_new("Wb,hold + Bd,hold + Wb,hold", "3x Bd", 400, "");
    held->front.advanced[A] = true;
    stage_move(held, A, 1);
    expect_files(held, A, "0 0 100");
    stage_move(held, A, 2);
    expect_files(held, A, "0 0 100");
}

Test(line_move, a_wing_shifts_one_lane_inwards_as_a_group) {
    g_autoptr(Stage) stage = stage_new("7x Bd", "Bd", 0, "");
    stage_remove(stage, A, 2);
    stage_remove(stage, A, 4);
    stage_move(stage, A, 1);
    expect_files(stage, A, ". 0 0 0 . 0 0");
    cr_expect_eq(stage->front.closed[A][1], 0);
}

// Seven groups want to move, so as many go as the die shows.
static void expect_pips(const char *options, int faces) {
    g_autoptr(Stage) stage = stage_new("7x Bd", "7x Bd", 400, options);
    unsigned seen = 0;
    for (uint64_t trial = 0; trial < 400; trial += 2) {
        Front front;
        front_start(&front, &stage->field, (TrialId){.number = trial});
        front.advanced[A] = true;
        for (int lane = 0; lane < 7; lane++) {
            front.forward[A].at[lane] = lane;
        }
        front_move(&front);
        seen |= 1U << __builtin_popcountll(front.moved);
    }
    cr_expect_eq(seen, (2U << faces) - 2, "%s: %x", options, seen);
}

Test(line_move, the_pip_die_comes_from_the_rules) {
    expect_pips("--rules dbm24", 3);
    expect_pips("--rules dbm", 6);
    expect_pips("--set pips.die=1", 1);
}
