// Close combat and shooting in small positions.
#include "tests/sim/line/stage.h"

#include <criterion/criterion.h>

static int hindrance(const Stage *stage, int side, int lane) {
    return (int)(front_state_in_combat(&stage->front, side, lane) &
                 (HELPERS | IS_FLANKED | IS_TURNED));
}

// Over all 36 rolls of the first combat, B's file in that lane recoils as often as in the duel.
static void expect_as_duel(const Stage *stage, bool (*step)(Front *), int lane, const char *duel) {
    int recoils = 0;
    for (int roll = 1; roll <= ROLLS; roll++) {
        Front front = stage->front;
        front.dice[DICE_CLOSE_COMBAT] = front.dice[DICE_SHOOTING] = loaded_dice(ROLLS, roll);
        step(&front);
        recoils += lanes_have(front.held[B], lane) &&
                   front.forward[B].at[lane] < stage->front.forward[B].at[lane];
    }
    g_autoptr(Given) given = given_duel(NULL, duel);
    cr_expect_float_eq(recoils, ROLLS * given->result.outcomes.exact[B_RECOILED], 1e-9, "%s: %d",
                       duel, recoils);
}

Test(line_fight, lines_are_centred_and_face_each_other) {
    g_autoptr(Stage) stage = stage_new("Kn + 3x Bd", "Ps + Ax", 200, "");
    expect_files(stage, A, "0 0 0 0");
    expect_files(stage, B, ". -200 -200 .");
    cr_expect_eq(stage->front.columns[A][0]->side.troops[0],
                 given_side(stage->rules, "Kn").troops[0]);
    cr_expect_eq(stage->front.columns[B][2]->side.troops[0],
                 given_side(stage->rules, "Ps").troops[0]);
}

Test(line_fight, a_recoil_gives_the_neighbours_an_overlap) {
    g_autoptr(Stage) stage = stage_new("3x Sp", "3x Ax", 0, "");
    cr_expect_eq(hindrance(stage, B, 1), 0);
    stage_suffer(stage, B, 0, FATE_RECOILS);
    cr_expect_eq(stage->front.contact, 6);
    cr_expect_eq(hindrance(stage, B, 1), 1);
    cr_expect_eq(hindrance(stage, B, 2), 0);
    cr_expect_eq(hindrance(stage, A, 1), 0);
    stage_suffer(stage, B, 2, FATE_RECOILS);
    cr_expect_eq(hindrance(stage, B, 1), 2);
    expect_as_duel(stage, front_fight, 1, "odds Sp Ax,overlaps=2");
}

Test(line_fight, an_overlap_touches_at_the_corner_or_along_the_side) {
    // A's element is 30p deep and the column beside it 60p.
    static const int checks[][2] = {{-1, 0}, {0, 1}, {1, 1}, {89, 1}, {90, 0}};
    g_autoptr(Stage) stage = stage_new("Sp", "Sp + Sp:2", 0, "");
    front_place(&stage->front, A, 1, stage->front.columns[A][0], 0);
    stage_remove(stage, A, 0);
    stage->front.contact = lane_bit(1);
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        stage->front.forward[B].at[0] = checks[i][0];
        cr_expect_eq(hindrance(stage, A, 1), checks[i][1], "at %d", checks[i][0]);
    }
}

Test(line_fight, elements_of_no_depth_overlap_when_level) {
    g_autoptr(Stage) stage = stage_new("Sp", "2x Sp", 0, "--set depths.Sp=0");
    cr_expect_eq(hindrance(stage, A, 0), 1);
}

Test(line_fight, the_outermost_of_64_lanes_have_one_neighbour) {
    g_autoptr(Stage) stage = stage_new("64x Sp", "64x Ax", 0, "");
    stage_suffer(stage, B, 1, FATE_RECOILS);
    stage_suffer(stage, B, MOST_FILES - 2, FATE_RECOILS);
    for (int lane = 0; lane < MOST_FILES; lane += MOST_FILES - 1) {
        cr_expect_eq(hindrance(stage, A, lane), 0);
        cr_expect_eq(hindrance(stage, B, lane), 1);
    }
}

Test(line_fight, a_pursuer_overlaps_side_to_side_while_it_fights) {
    g_autoptr(Stage) stage = stage_new("Wb + Sp", "2x Sp", 0, "");
    stage_resolve(stage, 0, FATE_RECOILS, (const int[]){40, 0});
    expect_files(stage, A, "30 0");
    cr_expect_eq(stage->front.contact, 3);
    cr_expect_eq(hindrance(stage, B, 1), 1);
    cr_expect_eq(hindrance(stage, A, 0), 1);
    cr_expect_eq(hindrance(stage, A, 1), 0);
}

Test(line_fight, a_rear_rank_steps_up_without_the_general) {
    g_autoptr(Stage) stage = stage_new("Bd/Ps,general,uphill", "Bd", 0, "");
    Side written = given_side(stage->rules, "Bd,general"),
         rest = given_side(stage->rules, "Ps,uphill");
    stage_suffer(stage, A, 0, FATE_DESTROYED);
    cr_expect_arr_eq(&stage->front.columns[A][0]->side, &rest, sizeof rest);
    cr_expect_eq(stage->front.contact, 1);
    cr_expect_eq(stage->front.half_ap_lost[A], side_half_ap(stage->rules, &written));
    cr_expect_eq(stage->front.losses[A], 2);
    stage_suffer(stage, A, 0, FATE_DESTROYED);
    cr_expect_eq(stage->front.held[A] | stage->front.contact, 0);
    cr_expect_eq(stage->front.losses[A], 3);
}

Test(line_fight, warband_take_the_second_rank_too) {
    g_autoptr(Stage) stage = stage_new("Wb", "Sp:3", 0, "");
    stage->front.dice[DICE_CLOSE_COMBAT] = loaded_dice(ROLLS, 31); // 6 against 1
    front_fight(&stage->front);
    cr_expect_eq(stage->front.columns[B][0]->side.depth, 1);
    cr_expect_eq(stage->front.losses[B], 4);
}

Test(line_fight, a_file_that_flees_is_not_lost) {
    g_autoptr(Stage) stage = stage_new("Bd", "Ps", 0, "");
    stage_suffer(stage, B, 0, FATE_FLEES);
    expect_files(stage, B, "-180");
    cr_expect_eq(stage->front.losses[B] | stage->front.contact, 0);
}

Test(line_fight, a_file_driven_past_the_edge_is_lost_with_all_its_ranks) {
    g_autoptr(Stage) stage = stage_new("Bd", "Ps:2", 400, "");
    stage->front.forward[B].at[0] = -400 - 1170;
    stage_suffer(stage, B, 0, FATE_RECOILS);
    expect_files(stage, B, "-1600");
    stage_suffer(stage, B, 0, FATE_RECOILS);
    cr_expect_eq(stage->front.held[B], 0);
    cr_expect_eq(stage->front.half_ap_lost[B], 8);
}

Test(line_fight, a_file_that_has_fled_spends_a_move_in_turning) {
    g_autoptr(Stage) stage = stage_new("Bd", "Ps", 0, "");
    stage_suffer(stage, B, 0, FATE_FLEES);
    stage_move(stage, B, 3);
    expect_files(stage, B, "-180");
    stage_move(stage, B, 3);
    expect_files(stage, B, "-30");
}

Test(line_fight, a_file_that_has_fled_is_caught_in_the_rear) {
    g_autoptr(Stage) stage = stage_new("Cv", "Ps", 0, "");
    stage_suffer(stage, B, 0, FATE_FLEES);
    stage_move(stage, A, 1);
    cr_expect_eq(hindrance(stage, B, 0), IS_TURNED);
    cr_expect_eq(stage->front.fled[B], 0);
}

Test(line_fight, a_file_that_has_fled_neither_overlaps_nor_shoots) {
    g_autoptr(Stage) stage = stage_new("Bd", "2x Ps", 0, "");
    cr_expect_eq(hindrance(stage, A, 0), 1);
    stage->front.fled[B] = lane_bit(1);
    cr_expect_eq(hindrance(stage, A, 0), 0);

    g_autoptr(Stage) apart = stage_new("Bw", "Bd", 50, "");
    apart->front.fled[A] = lane_bit(0);
    cr_expect_not(front_shoot(&apart->front));
    apart->front.fled[A] = 0;
    cr_expect(front_shoot(&apart->front));
}

Test(line_fight, free_files_close_on_flanks_for_a_pip_each) {
    g_autoptr(Stage) stage = stage_new("3x Sp", "Bd", 0, "");
    cr_expect_eq(hindrance(stage, B, 1), 2);
    stage_move(stage, A, 1);
    cr_expect_eq(stage->front.closed[A][1], lane_bit(0));
    cr_expect_eq(stage->front.closed[A][0], 0);
    cr_expect_eq(hindrance(stage, B, 1), IS_FLANKED | 1);
    stage_move(stage, A, 1);
    cr_expect_eq(stage->front.closed[A][0], lane_bit(2));
    cr_expect_eq(hindrance(stage, B, 1), IS_FLANKED | 1);
    stage_suffer(stage, A, 1, FATE_RECOILS);
    cr_expect_eq(stage->front.closed[A][0] | stage->front.closed[A][1], 0);
}

Test(line_fight, a_file_hit_in_the_flank_alone_turns) {
    g_autoptr(Stage) stage = stage_new("2x Bd", "Pk:2", 0, "");
    stage_remove(stage, A, 0);
    stage_move(stage, A, 1);
    expect_files(stage, A, "0 .");
    cr_expect_eq(hindrance(stage, B, 0), IS_TURNED);
    expect_as_duel(stage, front_fight, 0, "odds Bd Pk:2,turned");
    stage_suffer(stage, A, 0, FATE_RECOILS);
    cr_expect_eq(stage->front.turned[B], 0);
}

Test(line_shoot, neighbours_with_no_target_ahead_aid) {
    g_autoptr(Stage) stage = stage_new("5x Bw", "Ax", 100, "");
    expect_as_duel(stage, front_shoot, 2, "shoot Bw,aided=2 Ax");
    stage->front.forward[A].at[1] = -1; // out of range
    expect_as_duel(stage, front_shoot, 2, "shoot Bw,aided=1 Ax");
    stage_remove(stage, A, 2);
    expect_as_duel(stage, front_shoot, 2, "shoot Bw Ax");
}

Test(line_shoot, a_neighbour_with_its_own_target_does_not_aid) {
    g_autoptr(Stage) stage = stage_new("2x Bw", "2x Ax", 100, "");
    expect_as_duel(stage, front_shoot, 0, "shoot Bw Ax");
}

Test(line_shoot, artillery_that_has_moved_does_not_aid) {
    g_autoptr(Stage) stage = stage_new("Art + Bw + Art", "Ax", 100, "");
    stage->front.moved = lane_bit(0);
    expect_as_duel(stage, front_shoot, 1, "shoot Bw,aided=1 Ax");
}
