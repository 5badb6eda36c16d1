#include "tests/support/study.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

// Against Ax at +3, Sp at +4, +5 and +6 destroy it by 4, 6 and 9 rolls in 36.
#define SPEARS                                                                                     \
    "play: odds, a: Sp, b: Ax, measure: b_destroyed, factors.Ax.foot: 3, says: the kill, "

Test(report_blocks_explain, gives_before_after_the_step_between_and_the_bands) {
    g_autoptr(Arena) arena = arena_new();
    const Answer *answer =
        &given_question(
             arena, 2000000,
             SPEARS
             "before: {label: five, factors.Sp.foot: 5}, via: {label: four, factors.Sp.foot: 4}, "
             "after: {label: six, factors.Sp.foot: 6}, caveat: Mind., " BANDS)
             ->answer;
    cr_expect_str_eq(answer->verdict, "Up");
    const char *pattern =
        "^The kill goes from 16\\..% with five to 2[45]\\..% with six: \\+8\\.. points\\. "
        "With four, it falls by 5\\.. points\\. The rest of the change raises it by 1[34]\\.. "
        "points\\. Mind\\.$";
    cr_expect(g_regex_match_simple(pattern, answer->explanation, 0, 0), "%s", answer->explanation);
    EXPECT_HAS(answer->small_print,
               "Bands: up to -5, “Down”; then up to +5, “Level”; above +5, “Up”.");
}

Test(report_blocks_explain, groups_the_rows_that_disagree) {
    g_autoptr(Arena) arena = arena_new();
    const char *block =
        SPEARS "rows: {factors.Sp.foot: 4..6}, bands: [{up_to: 20, say: Low}, {say: High}]";
    const char *text = given_question(arena, 100000, block)->answer.explanation;
    EXPECT_HAS(text, "It depends on the case. “Low” for 4 (1");
    EXPECT_HAS(text, "“High” for 6 (2");
    const char *unsure = given_question(arena, 2, block)->answer.explanation;
    EXPECT_LACKS(unsure, "“Too few");
}

Test(report_blocks_explain, exactly_the_same_is_said_only_of_what_the_solver_finds_the_same) {
    g_autoptr(Arena) arena = arena_new();
    const char *same = given_question(arena, 1000,
                                      "b: Bd, before: {rules: dbm, a: 'Pk:4'}, after: {a: 'Pk:2'}, "
                                      "nearest: for, rows: {support.pike.rank2: [3]}")
                           ->answer.explanation;
    EXPECT_HAS(same, "3 gives exactly the same results as dbm, for half the AP (8 against 16).");
    // One bound more changes too few fights for ten trials to show it.
    const char *close =
        given_question(arena, 10,
                       "a: Sp, b: Ax, before: {bounds: 100}, nearest: for, rows: {bounds: [101]}")
            ->answer.explanation;
    EXPECT_HAS(close, "results within 0.1 points");
}

Test(report_blocks_explain, warns_when_the_clock_may_pass_for_an_effect) {
    g_autoptr(Arena) arena = arena_new();
    const char *cut =
        given_question(arena, 10, "a: Sp, b: Ax, bounds: 2, " BANDS)->answer.small_print;
    const char *whole =
        given_question(arena, 10, "a: Sp, b: Ax, bounds: 200, " BANDS)->answer.small_print;
    EXPECT_HAS(cut, "were unresolved");
    EXPECT_LACKS(whole, "unresolved");
}

Test(report_blocks_explain, names_series_that_an_average_would_hide) {
    g_autoptr(Arena) arena = arena_new();
    const char *block = "play: odds, a: Sp, b: Ax, measure: a_wins, before: {}, "
                        "after: {factors.Sp.foot: $foot}, "
                        "series: {$foot: [3, 4, 5]}, " BANDS;
    const Answer *answer = &given_question(arena, 100000, block)->answer;
    cr_expect_str_eq(answer->verdict, "Level");
    EXPECT_HAS(answer->explanation, "The verdict does not cover 3 (-1");
    EXPECT_HAS(answer->explanation, " and 5 (+1");
}
