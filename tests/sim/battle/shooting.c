// Shooting, sight and ambush.
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

Test(battle_shooting, a_target_must_be_within_80_paces_of_straight_ahead) {
    PLAY(.troops = "a Bw 0 0 N | A Bd 155 50 S", .script = "shoot; a meets A");
    PLAY(.troops = "a Bw 0 0 N | A Bd 165 50 S; B Bd 0 -60 N", .script = "shoot; a combats 0");
}

Test(battle_shooting, war_wagons_shoot_from_any_edge) {
    PLAY(.troops = "a WWg 0 0 N | A Bd 130 -80 W", .script = "shoot; a meets A");
    PLAY(.troops = "a WWg 0 0 N | A Bd 0 -250 N", .script = "shoot; a meets A");
}

Test(battle_shooting, neither_may_be_in_close_combat) {
    PLAY(.troops = "a Bw 90 -60 N; b Bd 0 0 N | A Bd 0 0 S", .script = "shoot; a combats 0");
    PLAY(.troops = "a Bw 0 0 N | A Bd 0 0 S; B Bd 110 40 S", .script = "shoot; a combats 0");
}

Test(battle_shooting, both_sides_shoot_and_a_target_shoots_back) {
    PLAY(.troops = "a Bd 0 0 N | A Bw 0 90 S", .script = "shoot 61; A meets a; a at 0 -30");
    PLAY(.troops = "a Bd 0 0 N | A Bw 0 90 S", .script = "shoot 16; A at 0 90");
    PLAY(.troops = "a Bw 0 0 N | A Bw 0 90 S", .script = "shoot 34; a combats 1; a at 0 -40");
}

Test(battle_shooting, further_shooters_aid_the_first) {
    PLAY(.troops = "a Bw 0 0 N; b Bw 80 0 N | A Bd 0 90 S",
         .script = "shoot; A combats 1; A adds 4; b combats 0");
    PLAY(.troops = "a Bw 0 0 N; b Bw 0 -40 N | A Bd 0 50 S",
         .script = "shoot; A combats 1; A adds 4");
    PLAY(.troops = "a Bw 0 0 N; b Bw 80 0 N; c Bw -80 0 N; d Bw 0 -40 N | A Bd 0 90 S",
         .script = "shoot; A combats 1; A adds 3");
}

Test(battle_shooting, artillery_that_moved_does_not_shoot) {
    PLAY(.troops = "a Art 0 0 N | A Bd 0 200 S",
         .script = "a advance 10; shoot; a combats 0; bound 1; shoot; a meets A");
}

Test(battle_shooting, woods_crests_and_troops_block_sight) {
    const char *troops = "a Art 0 0 N | A Bd 0 240 S";
    PLAY(.terrain = "wood -99 99 99 150", .troops = troops, .script = "shoot; a combats 0");
    PLAY(.terrain = "wood -99 99 99 400", .troops = troops, .script = "shoot; a combats 0");
    PLAY(.terrain = "gentle_hill -99 99 99 150", .troops = troops, .script = "shoot; a combats 0");
    PLAY(.terrain = "gentle_hill -99 99 99 400", .troops = troops, .script = "shoot; a meets A");
    PLAY(.terrain = "marsh -99 99 99 150", .troops = troops, .script = "shoot; a meets A");
    PLAY(.troops = "a Art 0 0 N; b Bd 0 99 N | A Bd 0 240 S", .script = "shoot; a combats 0");
}

Test(battle_ambush, it_is_revealed_when_it_moves_or_shoots) {
    PLAY(.troops = "a Ps 0 0 N ambush; b Bw 400 0 N ambush; c Ps -400 0 N ambush | "
                   "A Bd 400 90 S; B Bw -400 90 S",
         .script = "a advance; a hidden 0; c halt; shoot; b hidden 0; c hidden 1; B combats 0");
}

Test(battle_ambush, it_is_found_within_50_paces_and_stops_the_move) {
    const char *troops = "a LH 0 0 N | A Ps 0 150 S ambush";
    PLAY(.troops = troops, .script = "a attack A front ! may_not_attack; a advance 99; A hidden 1; "
                                     "bound 0; a advance 2; A hidden 0");
    PLAY(.troops = troops, .script = "a advance; A hidden 0; a at 0 149");
    PLAY("--set battle.ambush_found_within=0", .troops = troops,
         .script = "a advance; A hidden 0; a at 0 149");
    PLAY(.troops = "a Bd 0 0 N; b Ps 0 160 S ambush | A Cv 0 0 S",
         .script = "fight 43; A at 0 60; b hidden 0");
}

Test(battle_ambush, it_is_found_by_one_who_goes_round_a_friend) {
    PLAY("--set moves.LH.good=600", .troops = "a LH 0 0 N; b Bd 200 200 N | A Ps 0 330 S ambush",
         .script = "a move 400 400 N; A hidden 0");
}

Test(battle_ambush, in_a_wood_it_is_seen_by_those_who_enter) {
    PLAY(.terrain = "wood -200 96 200 600", .troops = "a Ax 0 0 N | A Bd 0 500 S ambush",
         .script = "a advance 80; A hidden 1; bound 0; a advance 40; A hidden 0");
}

Test(battle_ambush, no_link_leads_from_one_in_view_to_one_in_ambush) {
    g_autoptr(Position) position =
        position_new((Play){.troops = "a Ps 0 0 N ambush; b Ps 80 0 N ambush; c Ps 0 -40 N"});
    const BattleElement *a = position->named['a'], *c = position->named['c'];
    cr_expect(a->beside[1] && !a->behind && !c->ahead);
    position_run(position, "ab advance 10; c advance");
    cr_expect(a->beside[1]);
    cr_expect_null(battle_audit_breach(position->audit));
}
