#include "tests/support/program.h"
#include "tests/support/study.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>
#include <math.h>

static const Reply *given_headline(Arena *arena, const char *block) {
    return given_reply(arena, "trials: 1000",
                       arena_printf(arena, "question: Q, headline: yes, %s", block));
}

// `value` is NULL for any.
static const Lever *lever_for(const Reply *reply, const char *name, const char *value) {
    for (guint i = 0; i < reply_lever_count(reply); i++) {
        const Alternative *alternative = &reply_lever(reply, i)->alternative;
        if (g_str_equal(alternative_change(alternative).name, name) &&
            (!value || g_str_equal(alternative->value, value))) {
            return reply_lever(reply, i);
        }
    }
    return NULL;
}

// What DBM24 does to the knights, with the bowmen's factor as given.
static double change_with(int factor) {
    const char *fight = "fight Kn Bw --gap 210 --set factors.Bw.mounted";
    return program_exact("a_destroyed", "%s=%d", fight, factor) -
           program_exact("a_destroyed", "%s=%d --rules dbm", fight, factor);
}

Test(methods_sensitivity_leverage, a_shift_is_what_separate_fights_give) {
    g_autoptr(Arena) arena = arena_new();
    const Reply *reply = given_headline(
        arena,
        "readings: no, a: Kn, b: Bw, gap: 210, measure: a_destroyed, before: {rules: dbm}, " BANDS);
    const Lever *down = lever_for(reply, "factors.Bw.mounted", "3"),
                *up = lever_for(reply, "factors.Bw.mounted", "5");
    cr_assert(down && up);
    cr_expect_float_eq(down->shift, change_with(3) - change_with(4), 1e-12);
    cr_expect_float_eq(up->shift, change_with(5) - change_with(4), 1e-12);
    cr_expect_gt(fabs(up->shift), 1e-4);
    cr_expect_null(lever_for(reply, "factors.Bd.foot", NULL));
}

// B is destroyed by 4 rolls in 36; with Ax at +2 by 9, and at +4 by 1.
Test(methods_sensitivity_leverage, a_change_that_overturns_the_verdict_is_named) {
    g_autoptr(Arena) arena = arena_new();
    const Reply *reply =
        given_headline(arena, "readings: no, play: odds, a: Sp, b: Ax, measure: b_destroyed, "
                              "factors.Sp.foot: 4, bands: [{up_to: 20, say: Low}, {say: High}]");
    const Lever *lever = lever_for(reply, "factors.Ax.foot", "2");
    cr_assert_not_null(lever);
    cr_expect_float_eq(lever->shift, 5.0 / 36, 1e-12);
    cr_expect_str_eq(lever->words, "High");
    cr_expect_eq(lever, reply_lever(reply, 0));
    cr_expect_null(lever_for(reply, "factors.Sp.foot", NULL),
                   "the study's own number is not recalled");
}

Test(methods_sensitivity_leverage, a_rule_may_change_nothing_under_a_reading) {
    g_autoptr(Arena) arena = arena_new();
    const char *steps[] = {"before: {without: knights-shot-at}",
                           "before: {rules: dbm}, via: {without: knights-shot-at}"};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        const Reply *reply = given_headline(
            arena,
            arena_printf(arena, "play: shoot, a: 'Bw,aided=2', b: Kn, %s, " BANDS, steps[i]));
        EXPECT_HAS(reply->answer->sureness, "If it is 3, the rule changes nothing.");
    }
}

Test(methods_sensitivity_leverage, an_approach_follows_a_longer_range_or_move) {
    g_autoptr(Arena) arena = arena_new();
    const char *fight = "readings: no, rules: dbm, a: Sp, b: 'Bw:2', gap: approach, " BANDS;
    const char *changes[][2] = {{"ranges.Bw", "250"}, {"moves.Sp.good", "50"}};
    const Question *own = given_question(arena, 10, fight);
    const Reply *reply = given_headline(arena, fight);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        const Question *changed = given_question(
            arena, 10, arena_printf(arena, "%s, %s: %s", fight, changes[i][0], changes[i][1]));
        double exact[2];
        for (int j = 0; j < 2; j++) {
            const Grid *grid = &(j ? changed : own)->figure.grid;
            g_auto(Slice) all = grid_slice(grid, grid->comparisons, GRID_INDEX(0, 0, 0));
            exact[j] = tally_exact(all.tally, all.measure, AFTER);
        }
        const Lever *lever = lever_for(reply, changes[i][0], changes[i][1]);
        cr_assert_not_null(lever, "%s", changes[i][0]);
        cr_expect_float_eq(lever->shift, exact[1] - exact[0], 1e-9, "%s", changes[i][0]);
    }
}
