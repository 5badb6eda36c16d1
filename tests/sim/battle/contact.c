// Moving into contact, turning to face, overlaps, flanks and the advantages of ground.
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

Test(battle_contact, an_attack_lines_up_corner_to_corner) {
    PLAY(.troops = "a Bd 30 -100 N; b Bd 110 -100 N | A Bd 0 0 S; B Bd 80 0 S",
         .script = "ab attack A front; a at 0 0; b at 80 0; fight 3333; a meets A; b meets B");
    PLAY(.troops = "a Bd 0 -101 N | A Bd 0 0 S", .script = "a attack A front ! too_far");
    PLAY(.troops = "a Bd 0 -50 N | A Bd 0 0 S",
         .script = "a move 0 0 N ! may_not_attack; a advance; a at 0 -1; fight; a combats 0");
}

Test(battle_contact, bows_do_not_charge_the_front_of_mounted_and_engines_charge_nobody) {
    PLAY(.troops = "a Bw 0 -50 N; b Bw 90 40 W | A Cv 0 0 S",
         .script = "a attack A front ! may_not_attack; b attack A left");
    PLAY(.troops = "a Bw 0 -50 N | A Bd 0 0 S", .script = "a attack A front");
    PLAY(.troops = "a Art 0 -50 N; b WWg 400 -50 N | A Bd 0 0 S; B Bd 400 0 S",
         .script = "a attack A front ! may_not_attack; b attack B front ! may_not_attack");
}

Test(battle_contact, it_leaves_a_close_combat_only_straight_back_and_not_when_flanked) {
    PLAY(.troops = "a Cv 0 0 N | A Bd 0 0 S",
         .script = "a advance ! in_close_combat; a move 90 -90 N ! zone; a move 0 -90 N");
    PLAY(.troops = "a Cv 0 0 N | A Bd 0 0 S; B Bd 40 -40 W", .script = "a move 0 -90 N ! zone");
}

Test(battle_contact, one_hit_in_flank_or_rear_alone_turns_and_has_no_support) {
    PLAY(.troops = "a Bd 90 40 W | A Sp 0 0 S; B Sp 0 30 S",
         .script = "a attack A left; fight 34; A at 40 40 E; B at 10 40 E; A turned 1; A adds 4; "
                   "bound 1; fight 33; A adds 5");
    PLAY(.troops = "a Bd 0 90 S | A Bd 0 0 S",
         .script = "a attack A rear; fight 33; A at 0 30 N; A turned 1");
}

Test(battle_contact, one_with_no_room_to_turn_fights_where_it_stands) {
    PLAY(.troops = "a Bd 90 40 W | A Bd 0 0 S; B Cv 0 90 N",
         .script = "a attack A left; fight 43; A turned 1; A at -30 0 S");
}

Test(battle_contact, an_overlap_touches_corner_to_corner_and_is_not_fighting) {
    PLAY(.troops = "a Bd 0 0 N; b Bd 80 0 N; c Bd -80 0 N | A Bd 0 0 S",
         .script = "fight 33; A overlaps 2; A adds 3; a overlaps 0");
    PLAY(.troops = "a Bd 0 0 N; b Bd 80 -1 N | A Bd 0 0 S", .script = "fight 33; A overlaps 0");
    PLAY(.troops = "a Bd 0 0 N; b Bd 80 0 N | A Bd 0 0 S; B Bd 80 0 S",
         .script = "fight 3333; A overlaps 0; B overlaps 0");
}

Test(battle_contact, side_to_side_is_an_overlap_even_while_fighting) {
    PLAY(.troops = "a Bd 0 0 N; b Bd 80 20 N | A Bd 0 0 S; B Bd 80 20 S",
         .script = "fight 3443; A overlaps 1; b overlaps 1; a overlaps 0; B overlaps 0");
}

Test(battle_contact, the_active_side_picks_the_order_and_each_outcome_tells_on_the_next) {
    const char *troops = "a Bd 0 0 N; b Bd 80 0 N | A Bd 0 0 S; B Bd 80 0 S";
    PLAY(.troops = troops, .script = "a favoured; fight 4333; A overlaps 0; B overlaps 1");
    PLAY(.troops = troops, .script = "b favoured; fight 4333; A overlaps 1; B overlaps 0");
}

Test(battle_contact, one_that_is_flanked_fights_at_a_loss_and_dies_if_beaten) {
    PLAY(.troops = "a Bd 0 0 N; b Bd 90 40 W | A Bd 0 0 S",
         .script = "b attack A left; fight 33; A flanked 1; A adds 4; A lost close_combat; "
                   "b combats 0");
}

Test(battle_contact, the_rank_behind_is_lost_with_blades_that_warband_destroy) {
    PLAY(.troops = "a Irr Wb 0 0 N | A Bd 0 0 S; B Bd 0 30 S; C Bd 0 60 S",
         .script = "fight 63; A lost close_combat; B lost rear_rank; C lost no");
}

Test(battle_contact, a_hill_or_a_river_bank_is_uphill) {
    const char *troops = "a Bd 0 0 N | A Bd 0 0 S";
    PLAY(.terrain = "gentle_hill -300 -500 300 100", .troops = troops,
         .script = "fight 33; a adds 6; A adds 5");
    PLAY(.terrain = "gentle_hill -100 -300 700 300", .troops = troops,
         .script = "fight 33; a adds 5; A adds 5");
    PLAY(.terrain = "river -1200 48 1200 48", .troops = troops,
         .script = "fight 33; a adds 6; A adds 3");
}

Test(battle_contact, field_works_count_to_the_front_until_they_are_left) {
    PLAY(.troops = "a Bd 0 0 N works | A Bd 0 0 S",
         .script = "fight 14; a adds 7; a at 0 -30; bound 0; a attack A front; fight 33; a adds 5");
    PLAY(.troops = "a Bd 0 0 N works | A Bd 0 -30 N", .script = "fight 33; a adds 5");
}

Test(battle_contact, walls_shelter_foot_from_those_outside) {
    PLAY(.terrain = "fort -200 -400 200 0", .troops = "a Ax 0 0 N | A Ax 0 0 S",
         .script = "fight 33; a adds 5; A adds 3");
    PLAY(.terrain = "fort -200 -400 200 200", .troops = "a Ax 0 0 N | A Ax 0 0 S",
         .script = "fight 33; a adds 3");
    PLAY(.troops = "a Ax 0 0 N; b Bg 0 0 N walled | A Ax 0 0 S", .script = "fight 33; a adds 5");
    PLAY(.troops = "b Bg 0 0 N walled | A Ax 0 0 S", .script = "fight 33; b adds 3");
}
