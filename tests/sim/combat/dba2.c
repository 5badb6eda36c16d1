// Each way in which DBA 2 differs in combat, beside what DBM gives.
#include "tests/support/given.h"

#include <criterion/criterion.h>

static Standing standing(const char *line, const char *rules, int side) {
    g_autofree char *whole = g_strconcat(line, " --rules ", rules, NULL);
    return given_assessment(NULL, whole).sides[side];
}

Test(dba2, grades_make_no_difference) {
    g_autoptr(Rules) rules = given_rules(NULL, "--rules dba2");
    const Catalogue *catalogue = rules->catalogue;
    for (const Troop *troop = catalogue->troops; troop < catalogue->troops + catalogue->troop_count;
         troop++) {
        cr_expect_eq(given_side(rules, troop->name).troops[0],
                     given_side(rules, catalogue->types[troop->type].code).troops[0]);
    }
    cr_expect_arr_eq(standing("odds KnS Bd", "dba2", 0).grading, ((int[]){0, 0, 0}),
                     3 * sizeof(int));
}

Test(dba2, support_and_going_give_other_bonuses) {
    static const struct {
        const char *line; // B's bonus is the one checked
        int dbm, dba2;
    } checks[] = {
        {"odds Bd Pk:2", 4, 6},
        {"odds Bd Pk:3", 5, 6},
        {"odds Bd Pk:4", 6, 6},
        {"odds Bd PkS/PkX", 3, 6},
        {"odds Cm Pk:2", 4, 7},
        {"odds Exp Pk:2", 5, 4},
        {"odds Kn Wb:2", 2, 3},
        {"odds Bw Wb:2", 4, 3},
        {"odds Bd Wb:2 --going rough", 2, 3},
        {"odds Bd Sp:2", 5, 4},
        {"odds Kn Sp:2", 5, 5},
        {"odds Sp Sp:2", 5, 5},
        {"odds Kn Pk/Ps", 5, 4},
        {"odds Kn Ax/Ps --going difficult", 2, 3},
        {"odds Wb Bd/PsS", 5, 6},
        {"odds Kn Bd:2", 4, 3},
        {"odds Kn AxX:2", 3, 2},
        {"odds Bd BwX/Bw", 3, 2},
        {"odds Ps Ps:2", 3, 2},
        {"odds Bd KnI:2", 4, 3},
        {"shoot Bw:2 Bd", 4, 5},
        {"shoot Bw,aided=1 Bd", 4, 4},
        {"odds Kn Bd --going rough", 3, 1},
        {"odds Bd Art --going rough", 2, 0},
        {"odds Bd Cv --going rough", 1, 1},
        {"odds Bd Bw --going difficult", 2, 2},
        {"odds Bd Ps --going difficult", 2, 2},
        {"shoot Bw Bd --going difficult", 5, 5},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        const char *line = checks[i].line;
        cr_expect_eq(standing(line, "dbm", 1).bonus, checks[i].dbm, "%s", line);
        cr_expect_eq(standing(line, "dba2", 1).bonus, checks[i].dba2, "%s", line);
    }
}

Test(dba2, losers_meet_other_fates) {
    static const struct {
        const char *line; // B is the loser
        Margin margin;
        Fate dbm, dba2;
    } checks[] = {
        {"odds Bd Kn --going rough", MARGIN_BEATEN, FATE_RECOILS, FATE_DESTROYED},
        {"odds El Sp", MARGIN_BEATEN, FATE_RECOILS, FATE_DESTROYED},
        {"odds LH Sp", MARGIN_BEATEN, FATE_RECOILS, FATE_DESTROYED},
        {"odds El Pk", MARGIN_BEATEN, FATE_RECOILS, FATE_DESTROYED},
        {"odds LH Pk", MARGIN_BEATEN, FATE_RECOILS, FATE_DESTROYED},
        {"odds LH Pk --going rough", MARGIN_BEATEN, FATE_RECOILS, FATE_RECOILS},
        {"odds LH Bd", MARGIN_BEATEN, FATE_RECOILS, FATE_RECOILS},
        {"odds Bw Kn --bound b", MARGIN_BEATEN, FATE_RECOILS, FATE_DESTROYED},
        {"odds Bw Kn", MARGIN_BEATEN, FATE_RECOILS, FATE_RECOILS},
        {"shoot Bw Hd", MARGIN_BEATEN, FATE_RECOILS, FATE_DESTROYED},
        {"odds Bd Hd", MARGIN_BEATEN, FATE_RECOILS, FATE_NO_EFFECT},
        {"odds Wb Hd", MARGIN_BEATEN, FATE_DESTROYED, FATE_DESTROYED},
        {"odds Hd Cv", MARGIN_DOUBLED, FATE_DESTROYED, FATE_FLEES},
        {"odds Hd Cv --going rough", MARGIN_DOUBLED, FATE_DESTROYED, FATE_DESTROYED},
        {"odds Ps LH", MARGIN_DOUBLED, FATE_FLEES, FATE_DESTROYED},
        {"shoot Bw LH", MARGIN_DOUBLED, FATE_FLEES, FATE_DESTROYED},
        {"shoot Art LH", MARGIN_DOUBLED, FATE_FLEES, FATE_DESTROYED},
        {"shoot WWg LH", MARGIN_DOUBLED, FATE_FLEES, FATE_FLEES},
        {"shoot Bw Ps", MARGIN_DOUBLED, FATE_DESTROYED, FATE_FLEES},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        const char *line = checks[i].line;
        Margin margin = checks[i].margin;
        cr_expect_eq(standing(line, "dbm", 1).fates[margin], checks[i].dbm, "in dbm, %s", line);
        cr_expect_eq(standing(line, "dba2", 1).fates[margin], checks[i].dba2, "%s", line);
    }
}
