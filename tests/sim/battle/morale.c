// Allies, lost generals, demoralisation and defeat, and battles of more than two armies.
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

Test(battle_morale, an_unreliable_ally_neither_approaches_nor_shoots) {
    PLAY(.troops = "a Bw 0 0 N ally; b Irr Wb 300 0 N | A Bd 0 90 S", .real_die = true,
         .script = "bound 0 1; a attack A front ! unreliable; unordered; b at 300 0; shoot; "
                   "a combats 0; a move 0 -50 N");
}

Test(battle_morale, he_commits_on_his_top_face_or_when_attacked_or_shot_at) {
    const char *troops = "a Bd 0 0 N ally | A Bw 0 190 S";
    PLAY(.troops = troops, .real_die = true,
         .script = "bound 0 1; bound 0 2; a unreliable 1; bound 0 3; a unreliable 0");
    PLAY(.troops = troops, .real_die = true,
         .script = "bound 0 1; bound 1; A advance; a unreliable 1; shoot; a unreliable 0");
    PLAY(.troops = "a Bd 0 0 N ally | A Bd 0 90 S", .real_die = true,
         .script = "bound 0 1; bound 1; A attack a front; fight 33; a unreliable 0");
}

Test(battle_morale, he_commits_when_an_enemy_command_breaks) {
    PLAY(.troops = "a Bd 0 0 N chief; b Cv 400 0 N ally second | A Ax 0 0 S", .real_die = true,
         .script = "bound 0 31; fight 61; b unreliable 1; morale; A shaken 1; b unreliable 0");
}

Test(battle_morale, a_command_is_demoralised_at_a_third_at_the_end_of_the_bound) {
    PLAY(.troops = "a Bd 0 0 N | A Ax 0 0 S; B Ax 200 99 S; C Ax 400 99 S",
         .script = "fight 61; A shaken 0; morale; A shaken 1");
    PLAY(.troops = "a Bd 0 0 N | A Ax 0 0 S; B Ax 200 99 S; C Ax 400 99 S; D Ps 600 99 S",
         .script = "fight 61; morale; A half_ee_lost 2; A shaken 0");
}

Test(battle_morale, a_lost_general_is_tested_for_once_on_the_next_roll) {
    const char *troops = "a Bd 0 0 N | A Ax 0 0 S sub; B Ax 200 99 S; C Ax 400 99 S; D Ax 600 99 S";
    PLAY(.troops = troops, .script = "fight 61; morale; A shaken 0; bound 1 1; A shaken 1");
    PLAY(.troops = troops, .script = "fight 61; bound 1 2; bound 1 1; A shaken 0");
}

Test(battle_morale, an_army_breaks_at_half_with_a_demoralised_command_wholly_lost) {
    PLAY(.troops =
             "a Bd 0 0 N | A Ax 0 0 S; B Ax 200 99 S; C Ax 400 99 S second; D Ax 600 99 S second",
         .script = "fight 61; morale; A broken 1; a broken 0; A sacked 0");
    PLAY(.troops =
             "a Bd 0 0 N | A Ax 0 0 S; B Ps 200 99 S; C Ax 400 99 S second; D Ax 600 99 S second",
         .script = "fight 61; morale; A shaken 1; A broken 0");
}

Test(battle_morale, both_armies_can_break_in_one_bound) {
    PLAY(.troops = "a Bd 0 0 N; b Ax 400 0 N | A Ax 0 0 S; B Bd 400 0 S",
         .script = "fight 6116; morale; a broken 1; A broken 1");
}

Test(battle_morale, baggage_counts_against_the_chiefs_command) {
    const char *troops = "a Bd 0 0 N | A Bg 0 0 S; B Ax 200 99 S; C Ax 400 99 S chief second";
    PLAY(.troops = troops,
         .script = "fight 61; morale; C half_ee_lost 1; B half_ee_lost 0; C broken 1; C sacked 1");
    PLAY("--with baggage-counts-0", .troops = troops, .script = "fight 61; morale; C broken 0");
    PLAY("--with baggage-counts-1", .troops = troops, .script = "fight 61; C half_ee_lost 2");
}

Test(battle_allies, armies_on_one_side_support_each_other_and_never_fight) {
    PLAY(.troops = "a Sp 0 0 N | A Bd 0 0 S | x Sp 0 -30 N; y Bd 80 -90 N; z Bd -130 -40 E",
         .script = "z attack a left ! may_not_attack; ax halt ! not_a_group; y move 80 0 N; "
                   "fight 33; a adds 5; A overlaps 1");
}

Test(battle_allies, an_army_enters_late_and_changes_sides) {
    g_autoptr(Position) position = position_new((Play){.troops = "a Bd 0 0 N | A Bd 600 0 S"});
    position_run(position, "bound 0; bound 1");
    position_enter(position, "x Bd 0 190 S", 0);
    position_run(position, "bound 0; x advance 10; x defects; bound 1; x advance; bound 1; "
                           "x attack A front ! may_not_attack; x attack a front; fight 33; "
                           "x meets a");
    cr_expect_null(battle_audit_breach(position->audit));
}
