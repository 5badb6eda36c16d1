#include "sim/rules/side.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>

Test(side, every_way_of_typing_a_side_has_one_spelling) {
    static const char *const checks[][2] = {
        {"Kn", "Kn(O)"},
        {"Kn(S)", "Kn(S)"},
        {"kn(s)", "Kn(S)"},
        {"KnS", "Kn(S)"},
        {"Kn (S)", "Kn(S)"},
        {" Kn S ", "Kn(S)"},
        {"Kn\u00A0\uFF08S\uFF09", "Kn(S)"},
        {"Reg Kn(S)", "Kn(S)"},
        {"Irr Kn(S)", "Irr Kn(S)"},
        {"superior knights", "Kn(S)"},
        {"superior bows", "Bw(S)"},
        {"knights", "Kn(O)"},
        {"light-horse", "LH(O)"},
        {"Lh", "LH(O)"},
        {"Wwg", "WWg(O)"},
        {"Aux", "Ax(O)"},
        {"Ax(0)", "Ax(O)"},
        {"Irr Wb", "Wb(O)"},
        {"Bg", "Bg"},
        {"Pk:8", "Pk(O):8"},
        {"Pk/Pk:2", "Pk(O):3"},
        {"Bw(S):2", "Bw(S):2"},
        {"Bd/Ps", "Bd(O)/Ps(O)"},
        {"Bw(X)/Bw(O)", "Bw(X)/Bw(O)"},
        {"Kn(F),uphill, General", "Kn(F),general,uphill"},
        {"Bd,overlaps=1", "Bd(O),overlaps=1"},
        {"Bd,overlaps=0", "Bd(O)"},
        {"Bw,aided=2", "Bw(O),aided=2"},
        {"Bd,demoralized", "Bd(O),demoralised"},
        {"Bd,fortified,flanked", "Bd(O),flanked,fortified"},
        {"Ax(X):2,hedgehog,turned", "Ax(X):2,turned,hedgehog"},
        {"Ps(S):2,bows", "Ps(S):2,bows"},
        {"Bw,hold", "Bw(O),hold"},
        {"Bw,shoot", "Bw(O),shoot"},
        {"Bw,advance", "Bw(O),advance"},
        {"Kn,stalk", "Kn(O),stalk"},
    };
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        Side side = given_side(rules, checks[i][0]);
        g_autofree char *spelling = side_spelling(rules, &side, true);
        cr_expect_str_eq(spelling, checks[i][1], "%s is %s", checks[i][0], spelling);
    }
}

Test(side, every_troop_reads_back_from_its_name) {
    g_autoptr(Rules) rules = given_rules(NULL, "");
    cr_assert_eq(rules->catalogue->troop_count, 74);
    for (int troop = 0; troop < rules->catalogue->troop_count; troop++) {
        const char *name = rules->catalogue->troops[troop].name;
        cr_expect_eq(given_side(rules, name).troops[0], troop, "%s", name);
    }
}

Test(side, an_impossible_side_is_refused_with_the_reason) {
    static const char *const checks[][2] = {
        {"", "it names no troops"},
        {"Bd/", "a rank names no troops"},
        {"Knigts", "unknown troop 'Knigts'; did you mean 'knights'?"},
        {"Kn(Z)", "unknown grade 'Z' in 'Kn(Z)'; the grades are S, O, I, F, X"},
        {"Kn Bd", "'Kn Bd' should name one type of troops, and at most one grade"},
        {"Wb(I)", "there is no Wb(I), only Wb(S), Wb(O), Wb(F)"},
        {"Reg Wb", "Wb(O) is always irregular"},
        {"Irr Art", "Art(O) is always regular"},
        {"Pk:0", "the depth must be from 1 to 8, not 0"},
        {"Pk:9", "the depth must be from 1 to 8, not 9"},
        {"Pk:5/Pk:4", "a column is at most 8 deep"},
        {"Kn,hedgehog", "a hedgehog is two Pk, two Sp or two Ax(X)"},
        {"Pk:3,hedgehog", "a hedgehog is two Pk, two Sp or two Ax(X)"},
        {"Pk/Sp,hedgehog", "a hedgehog is two Pk, two Sp or two Ax(X)"},
        {"Ax:2,hedgehog", "a hedgehog is two Pk, two Sp or two Ax(X)"},
        {"Bd,overlaps=3", "overlaps must be from 0 to 2, not 3"},
        {"Bw,aided=-1", "aided must be from 0 to 2, not -1"},
        {"Bd,overlaps", "overlaps needs a number from 0 to 2, as in overlaps=1"},
        {"Bd,overlaps=1,overlaps=2", "overlaps is given twice"},
        {"Bd,general=1", "general takes no value: write it, or leave it out"},
        {"Bd,flanked,turned", "a side cannot be both flanked and turned"},
        {"Bd,hold,stalk", "a side has one stance, not both hold and stalk"},
        {"Bd,uphil", "unknown flag 'uphil'; did you mean 'uphill'?"},
        {"Kn general", "put a comma before the flag 'general'"},
        {"Pk:2;overlaps=1", "put a comma before the flag 'overlaps'"},
        {"Bd,Ps", "'Ps' is no flag; put a '/' between ranks"},
    };
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(GError) error = NULL;
        Side side;
        cr_assert_not(side_parse(rules, checks[i][0], &side, &error), "%s", checks[i][0]);
        g_autofree char *whole =
            g_strdup_printf("in the side '%s': %s", checks[i][0], checks[i][1]);
        cr_expect_eq(error->code, ERROR_BAD_INPUT);
        cr_expect_str_eq(error->message, whole, "%s", error->message);
    }
}
