// The impetuous advance and the demoralised run.
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

Test(battle_unordered, the_impetuous_make_a_free_full_move_at_the_nearest_enemy) {
    PLAY(.troops = "a Irr Wb 0 0 N; b Irr Wb 0 -30 N; c Irr Kn 600 0 N; d Kn -300 0 N | "
                   "A Bd 0 500 S; B Bd 630 120 S",
         .script = "unordered; a at 0 100; b at 0 70; c at 630 120; d at -300 0; a pips 20");
    PLAY(.troops = "a Irr Wb 0 0 N | A Bd 0 -500 N", .script = "unordered; a at 0 -30 S");
}

Test(battle_unordered, not_if_moved_halted_supporting_fortified_or_in_ambush) {
    PLAY(.troops = "a Irr Wb 0 0 N; b Irr Wb 100 0 N; c Irr Wb 200 0 N works; "
                   "d Irr Wb -100 0 N ambush; e Irr Wb 0 500 N; f Irr Wb 0 470 N | A Bd 0 500 S",
         .script = "a advance 10; b halt; unordered; a at 0 10; b at 100 0; c at 200 0; "
                   "d at -100 0; e at 0 500; f at 0 470");
}

Test(battle_unordered, the_demoralised_run_for_the_nearest_edge_away_from_the_enemy) {
    PLAY(.troops = "a Ax 0 0 N; b Ax 900 0 N; c Ax 0 -1100 N | A Bd 0 0 S",
         .script = "fight 16; bound 0; unordered; b at 1070 -20 E; c lost ran");
    PLAY(.troops = "a Ax 0 0 N; b Ax 900 0 N | A Bd 0 0 S; B Bd 1150 -300 N",
         .script = "fight 16; bound 0; unordered; b at 900 150 N");
}

Test(battle_unordered, the_demoralised_stand_if_halted_and_may_not_attack) {
    PLAY(.troops = "a Ax 0 0 N; b Irr Ax 300 0 N sub; c Ax 400 0 N | A Bd 0 0 S; B Bd 400 90 S",
         .script = "fight 16; bound 0; c attack B front ! may_not_attack; b halt = 2; c halt = 1; "
                   "unordered; b at 300 0; bound 1; B attack c front; fight 33; c adds 1");
}

Test(battle_unordered, the_rules_can_let_the_demoralised_fight_on) {
    PLAY("--set battle.demoralised_run=no --set battle.demoralised_attack=yes",
         .troops = "a Ax 0 0 N; b Ax -300 0 N; c Ax 400 0 N | A Bd 0 0 S; B Bd 400 90 S",
         .script = "fight 16; bound 0; c shaken 1; c attack B front; unordered; b at -300 0");
}
