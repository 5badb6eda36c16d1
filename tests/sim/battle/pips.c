// What moves cost, and how the dice are shared.
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

Test(battle_pips, a_move_or_halt_costs_one_and_unused_pips_are_lost) {
    PLAY(.troops = "g Cv 0 -200 N sub; a Bd 0 0 N; b Bd 80 0 N; c Bd 300 0 N", .real_die = true,
         .script = "bound 0 2; ab advance = 1; c halt = 1; g advance ! pips; bound 0 3; "
                   "bound 1; a pips 0; bound 0 1; a pips 1");
}

Test(battle_pips, the_chief_takes_one_off_once_a_bound) {
    PLAY(.troops = "g Cv 0 0 N chief; a Cv 80 0 N",
         .script = "ga advance = 0; ga advance = 1; bound 0; ga advance = 0");
}

Test(battle_pips, it_costs_more_far_from_the_general_or_out_of_his_sight) {
    PLAY(.troops = "g Cv 0 -600 N sub; a Cv 0 600 N; b Cv 100 600 N",
         .script = "a halt = 1; b halt = 2");
    PLAY(.terrain = "wood -200 100 200 200",
         .troops = "g Cv 0 0 N sub; a Cv 0 590 N; b Cv 100 650 N; c Cv 0 -900 N",
         .script = "a halt = 1; b halt = 2; c halt = 1");
}

Test(battle_pips, it_costs_more_while_the_general_fights_or_once_he_is_lost) {
    PLAY("--set battle.lost_general_tests=no --set breaks_at_one_in.command=1",
         .troops = "g Cv 0 0 N sub; a Cv 300 0 N | A Cv 0 0 S",
         .script = "a halt = 2; fight 14; g at 0 -60; bound 0; a halt = 1");
    PLAY("--set battle.lost_general_tests=no --set breaks_at_one_in.command=1",
         .troops = "g Cv 0 0 N sub; a Cv 300 0 N | A El 0 0 S",
         .script = "fight 16; g lost close_combat; bound 0; a halt = 2");
}

Test(battle_pips, clumsy_irregulars_pay_for_all_but_a_full_move_ahead) {
    PLAY(.troops = "g Cv 0 -200 N sub; a Irr Sp 0 0 N; b Irr Ax 200 0 N; c Sp 400 0 N",
         .script = "a advance = 1; a advance 50 = 2; a wheel 20 0 = 2; b advance 50 = 1; "
                   "c advance 50 = 1");
    PLAY(.troops = "g Cv 0 -200 N sub; a Irr Sp 0 0 N",
         .script = "a move 0 100 N = 1; a wheel N = 1; a move 50 250 N = 2");
    PLAY(.troops =
             "g Cv 0 -200 N sub; a Irr Sp 0 0 N; b Sp 0 70 N; c Irr Sp 200 0 N | A Sp 200 60 S",
         .script = "a advance = 1; a at 0 40; c attack A front = 1");
}

Test(battle_pips, a_group_that_mixes_riders_with_foot_costs_more) {
    PLAY(.troops = "g Cv 0 0 N sub; a Bd 80 0 N; b Cv 160 0 N; c El 400 0 N; d Bd 480 0 N",
         .script = "ab advance = 2; cd advance = 1; bound 0; g advance 100; ga advance = 1");
}

Test(battle_pips, heavy_artillery_and_mounting_cost_more) {
    PLAY(.troops = "g Cv 0 -200 N sub; a Art(O) 0 0 N; b Art(F) 100 0 N; c Kn 200 0 N dismounts",
         .script = "a advance = 2; b advance = 1; c mount = 2; c advance ! has_moved; "
                   "g mount ! may_not_mount");
}

Test(battle_pips, holding_back_irregulars_costs_more) {
    PLAY(.troops = "g Cv 0 -200 N sub; a Irr Wb 0 0 N; b Irr Sp 200 0 N",
         .script = "a halt = 2; b halt = 1; a advance ! has_moved");
}

Test(battle_pips, only_regular_generals_who_are_not_allies_share_their_dice) {
    PLAY(.troops = "a Cv 0 0 N chief; b Cv 200 0 N sub second; c Cv 400 0 N ally third",
         .real_die = true,
         .script = "bound 1; b favoured; bound 0 213; a pips 1; b pips 2; c pips 3");
    PLAY(.troops = "a Cv 0 0 N chief; b Irr Cv 200 0 N sub second", .real_die = true,
         .script = "bound 1; b favoured; bound 0 31; a pips 3; b pips 1");
}
