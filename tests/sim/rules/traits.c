#include "sim/rules/side.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>

// A troop, and its factors (foot, mounted, shot at), base, moves by going, and range.
typedef const char *const Line[2];

static void expect_lines(const char *options, Line *lines, size_t count) {
    g_autoptr(Rules) rules = given_rules(NULL, options);
    for (size_t i = 0; i < count; i++) {
        Side side = given_side(rules, lines[i][0]);
        const Traits *traits = side_traits(rules, &side);
        const Number *factors = traits->factors, *moves = traits->moves;
        g_autofree char *line = g_strdup_printf(
            "%d %d %d, %d deep, moves %d %d %d, shoots %d", factors[FACTOR_FOOT].value,
            factors[FACTOR_MOUNTED].value, factors[FACTOR_SHOT_AT].value, traits->depth.value,
            moves[rules->goings[GOING_GOOD]].value, moves[rules->goings[GOING_ROUGH]].value,
            moves[rules->goings[GOING_DIFFICULT]].value, traits->range.value);
        cr_expect_str_eq(line, lines[i][1], "%s is %s", lines[i][0], line);
    }
}

Test(traits, of_dbm) {
    static Line lines[] = {
        {"El", "4 5 4, 80 deep, moves 150 100 50, shoots 0"},
        {"Kn", "3 4 4, 60 deep, moves 150 100 50, shoots 0"},
        {"Cv", "3 3 3, 60 deep, moves 200 150 100, shoots 0"},
        {"LH", "2 2 2, 60 deep, moves 250 200 100, shoots 0"},
        {"Cm", "2 4 2, 60 deep, moves 200 150 100, shoots 0"},
        {"Exp", "5 4 5, 80 deep, moves 200 150 0, shoots 0"},
        {"Sp", "4 4 4, 30 deep, moves 100 100 50, shoots 0"},
        {"Pk", "3 4 3, 30 deep, moves 100 100 50, shoots 0"},
        {"Bd", "5 3 5, 30 deep, moves 100 100 50, shoots 0"},
        {"Wb", "3 2 3, 30 deep, moves 100 100 50, shoots 0"},
        {"Ax", "3 2 3, 40 deep, moves 150 150 150, shoots 0"},
        {"Bw", "2 4 2, 40 deep, moves 100 100 100, shoots 200"},
        {"Ps", "2 2 2, 40 deep, moves 150 150 150, shoots 0"},
        {"Hd", "2 2 2, 60 deep, moves 100 100 50, shoots 0"},
        {"Art", "2 2 4, 80 deep, moves 100 50 0, shoots 500"},
        {"WWg", "3 5 3, 160 deep, moves 100 50 0, shoots 200"},
        {"Gal", "3 3 3, 160 deep, moves 0 0 0, shoots 200"},
        {"Shp", "3 3 3, 160 deep, moves 0 0 0, shoots 200"},
        {"Bts", "2 2 2, 160 deep, moves 0 0 0, shoots 0"},
        {"Bg", "1 1 1, 80 deep, moves 0 0 0, shoots 0"},
        {"Bd(F)", "5 3 5, 40 deep, moves 100 100 50, shoots 0"},
        {"Wb(F)", "3 2 3, 40 deep, moves 100 100 50, shoots 0"},
        {"Art(S)", "2 2 4, 80 deep, moves 50 50 0, shoots 500"},
        {"Art(I)", "2 2 4, 80 deep, moves 100 50 0, shoots 200"},
        {"Art(F)", "2 2 4, 80 deep, moves 100 50 0, shoots 500"},
        {"Art(X)", "2 2 4, 80 deep, moves 100 50 0, shoots 100"},
        {"WWg(I)", "3 5 3, 160 deep, moves 100 50 0, shoots 0"},
    };
    expect_lines("--rules dbm", lines, G_N_ELEMENTS(lines));
}

Test(traits, of_dbm24_with_half_moves) {
    static Line lines[] = {
        {"Kn", "3 4 3, 60 deep, moves 75 50 25, shoots 0"},
        {"Bw", "2 4 2, 40 deep, moves 50 50 50, shoots 100"},
        {"Art(S)", "2 2 4, 80 deep, moves 25 25 0, shoots 250"},
        {"Art(F)", "2 2 4, 80 deep, moves 50 25 0, shoots 250"},
        {"Art(X)", "2 2 4, 80 deep, moves 50 25 0, shoots 50"},
    };
    expect_lines("--with half-moves", lines, G_N_ELEMENTS(lines));
}

Test(traits, of_dba2) {
    static Line lines[] = {
        {"El", "4 5 4, 80 deep, moves 300 200 200, shoots 0"},
        {"Kn", "3 4 3, 60 deep, moves 300 200 200, shoots 0"},
        {"Cv", "3 3 3, 60 deep, moves 400 200 200, shoots 0"},
        {"LH", "2 2 2, 60 deep, moves 500 200 200, shoots 0"},
        {"Cm", "2 4 2, 60 deep, moves 400 200 200, shoots 0"},
        {"Exp", "4 4 4, 80 deep, moves 400 200 200, shoots 0"},
        {"Sp", "4 4 4, 30 deep, moves 200 200 200, shoots 0"},
        {"Pk", "3 4 3, 30 deep, moves 200 200 200, shoots 0"},
        {"Bd(F)", "5 3 5, 30 deep, moves 200 200 200, shoots 0"},
        {"Wb", "3 2 3, 30 deep, moves 200 200 200, shoots 0"},
        {"Ax", "3 2 3, 40 deep, moves 300 300 300, shoots 0"},
        {"Bw", "2 4 2, 40 deep, moves 200 200 200, shoots 200"},
        {"Ps", "2 2 2, 40 deep, moves 300 300 300, shoots 0"},
        {"Hd", "3 2 3, 60 deep, moves 200 200 200, shoots 0"},
        {"Art(X)", "2 2 4, 80 deep, moves 200 0 0, shoots 500"},
        {"WWg(I)", "3 4 3, 160 deep, moves 200 0 0, shoots 200"},
    };
    expect_lines("--rules dba2", lines, G_N_ELEMENTS(lines));
}
