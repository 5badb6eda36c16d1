// Reading lines, making them equal, and their break points.
#include "tests/sim/line/stage.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

static void expect_spelling(const Rules *rules, const Line *line, const char *expected) {
    g_autofree char *spelling = line_spelling(rules, line, true);
    Line written = given_line(rules, expected);
    g_autofree char *wanted = line_spelling(rules, &written, true);
    cr_expect(g_str_equal(spelling, wanted), "%s, not %s", spelling, wanted);
}

Test(line_notation, many_ways_to_write_one_line) {
    static const char *const ways[] = {
        "4x Pk:2 + 2x Ax",
        "4xPk:2+2xAx",
        " 4 X pk:2 + 2 * aux ",
        "4 Pk:2 + 2Ax",
        "Pk:2 x4 + Ax x 2",
        "Pk:2x4 + Ax(O)x2",
        "Pk:2*4 + Ax*2",
        "4\u00d7 Pk/Pk + Ax\u00d72",
        "3x Pk:2 + Pk:2 + Ax + Ax",
        "4\u00a0x\u00a0Pk:2\u00a0\uff0b \uff12x Ax",
    };
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        Line line = given_line(rules, ways[i]);
        g_autofree char *spelling = line_spelling(rules, &line, false);
        cr_expect_str_eq(spelling, "4x Pk(O):2 + 2x Ax(O)", "%s", ways[i]);
    }
}

Test(line_notation, files_keep_their_order_flags_and_drill) {
    g_autoptr(Rules) rules = given_rules(NULL, "");
    Line line = given_line(rules, "Ps + Kn,general + 2x Irr Kn + Ps");
    g_autofree char *spelling = line_spelling(rules, &line, true);
    cr_expect_str_eq(spelling, "1x Ps(O) + 1x Kn(O),general + 2x Irr Kn(O) + 1x Ps(O)");
    cr_expect_eq(given_line(rules, "64x Pk:8").count, MOST_FILES);
}

Test(line_notation, refusals_say_why) {
    static const char *const checks[][2] = {
        {"", "some troops are missing"},
        {"Pk +", "some troops are missing"},
        {"Pk ++ Bd", "some troops are missing"},
        {"4x", "names no troops"},
        {"4", "names no troops"},
        {"*4", "names no troops"},
        {"0x Pk", "from 1 to 64"},
        {"-1x Pk", "from 1 to 64"},
        {"Pk x-1", "from 1 to 64"},
        {"65x Pk", "from 1 to 64"},
        {"99999999999999999999x Pk", "from 1 to 64"},
        {"1.5x Pk", "whole number"},
        {"Pk x1.5", "whole number"},
        {"64x Pk + Ps", "at most 64 files"},
        {"4x Pk:2, 2x Ps", "put a '+'"},
        {"4x Pk 2x Ps", "put a '+'"},
        {"Pk; 2x Ps", "put a '+'"},
        {"4x Knn", "did you mean 'Kn'?"},
        {"Ax4", "unknown troop"},
        {"2x \xff", "unknown troop"},
    };
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        Line line;
        g_autoptr(GError) error = NULL;
        cr_assert_not(line_parse(rules, checks[i][0], &line, &error), "%s", checks[i][0]);
        EXPECT_HAS(error->message, checks[i][1]);
    }
}

Test(line_fit, budget_rounding_and_cap) {
    static const struct {
        const char *a, *b;
        Fit fit;
        const char *fitted[2];
        double budget;
    } checks[] = {
        {"2x Pk", "3x Bd", {EQUAL_NOTHING, 0, 0}, {"2x Pk", "3x Bd"}, 0},
        {"Pk:2", "Bd", {EQUAL_FRONTAGE, 0, 0}, {"6x Pk:2", "6x Bd"}, 6},
        {"Pk:4", "Bd", {EQUAL_ELEMENTS, 0, 0}, {"3x Pk:4", "12x Bd"}, 12},
        {"Pk:2", "Bd", {EQUAL_AP, 0, 0}, {"6x Pk:2", "8x Bd"}, 48},
        // A's own size is the budget, even beyond the usual cap.
        {"3x Pk:2", "Bd", {EQUAL_AP, 0, 0}, {"3x Pk:2", "4x Bd"}, 24},
        {"30x Pk", "Bd", {EQUAL_FRONTAGE, 0, 0}, {"30x Pk", "30x Bd"}, 30},
        {"Pk + Pk:2 + Pk:4 + Pk",
         "Bd",
         {EQUAL_ELEMENTS, 0, 0},
         {"Pk + Pk:2 + Pk:4 + Pk", "8x Bd"},
         8},
        {"Pk + Pk:3 + Pk:3 + Pk + Pk",
         "Bd",
         {EQUAL_ELEMENTS, 0, 0},
         {"Pk + 2x Pk:3 + 2x Pk", "9x Bd"},
         9},
        {"Pk + Pk:4 + Pk + Pk:4 + Pk",
         "Bd",
         {EQUAL_ELEMENTS, 0, 0},
         {"Pk + Pk:4 + Pk + Pk:4 + Pk", "11x Bd"},
         11},
        {"Bg + Kn + Bg", "Bd", {EQUAL_AP, 0, 0}, {"Bg + Kn + Bg", "2x Bd"}, 12},
        // Nearest, the narrower of two as near, and never nothing.
        {"Pk:2", "Bd", {EQUAL_AP, 22, 0}, {"3x Pk:2", "4x Bd"}, 22},
        {"Pk:2", "Bd", {EQUAL_AP, 21, 0}, {"3x Pk:2", "3x Bd"}, 21},
        {"Pk:2", "Bd", {EQUAL_AP, 0.5, 0}, {"Pk:2", "Bd"}, 0.5},
        // The cap on one side lowers the budget of both.
        {"Kn", "Ps", {EQUAL_AP, 96, 0}, {"4x Kn", "24x Ps"}, 48},
        {"Kn", "Ps", {EQUAL_AP, 96, 12}, {"2x Kn", "12x Ps"}, 24},
        {"Kn", "Ps", {EQUAL_FRONTAGE, 100, 0}, {"64x Kn", "64x Ps"}, 64},
        {"2x Pk + Ps", "Bd", {EQUAL_FRONTAGE, 9, 0}, {"6x Pk + 3x Ps", "9x Bd"}, 9},
    };
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        Clash clash = given_clash(rules, checks[i].a, checks[i].b, 0);
        Fit fit = checks[i].fit;
        cr_assert(lines_fit(rules, &fit, clash.lines, NULL));
        expect_spelling(rules, &clash.lines[A], checks[i].fitted[A]);
        expect_spelling(rules, &clash.lines[B], checks[i].fitted[B]);
        cr_expect_eq(fit.budget, checks[i].budget, "check %zu: %g", i, fit.budget);
    }
}

Test(line_fit, wings_that_are_alike_stay_alike) {
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (int count = 1; count <= MOST_FILES; count++) {
        Clash clash = given_clash(rules, "Ps + 4x Kn + Ps", "LH + Ax + 4x Bd + Ax + LH", 0);
        cr_assert(lines_fit(rules, &(Fit){EQUAL_FRONTAGE, count, 0}, clash.lines, NULL));
        for (const Line *line = clash.lines; line < clash.lines + 2; line++) {
            cr_assert_eq(line->count, count);
            for (int i = 0; i < count; i++) {
                cr_expect_eq(line->files[i].troops[0], line->files[count - 1 - i].troops[0]);
            }
        }
    }
}

Test(line_fit, refusals_say_why) {
    static const struct {
        Fit fit;
        const char *message;
    } checks[] = {{{EQUAL_NOTHING, 48, 0}, "needs something to be equal"},
                  {{EQUAL_NOTHING, 0, 8}, "needs something to be equal"},
                  {{EQUAL_AP, 0, 0}, "B costs nothing"}};
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        Clash clash = given_clash(rules, "Bd", "Bg", 0);
        Fit fit = checks[i].fit;
        g_autoptr(GError) error = NULL;
        cr_assert_not(lines_fit(rules, &fit, clash.lines, &error));
        EXPECT_HAS(error->message, checks[i].message);
    }
}

Test(line_break, a_third_rounded_up_to_half_an_ee_or_to_an_element) {
    static const struct {
        const char *line, *options;
        int point;
        bool by_elements;
    } checks[] = {
        {"6x Bd", "", 4, false},          {"6x Pk:2", "", 8, false},
        {"4x Bd", "", 3, false},          {"5x Bd", "", 4, false},
        {"6x Ps", "", 2, false},          {"Ps", "", 1, false},
        {"3x Bd + 9x Exp", "", 2, false}, {"6x Exp", "", 2, true},
        {"7x Exp", "", 3, true},          {"6x Bd", "--set breaks_at_one_in.command=2", 6, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(Rules) rules = given_rules(NULL, checks[i].options);
        Line line = given_line(rules, checks[i].line);
        bool by_elements = false;
        cr_expect_eq(line_break_point(rules, &line, &by_elements), checks[i].point, "%s",
                     checks[i].line);
        cr_expect_eq(by_elements, checks[i].by_elements, "%s", checks[i].line);
    }
}
