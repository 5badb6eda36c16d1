// Groups, marches, going, zones of control and passing through.
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

Test(battle_moving, a_group_is_of_one_command_faces_one_way_and_touches) {
    PLAY(.troops = "a Bd 0 0 N; b Bd 80 0 N; c Bd 160 0 N second; d Bd -81 0 N; e Bd 0 -60 S",
         .script =
             "bc advance ! not_a_group; ad advance ! not_a_group; ae advance ! not_a_group; "
             "aa advance ! not_a_group; ab move 0 50 N ! not_a_group; ab advance; b at 80 100");
}

Test(battle_moving, a_group_goes_at_its_slowest_speed) {
    PLAY(.troops = "a LH 0 0 N; b Kn 80 0 N; c Bd(F) 300 0 N",
         .script = "ab advance; a at 0 150; c advance; c at 300 150");
}

Test(battle_moving, a_wheel_pivots_on_the_inner_corner_and_is_measured_at_the_outer) {
    PLAY(.troops = "a LH 40 0 N; b LH 120 0 N",
         .script = "ab wheel W 0; a at 0 40 W; b at 0 120 W");
    // A chord of 160p on a radius of 160p is 60 degrees.
    PLAY("--set moves.Bd.good=160", .troops = "a Bd 40 0 N; b Bd 120 0 N",
         .script = "ab wheel W; a at 20 35; b at 60 104");
}

Test(battle_moving, a_line_forms_column_as_far_as_its_elements_can_reach) {
    PLAY(.troops = "a Ax 0 0 N; b Ax 80 0 N; c Ax 160 0 N",
         .script = "abc column 100; a at 0 100; b at 0 60; c at 160 0");
}

Test(battle_moving, a_single_element_goes_any_way_within_its_move) {
    PLAY(.troops = "a Cv 0 0 N; b Cv 500 1100 N",
         .script = "a move 0 -201 N ! too_far; a move 0 -190 S ! too_far; a move -100 -60 W; "
                   "a at -100 -60 W; b move 500 1210 N ! off_the_table; b advance; b at 500 1200");
}

Test(battle_moving, it_marches_again_only_while_far_from_known_enemy) {
    PLAY(.troops = "a Bd 0 0 N | A Bd 0 450 S",
         .script = "a advance; a advance; a advance; a at 0 249; a advance ! has_moved; bound 0; "
                   "a advance; a at 0 349; a move 0 249 N ! has_moved");
    PLAY(.troops = "a Bd 0 0 N | A Ps 300 100 S ambush", .terrain = "scrub 200 0 400 200",
         .script = "a move 100 0 N; a advance; A hidden 1");
}

Test(battle_moving, an_ambush_that_is_sprung_nearby_ends_a_march) {
    PLAY(.troops = "a Bd 0 0 N; b LH 400 100 W | A Ps 200 150 S ambush",
         .script = "a advance; b advance 120; A hidden 0; a move -100 100 N ! has_moved");
}

Test(battle_moving, a_march_that_is_cut_short_does_not_end_on_friends) {
    PLAY(.troops = "a Ps 0 -150 N; b Bd 0 80 N | A Bd 0 291 S",
         .script = "a advance; a advance; a at 0 50");
}

Test(battle_moving, a_column_on_a_road_moves_200_whatever_the_going) {
    PLAY(.terrain = "road 0 -1200 0 1200; wood -300 -300 300 300",
         .troops = "a Bd 0 0 N; b Bd 0 -30 N; c LH 0 500 N; d Bd 0 -800 N; e Bd 80 -800 N",
         .script = "ab advance; a at 0 200; c advance; c at 0 750; de advance; d at 0 -700");
}

Test(battle_moving, a_move_is_by_the_worst_going_crossed) {
    PLAY(.terrain = "scrub -100 32 100 96; marsh 200 32 400 96; river 600 80 1200 80",
         .troops = "a Cv 0 0 N; b Cv 300 0 N; c Cv 900 0 N",
         .script = "b move 300 200 N ! too_far; a advance; a at 0 150; b advance; b at 300 100; "
                   "c advance; c at 900 100");
    PLAY(.terrain = "marsh -100 32 100 400", .troops = "a WWg 0 0 N",
         .script = "a move 0 90 N ! going; a advance; a at 0 32");
}

Test(battle_moving, a_wheel_feels_the_going_that_it_swings_across) {
    PLAY(.terrain = "scrub 64 16 112 64", .troops = "a LH 40 0 N; b LH 120 0 N",
         .script = "ab wheel W 0; b at 26 117");
}

Test(battle_moving, only_columns_and_psiloi_cross_difficult_going_as_groups) {
    PLAY(.terrain = "wood -600 -200 600 400",
         .troops = "a Ax 0 0 N; b Ax 80 0 N; c Ax 0 -40 N; d Ps 300 0 N; e Ps 380 0 N",
         .script = "ab advance ! going; ac advance; a at 0 150; de advance; d at 300 150");
}

Test(battle_moving, in_a_zone_of_control_it_may_only_close_line_up_or_go_back) {
    const char *troops = "a Cv 30 -60 N | A Bd 0 0 S; B Bd 200 0 S";
    PLAY(.troops = troops, .script = "a move 120 -100 N ! zone; a move 30 -150 S ! zone; "
                                     "a attack B front ! zone; a move 30 -160 N");
    PLAY(.troops = troops, .script = "a move 0 -40 N");
    PLAY(.troops = troops, .script = "a advance; a at 30 -1");
    PLAY(.troops = "a Cv 30 -81 N | A Bd 0 0 S", .script = "a move 130 -100 N");
    PLAY(.troops = "a LH -100 -50 E | A Bd 0 0 S",
         .script = "a move 130 -50 E ! zone; a advance; a at -40 -50");
}

Test(battle_moving, an_enemy_who_is_fighting_has_no_zone_of_control) {
    PLAY(.troops = "a Bd 0 0 N; b Bd 0 -30 N | A Bd 0 0 S", .script = "b move 90 -30 N");
}

Test(battle_moving, mounted_pass_through_psiloi_and_psiloi_through_any_friend) {
    PLAY(.troops = "a Cv 0 0 N; b Ps 0 60 N; c Ps 200 0 N; d Bd 200 60 N; e Ax 400 0 N; "
                   "f Ps 400 60 N; g Cv 600 0 N; h Bd 600 60 N",
         .script = "a advance; a at 0 200; c advance; c at 200 150; e advance; e at 400 20; "
                   "g move 600 190 N ! blocked");
    PLAY(.troops = "a Cv 0 0 N; b Ps 0 180 N; c Cv 400 0 N | A Ps 400 60 S",
         .script = "a advance; a at 0 140; c advance; c at 400 59");
}

Test(battle_moving, a_file_that_dismounts_closes_up) {
    PLAY(.troops = "a Kn 0 0 N dismounts; b Kn 0 -60 N dismounts; c Bd 0 -120 N",
         .script =
             "ab mount; a at 0 0; b at 0 -30; bound 0; c advance; bound 0; ab mount ! blocked");
}
