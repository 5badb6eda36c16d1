// A trial goes alike, step for step, whatever was played before it. The rules, lists and terrain
// are frozen samples and no history is written down, so rules and commanders are free to improve.
#include "sim/base/arena.h"
#include "sim/commander/pitched.h"
#include "sim/rumble/rumble.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>

#define FROZEN DBM24_DATA_DIR "/tests/cases/format-1"

enum { TRIALS = 4 };

static const Army *frozen_army(Arena *arena, const Rules *rules, int index) {
    Army *army = army_load(rules, index ? "army-sheet.csv" : "army-typed.txt", FROZEN, NULL, NULL,
                           NULL, NULL);
    cr_assert_not_null(army);
    return arena_own(arena, army, (GDestroyNotify)army_free);
}

static uint64_t battle_history(const Pitched *pitched, Battlefield *field, uint64_t number) {
    PitchedEnding ending = {0};
    pitched_fight(field, (TrialId){1, pitched_key(pitched), number}, NULL, NULL, &ending);
    return ending.history;
}

Test(repeatable, a_battle_depends_only_on_its_trial) {
    g_autoptr(Rules) rules = given_rules(NULL, "--rules '" FROZEN "/rules/patched.yaml'");
    g_autoptr(Arena) arena = arena_new();
    for (Style style = 0; STYLE_WORDS[style]; style++) {
        PitchedOptions options = {
            .armies = {frozen_army(arena, rules, 0), frozen_army(arena, rules, 1)},
            .styles = {STYLE_BALANCED, style},
            .terrain = FROZEN "/terrain.yaml",
            .evaluation = given_evaluation()};
        g_autoptr(Pitched) pitched = pitched_new(rules, &options, NULL);
        cr_assert_not_null(pitched);
        g_autoptr(Battlefield) used = battlefield_new(pitched);
        for (uint64_t number = 0, last = 0; number < (style == STYLE_EXPERT ? 2 : TRIALS);
             number++) {
            g_autoptr(Battlefield) fresh = battlefield_new(pitched);
            uint64_t history = battle_history(pitched, fresh, number);
            cr_expect_eq(battle_history(pitched, used, number), history, "%s", STYLE_WORDS[style]);
            cr_expect_neq(history, last);
            last = history;
        }
    }
}

static uint64_t rumble_history(const Rumble *rumble, RumbleState *state, uint64_t number) {
    RumbleEnding ending;
    rumble_play(state, (TrialId){1, rumble_key(rumble), number}, NULL, &ending);
    return ending.history;
}

Test(repeatable, a_rumble_depends_only_on_its_trial) {
    g_autoptr(Rules) rules = given_rules(NULL, "--rules '" FROZEN "/rules/base.yaml'");
    g_autoptr(Arena) arena = arena_new();
    const Army *armies[] = {frozen_army(arena, rules, 0)};
    for (int players = 3; players <= 9; players += 6) {
        RumbleOptions options = {players,      armies,         1,
                                 {1, 1, 1, 1}, STYLE_BALANCED, .evaluation = given_evaluation()};
        g_autoptr(Rumble) rumble = rumble_new(rules, &options, NULL);
        cr_assert_not_null(rumble);
        g_autoptr(RumbleState) used = rumble_state_new(rumble);
        for (uint64_t number = 0, last = 0; number < TRIALS; number++) {
            g_autoptr(RumbleState) fresh = rumble_state_new(rumble);
            uint64_t history = rumble_history(rumble, fresh, number);
            cr_expect_eq(rumble_history(rumble, used, number), history, "%d players", players);
            cr_expect_neq(history, last);
            last = history;
        }
    }
}
