// Recoil, flight and pursuit.
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

Test(battle_outcomes, a_recoil_is_the_base_depth) {
    PLAY(.troops = "a Bd 0 0 N | A Cv 0 0 S", .script = "fight 43; A at 0 60 S; a at 0 0");
    PLAY(.troops = "a Bd 0 0 N | A El 0 0 S", .script = "fight 53; A at 0 80 S");
}

Test(battle_outcomes, a_recoil_pushes_back_friends_that_face_the_same_way) {
    PLAY(.troops = "a Bd 0 0 N | A Bd 0 0 S; B Ax 0 30 S; C Ax 40 80 S; D Ax 120 80 S",
         .script = "fight 43; A at 0 30; B at 0 60; C at 40 100; D at 120 80");
}

Test(battle_outcomes, a_friend_at_a_slight_angle_goes_back_by_its_own_facing) {
    PLAY(.troops = "a Bd 0 0 N | A Bd 0 0 S; B Bd 0 50 175",
         .script = "fight 43; A at 0 30; B at -1 63 175");
}

Test(battle_outcomes, a_recoil_that_is_blocked_destroys) {
    const char *const blocks[] = {"; B El 0 40 S",
                                  "; B WWg 0 40 S",
                                  "; B Bg 0 40 S",
                                  "; B Bd 0 80 N",
                                  "; B Bd 0 80 E",
                                  "| b Bd 20 40 S",
                                  "; B Bd 0 30 S; C El 0 70 S",
                                  "; B WWg 62 75 -30"};
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++) {
        g_autofree char *troops = g_strconcat("a Bd 0 0 N | A Bd 0 0 S", blocks[i], NULL);
        PLAY("--without defended-camps", .troops = troops,
             .script = "fight 43; A lost no_room_to_recoil");
    }
}

Test(battle_outcomes, water_and_the_tables_edge_block_a_recoil) {
    PLAY(.troops = "a Bd 0 1150 N | A Bd 0 1150 S", .script = "fight 43; A lost no_room_to_recoil");
    PLAY(.troops = "a Bd 0 1140 N | A Bd 0 1140 S", .script = "fight 43; A at 0 1170");
    PLAY(.terrain = "river -1200 96 1200 96", .troops = "a Bd 0 0 N | A Bd 0 0 S",
         .script = "fight 43; A lost no_room_to_recoil");
    PLAY(.terrain = "river -1200 96 1200 96; road 0 -1200 0 1200",
         .troops = "a Bd 0 0 N | A Bd 0 0 S", .script = "fight 43; A at 0 30");
}

Test(battle_outcomes, a_recoil_passes_through_those_it_may) {
    PLAY(.troops = "a Bd 0 0 N | A Ps 0 0 S; B Bd 0 40 S",
         .script = "fight 13; A at 0 70; B at 0 40");
    PLAY(.troops = "a Bd 0 0 N | A Cv 0 0 S; B Ps 0 60 S",
         .script = "fight 43; A at 0 100; B at 0 60");
}

Test(battle_outcomes, a_recoiling_elephant_destroys_what_it_meets) {
    PLAY(.troops = "a Bd 0 0 N; b Bd 60 150 N | A El 0 0 S; B Bd -40 80 S; C Bd -40 160 S",
         .script = "fight 53; A at 0 80; B lost trampled; b lost trampled; C lost no");
}

Test(battle_outcomes, flight_is_a_recoil_a_turn_about_and_a_full_move) {
    PLAY(.troops = "a Bd 0 0 N | A Ps 0 0 S", .script = "fight 61; A at 0 230 N");
    PLAY(.troops = "a Bd 0 0 N | A LH 0 0 S; B Bd 0 200 S", .script = "fight 61; A at 0 200 N");
    PLAY(.troops = "a Bd 0 1000 N | A Ps 0 1000 S", .script = "fight 61; A lost fled");
}

Test(battle_outcomes, pursuers_follow_a_recoil_by_their_depth_or_to_contact) {
    PLAY(.troops = "a Irr Wb 0 0 N; b Irr Wb 0 -30 N | A Cv 0 0 S",
         .script = "fight 53; A at 0 60; a at 0 30; b at 0 0");
    PLAY(.troops = "a Kn 0 0 N | A Cv 0 0 S",
         .script = "fight 33; a at 0 60; a combats 1; bound 1; fight 43; a meets A");
    PLAY(.troops = "a Irr Wb(F) 0 0 N | A Irr Wb 0 0 S",
         .script = "fight 43; A at 0 30; a at 0 30");
    PLAY(.troops = "a Irr Wb 0 0 N works | A Cv 0 0 S", .script = "fight 33; A at 0 60; a at 0 0");
}
