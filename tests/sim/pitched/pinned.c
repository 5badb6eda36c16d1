// Play is pinned to that of the first release, since saved runs and the published reports depend on
// it. A change to the engine, a commander, the shipped rules or these lists that alters one step of
// these games fails here. If that is meant, saved runs must be refused and the reports made again.
#include "analysis/base/arena.h"
#include "sim/pitched/pitched.h"
#include "sim/rumble/rumble.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>
#include <inttypes.h>

enum { TRIALS = 4, IN_THE_HAT = 5 };

static const Army *shipped_army(Arena *arena, const Rules *rules, const char *name) {
    Army *army = army_load(rules, name, NULL, NULL, NULL);
    cr_assert_not_null(army, "%s", name);
    return arena_own(arena, army, (GDestroyNotify)army_free);
}

Test(pinned, battles_play_as_released) {
    static const struct {
        const char *options, *armies[2], *terrain, *policy;
        Style styles[2];
        uint64_t histories;
    } pins[] = {
        {"",
         {"macedonian", "persian"},
         "common",
         "wary",
         {STYLE_BALANCED, STYLE_BALANCED},
         0x94e216d6139a7b75},
        {"",
         {"english", "french"},
         "farmland",
         "forward",
         {STYLE_CAUTIOUS, STYLE_AGGRESSIVE},
         0xb853fe509aecc13c},
        {"--with hedgehogs",
         {"scots", "mongol"},
         "steppe",
         "wary",
         {STYLE_BALANCED, STYLE_BALANCED},
         0x93f961a7aeb30805},
        {"--rules dbm",
         {"gallic", "indian"},
         "forest",
         "forward",
         {STYLE_AGGRESSIVE, STYLE_BALANCED},
         0xc61ebdc17a45e3a2},
        {"--rules dba2",
         {"hussite", "norman"},
         "hills",
         "wary",
         {STYLE_BALANCED, STYLE_RANDOM},
         0x9f5f0727d0cefcae},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pins); i++) {
        g_autoptr(Rules) rules = given_rules(NULL, pins[i].options);
        g_autoptr(Arena) arena = arena_new();
        PitchedOptions options = {.terrain = pins[i].terrain};
        for (int side = 0; side < 2; side++) {
            options.armies[side] = shipped_army(arena, rules, pins[i].armies[side]);
            options.styles[side] = pins[i].styles[side];
            options.policies[side] = pins[i].policy;
        }
        g_autoptr(Pitched) pitched = pitched_new(rules, &options, NULL);
        g_autoptr(Battlefield) field = battlefield_new(pitched);
        uint64_t histories = 0;
        for (uint64_t number = 0; number < TRIALS; number++) {
            PitchedEnding ending = {0};
            pitched_fight(field, (TrialId){1, pitched_key(pitched), number}, NULL, NULL, &ending);
            histories = dice_mix(histories + ending.history);
        }
        cr_expect_eq(histories, pins[i].histories, "%s against %s now gives 0x%016" PRIx64,
                     pins[i].armies[0], pins[i].armies[1], histories);
    }
}

Test(pinned, rumbles_play_as_released) {
    static const char *const hat[IN_THE_HAT] = {"swiss", "parthian", "viking", "han", "burgundian"};
    static const struct {
        int players;
        Style style;
        uint64_t histories;
    } pins[] = {{3, STYLE_CAUTIOUS, 0x7167d3f316f429fd}, {9, STYLE_BALANCED, 0x90a3c47ae0769f8f}};
    g_autoptr(Rules) rules = given_rules(NULL, "--rules rumble");
    g_autoptr(Arena) arena = arena_new();
    const Army *armies[IN_THE_HAT];
    for (int i = 0; i < IN_THE_HAT; i++) {
        armies[i] = shipped_army(arena, rules, hat[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(pins); i++) {
        RumbleOptions options = {pins[i].players, armies, IN_THE_HAT, {1, 1, 1, 1}, pins[i].style};
        g_autoptr(Rumble) rumble = rumble_new(rules, &options, NULL);
        g_autoptr(Ring) ring = ring_new(rumble);
        uint64_t histories = 0;
        for (uint64_t number = 0; number < TRIALS; number++) {
            RumbleEnding ending;
            rumble_play(ring, (TrialId){1, rumble_key(rumble), number}, NULL, &ending);
            histories = dice_mix(histories + ending.history);
        }
        cr_expect_eq(histories, pins[i].histories, "%d players now give 0x%016" PRIx64,
                     pins[i].players, histories);
    }
}
