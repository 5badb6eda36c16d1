// Rules 11, 12 and 14, in small positions. Armies are on sides 0 and 1 by turns.
#include "sim/rumble/sides.h"
#include "sim/rumble/rules.h"
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

#define FAR_ENEMY "| X Bd 900 900 S |"

static void rumble_play_out(const char *troops, const char *script) {
    g_autoptr(Position) position = position_new((Play){"--rules rumble", .troops = troops});
    g_autofree BattleRules *rules = rumble_battle_rules(position->rules, NULL);
    *position->battle_rules = *rules;
    position_run(position, script);
    cr_expect_null(battle_audit_breach(position->audit), "%s",
                   battle_audit_breach(position->audit));
}

Test(rumble_sides, rule_11_allies_cannot_attack_each_other_and_do_give_support) {
    rumble_play_out("a Bd 0 0 N chief" FAR_ENEMY "b Ax 0 90 S chief",
                    "a attack b front ! may_not_attack");
    rumble_play_out("a Bw 0 0 N chief" FAR_ENEMY "b Ax 0 90 S chief", "shoot; a combats 0");
    rumble_play_out("a Sp 0 0 N | A Bd 0 0 S | b Sp 0 -30 N; c Ax 80 0 N",
                    "fight 33; a adds 5; A overlaps 1");
    rumble_play_out("a Sp 0 0 N chief" FAR_ENEMY "b Sp 80 0 N", "a advance; a advance; a at 0 200");
}

// The audit, by its own geometry, must agree.
static void expect_held(const char *troops, Held expected) {
    g_autoptr(Position) position = position_new((Play){"--rules rumble", .troops = troops});
    cr_expect_eq(side_held(position->battle, 0), expected, "%s", troops);
    battle_change_side(position->battle, 0);
    const char *breach = battle_audit_breach(position->audit);
    cr_expect_eq(breach && strstr(breach, "changed sides"), expected != FREE_TO_CHANGE, "%s: %s",
                 troops, breach);
}

Test(rumble_sides, rule_12_nobody_changes_sides_in_contact_or_in_reach) {
    expect_held("a Bd 0 0 N | A Bd 0 0 S", HELD_BY_CONTACT);
    expect_held("a Bd 0 0 N | A Cv 0 199 S", HELD_BY_ENEMY);
    expect_held("a Bd 0 0 N | A Cv 0 201 S", FREE_TO_CHANGE);
    expect_held("a Cv 0 0 N | A Bd 0 150 S", FREE_TO_CHANGE);
    expect_held("a Bd 0 0 N | A Art 0 50 S", FREE_TO_CHANGE);
    expect_held("a Cv 0 0 N" FAR_ENEMY "b Bd 0 199 S", HELD_BY_ALLY);
    expect_held("a Bd 0 0 N" FAR_ENEMY "b Cv 0 150 S", FREE_TO_CHANGE);
}

Test(rumble_sides, rule_14_the_demoralised_fight_on_and_a_lost_general_only_costs_pips) {
    rumble_play_out("a Bd 0 0 N; b Bd 400 0 N | A Ax 0 0 S; B Ax 400 140 S; C Ax -600 300 S chief",
                    "fight 61; bound 1; B shaken 1; B attack b front; unordered; C at -600 300 S; "
                    "fight 33; B adds 1");
    rumble_play_out("a Bd 0 0 N | A Ax 0 0 S chief; B Ax 400 300 S; C Ax 600 300 S; D Ax 800 300 S",
                    "fight 61; bound 1 1; B shaken 0; B advance ! pips; bound 1 2; B advance = 2");
}
