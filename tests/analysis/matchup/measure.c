#include "analysis/matchup/measure.h"

#include "analysis/matchup/setup.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

Test(measure, weighs_the_outcomes_and_names_itself) {
    // A destroyed, A fled, unresolved, B fled, B destroyed, both destroyed.
    static const double chances[MAX_OUTCOMES] = {0.1, 0.05, 0.18, 0.25, 0.4, 0.02};
    static const struct {
        const char *text, *words;
        double value;
    } checks[] = {
        {" a_destroyed ", "A destroyed", 0.1},
        {"a_destroyed + both_destroyed", "A destroyed or both destroyed", 0.12},
        {"A wins", "A wins", 0.65},
        {"a-wins-b-wins", "A wins less B wins", 0.5},
        {"b_score", "B score", 0.25},
        {"a_wins of decided", "A wins, of decided", 0.65 / 0.8},
        {"a_wins - b_wins + unresolved", "A wins less B wins plus unresolved", 0.68},
    };
    g_autoptr(Arena) arena = arena_new();
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        Measure measure;
        cr_assert(measure_read(arena, play_outcomes(PLAY_FIGHT), checks[i].text, &measure, NULL),
                  "%s", checks[i].text);
        cr_expect_float_eq(measure_of(&measure, chances), checks[i].value, 1e-12, "%s",
                           checks[i].text);
        cr_expect_str_eq(measure.words, checks[i].words);
    }
}

Test(measure, refuses_what_makes_no_sense) {
    static const char *const checks[][2] = {
        {"", "is empty"},
        {"a_win", "did you mean 'a_wins'?"},
        {"a_wins -", "each side of"},
        {"a_wins + b_fled", "counts b_fled twice"},
        {"unresolved of decided", "is 0 whatever happens"},
        {"a_wins - a_wins", "is 0 whatever happens"},
        {"\xff", "unknown measure"},
    };
    g_autoptr(Arena) arena = arena_new();
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(GError) error = NULL;
        Measure measure;
        cr_assert_not(
            measure_read(arena, play_outcomes(PLAY_FIGHT), checks[i][0], &measure, &error));
        EXPECT_HAS(error->message, checks[i][1]);
    }
}
