// The page in headless Chromium, worked by reader.js. Each test is one launch.
#include "tests/analysis/replay/filmed.h"
#include "tests/support/browser.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

static json_t *read_in_chromium(const Filmed *filmed, const char *text, const char *size) {
    return browser_read(filmed->arena, filmed_page(filmed, text), "tests/analysis/replay/reader.js",
                        size, "#step=7");
}

#define EXPECT_STEP(path, step)                                                                    \
    cr_expect_eq(json_integer_value(json_at(report, path)), step, "%s is %d, not %d", path,        \
                 (int)json_integer_value(json_at(report, path)), step)

// The first event after `from` whose kind is in the set, or `from` if there is none.
static int next(const Filmed *filmed, int from, unsigned kinds) {
    for (int at = from + 1; at < (int)filmed->events->len; at++) {
        if (kinds >> g_array_index(filmed->events, Seen, at).kind & 1) {
            return at;
        }
    }
    return from;
}

static void expect_controls(const Filmed *filmed, json_t *report) {
    int bound = next(filmed, 0, 1 << EVENT_BOUND), home = bound - 1;
    EXPECT_STEP("linked", 7);
    EXPECT_STEP("home", home);
    EXPECT_STEP("stepped.0", home + 1);
    EXPECT_STEP("stepped.1", home + 2);
    EXPECT_STEP("stepped.2", home + 1);
    EXPECT_STEP("stepped.3", home);
    EXPECT_STEP("bounds.0", bound);
    EXPECT_STEP("bounds.1", next(filmed, bound, 1 << EVENT_BOUND));
    EXPECT_STEP("bounds.2", bound);
    int combat = next(filmed, bound, 1 << EVENT_SHOOTING | 1 << EVENT_CLOSE_COMBAT);
    const int *dice = g_array_index(filmed->events, Seen, combat).dice;
    EXPECT_STEP("combat", combat);
    cr_expect_eq(json_integer_value(json_at(report, "dice.0")) +
                     json_integer_value(json_at(report, "dice.1")),
                 dice[0] + dice[1]);
    EXPECT_STEP("loss", next(filmed, home, 1 << EVENT_LOST));
    EXPECT_STEP("scrubbed", 9);
    int played = (int)json_integer_value(json_at(report, "played.0"));
    cr_expect_geq(played, 9 + 3);
    EXPECT_STEP("played.1", played);
    EXPECT_TEXT("address", arena_printf(filmed->arena, "#step=%d", played));
    cr_expect_gt(json_integer_value(json_at(report, "hurried")), played);
    EXPECT_STEP("relinked", 5);
    EXPECT_STEP("end", (int)filmed->events->len);
    EXPECT_TRUE("movesShow");
    EXPECT_TRUE("goesBack");
    EXPECT_TRUE("zoomsAndPans");
    EXPECT_TRUE("inSight");
}

static void expect_losses(const Filmed *filmed, json_t *report, bool by_command) {
    Arena *arena = filmed->arena;
    int lost = 0;
    cr_assert_eq(json_array_size(json_at(report, "armies")), filmed->armies->len);
    for (guint i = 0; i < filmed->armies->len; i++) {
        const BattleArmy *army = &g_array_index(filmed->armies, BattleArmy, i);
        lost += army->half_ee_lost;
        EXPECT_STEP(arena_printf(arena, "armies.%u.side", i), army->side);
        // An army of one command is out at that command's break point.
        const BattleCommand *only =
            &g_array_index(filmed->commands, BattleCommand, army->first_command);
        int half_lost = by_command ? army->half_ee_lost : only->half_ee_lost,
            half_break = by_command ? army->half_break : only->half_break;
        EXPECT_TEXT(arena_printf(arena, "armies.%u.losses.0", i),
                    arena_printf(arena, "%g / %g", half_lost / 2.0, half_break / 2.0));
        for (int number = 0; by_command && number < army->command_count; number++) {
            const BattleCommand *command =
                &g_array_index(filmed->commands, BattleCommand, army->first_command + number);
            EXPECT_TEXT(arena_printf(arena, "armies.%u.losses.%d", i, number + 1),
                        arena_printf(arena, "%g / %g", command->half_ee_lost / 2.0,
                                     command->half_break / 2.0));
        }
    }
    cr_expect_gt(lost, 0);
}

static void expect_taps(const Filmed *filmed, json_t *report) {
    EXPECT_TRUE("textInSight");
    EXPECT_STEP("logged", next(filmed, 0, 1 << EVENT_BOUND) + 1);
    EXPECT_STEP("visits", 0);
    int numbered = (int)json_integer_value(json_at(report, "numbered.0"));
    cr_expect_eq(g_array_index(filmed->events, Seen, numbered).kind, EVENT_BOUND);
    EXPECT_STEP("numbered.1", numbered);
    EXPECT_TRUE("named");
    EXPECT_TRUE("marked");
    EXPECT_TRUE("nameGoes");
    EXPECT_TEXT("clipped", "");
}

// Each element lost to an enemy is shown with the dice of the combat just before.
static void expect_dice_of_losses(const Filmed *filmed, json_t *report) {
    size_t i;
    json_t *loss;
    cr_expect_gt(json_array_size(json_at(report, "losses")), 0);
    json_array_foreach(json_at(report, "losses"), i, loss) {
        const Seen *seen =
            &g_array_index(filmed->events, Seen, json_integer_value(json_at(loss, "at")));
        if (seen->kind != EVENT_LOST) {
            continue;
        }
        if (seen->loss == LOSS_RAN) {
            cr_expect_eq(json_array_size(json_at(loss, "dice")), 0);
            continue;
        }
        while (seen->kind != EVENT_SHOOTING && seen->kind != EVENT_CLOSE_COMBAT) {
            seen--;
        }
        json_int_t first = json_integer_value(json_at(loss, "dice.0")),
                   second = json_integer_value(json_at(loss, "dice.1"));
        cr_expect_eq(MIN(first, second), MIN(seen->dice[0], seen->dice[1]));
        cr_expect_eq(MAX(first, second), MAX(seen->dice[0], seen->dice[1]));
    }
}

// Whatever the commanders do, one of the first few battles has a demoralised command.
static Filmed *battle_with_losses(const char *title) {
    for (uint64_t trial = 0;; trial++) {
        cr_assert_lt(trial, 20);
        Filmed *filmed = filmed_battle("english", "french", trial, title);
        if (next(filmed, 0, 1 << EVENT_DEMORALISED)) {
            return filmed;
        }
        filmed_free(filmed);
    }
}

TestSuite(replay_page, .init = browser_skip_if_asked);

Test(replay_page, a_battle_plays_to_the_engines_losses_and_its_names_stay_text) {
    g_autoptr(Filmed) filmed = battle_with_losses(HOSTILE);
    const char *title = "</title></h1></p>" HOSTILE " &amp; \"騎士\" {{record}} %s \\";
    json_t *report = read_in_chromium(filmed, title, "1280,800");
    expect_controls(filmed, report);
    expect_losses(filmed, report, true);
    expect_taps(filmed, report);
    EXPECT_TEXT("titles.0", title);
    EXPECT_TEXT("titles.1", title);
    EXPECT_TEXT("titles.2", title);
    EXPECT_TEXT("ending", title);
    EXPECT_TEXT("armies.0.names.0", HOSTILE);
    EXPECT_TEXT("armies.0.names.1", HOSTILE);
    EXPECT_TEXT("armies.1.names.0", HOSTILE " (2)");
    EXPECT_STEP("injected", 0);
}

Test(replay_page, on_a_small_phone_a_battle_answers_taps_and_explains_its_losses) {
    g_autoptr(Filmed) filmed = battle_with_losses(NULL);
    json_t *report =
        read_in_chromium(filmed, "English at Agincourt against French at Agincourt", "320,568");
    EXPECT_TRUE("scrolled");
    EXPECT_TRUE("inSight");
    expect_taps(filmed, report);
    expect_dice_of_losses(filmed, report);
    EXPECT_TEXT("scores", "Element equivalents (EE) lost / break point");
    EXPECT_LACKS(json_string_value(json_at(report, "key")), "allies");
    int demoralised = next(filmed, 0, 1 << EVENT_DEMORALISED);
    size_t i;
    json_t *loss;
    json_array_foreach(json_at(report, "losses"), i, loss) {
        if (json_integer_value(json_at(loss, "at")) == demoralised) {
            EXPECT_HAS(json_string_value(json_at(loss, "states")), "counts as wholly lost");
            cr_expect_eq(json_array_size(json_at(loss, "dice")), 2);
        }
    }
}

Test(replay_page, twenty_armies_that_enter_late_and_change_sides_fit_a_narrow_window) {
    g_autoptr(Filmed) filmed = filmed_crowd(20, 30);
    json_t *report = read_in_chromium(filmed, "Rumble", "500,900");
    expect_controls(filmed, report);
    expect_losses(filmed, report, false);
    expect_taps(filmed, report);
    expect_dice_of_losses(filmed, report);
    EXPECT_HAS(json_string_value(json_at(report, "scores")),
               "White side: allies who move first|Black side: allies who move second");
    EXPECT_HAS(json_string_value(json_at(report, "key")), "Army 2, on the black side");
    cr_expect_not_null(strstr(filmed_page(filmed, ""), ": the allies Made"));
    EXPECT_TEXT("armies.19.names.0", "20 · Made (20)");
    cr_expect_lt(strlen(filmed_page(filmed, "")), 100000 + 500 * filmed->events->len);
}
