#include "sim/rules/side.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>

Test(costs, each_troop_costs_what_dbm_3_2_says_or_does_not_exist) {
    // Reg and then Irr, each in the order S, O, I, F, X. A troop at 0 does not exist.
    static const struct {
        const char *type;
        double ap[10];
    } table[] = {
        {"El", {0, 0, 0, 0, 0, 20, 16, 14, 0, 22}},
        {"Kn", {15, 12, 10, 11, 13, 12, 10, 8, 9, 11}},
        {"Cv", {10, 8, 6, 0, 0, 9, 7, 5, 0, 0}},
        {"LH", {7, 5, 3, 4, 0, 7, 5, 3, 4, 0}},
        {"Cm", {0, 0, 0, 0, 0, 11, 6, 5, 0, 9}},
        {"Exp", {0, 0, 0, 0, 0, 0, 7, 0, 0, 0}},
        {"Sp", {7, 5, 4, 0, 0, 0, 4, 3, 0, 0}},
        {"Pk", {5, 4, 3, 0, 4, 0, 0, 3, 0, 4}},
        {"Bd", {8, 6, 4, 6, 7, 7, 5, 3, 5, 6}},
        {"Wb", {0, 0, 0, 0, 0, 5, 3, 0, 3, 0}},
        {"Ax", {4.5, 3.5, 2.5, 0, 3.5, 4, 3, 2, 0, 3}},
        {"Bw", {7, 5, 4, 0, 7, 5, 4, 3, 0, 5}},
        {"Ps", {3, 2, 1, 0, 6, 3, 2, 1, 0, 6}},
        {"Art", {10, 8, 4, 10, 5, 0, 0, 0, 0, 0}},
        {"WWg", {14, 10, 3, 0, 7, 10, 8, 2, 0, 6}},
        {"Hd", {0, 0, 0, 0, 0, 2, 1, 0.5, 1, 0}},
        {"Gal", {4, 3, 0, 2, 0, 0, 0, 0, 0, 0}},
        {"Shp", {0, 0, 0, 0, 0, 4, 3, 2, 0, 6}},
        {"Bts", {0, 0, 0, 2, 6, 3, 2, 1, 0, 0}},
    };
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t row = 0; row < G_N_ELEMENTS(table); row++) {
        for (int i = 0; i < 10; i++) {
            g_autofree char *name =
                g_strdup_printf("%s %s(%c)", DRILL_WORDS[i / 5], table[row].type, "SOIFX"[i % 5]);
            Side side;
            bool exists = side_parse(rules, name, &side, NULL);
            cr_expect_eq(exists, table[row].ap[i] > 0, "%s", name);
            cr_expect(!exists || side_half_ap(rules, &side) == 2 * table[row].ap[i], "%s", name);
        }
    }
}

Test(costs, a_column_costs_its_ranks_and_general_in_the_chosen_edition) {
    static const struct {
        const char *options, *side;
        double ap;
    } checks[] = {
        {"", "Bg", 0},
        {"", "Pk:4", 16},
        {"", "Ax/Ps(I)", 4.5},
        {"", "Kn:2,general", 44},
        {"", "Irr Kn,general", 20},
        {"", "Wb,general", 13},
        {"--with costs-3.0", "Bd(S)/Bd/Bd(I)/Bd(F)/Bd(X)", 36},
        {"--with costs-3.0", "Irr Bd(I)/Irr Bd", 9},
        {"--with costs-3.0", "Ax(S)/Ax/Ax(I)/Ax(X)/Irr Ax", 19},
        {"--with costs-3.3", "Sp(S)", 6},
        {"--with costs-3.3", "El(I)/Cm(S)", 26},
        {"--with costs-3.4", "Sp(S)/El(I)", 21},
        {"--with costs-3.4", "Cm(S)/Cm(X)", 15},
        {"--with costs-3.4", "Bw(S)", 6.5},
        {"--with costs-3.4", "Irr Bw(S)", 5.5},
        {"--set costs.Kn.reg.O=12.5", "Kn", 12.5},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(Rules) rules = given_rules(NULL, checks[i].options);
        Side side = given_side(rules, checks[i].side);
        cr_expect_eq(side_half_ap(rules, &side), 2 * checks[i].ap, "%s", checks[i].side);
    }
}

Test(costs, element_equivalents_go_by_type_grade_and_drill) {
    static const struct {
        const char *side;
        int halves;
    } checks[] = {{"WWg(I)", 6}, {"WWg", 2},   {"Ps(X)", 1}, {"Irr Ax(I)", 1}, {"Reg Ax(I)", 2},
                  {"Hd(F)", 1},  {"Hd(I)", 0}, {"Exp", 0},   {"Gal", 0},       {"Bg", 0}};
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        Side side = given_side(rules, checks[i].side);
        cr_expect_eq(side_traits(rules, &side)->half_ee[side.drills[0]].value, checks[i].halves,
                     "%s", checks[i].side);
    }
}
