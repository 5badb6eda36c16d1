#include "tests/support/given.h"

#include <criterion/criterion.h>

Test(condition, holds_just_when_its_words_say) {
    static const struct {
        const char *when, *holds, *fails;
    } checks[] = {
        {"is Kn", "odds KnS Bd", "odds Bd Kn"},
        {"is not foot", "odds Gal Bd", "odds Bd Kn"},
        {"is (F)", "odds BdF Bd", "odds Bd BdF"},
        {"is mounted(S) except Kn", "odds CvS Bd", "odds KnS Bd"},
        {"IS Light Horse or war wagons", "odds WWg Bd", "odds Cv Bd"},
        {"against chargers", "odds Bd CmS", "odds Bd Cm"},
        {"against Bw", "shoot Art Bw", "shoot Bw Art --gap 50"},
        {"by Bw", "odds Bw Bw", "shoot Bw Bw"},
        {"shot by Bw", "shoot Bw Bw", "shoot Art Bw"},
        {"shooting", "shoot Bw Bd", "odds Bw Bd"},
        {"by Kn in rough or difficult going", "odds Bd Kn --going rough", "odds Bd Kn"},
        {"against Kn or uphill", "odds Bd,uphill Bd", "odds Bd Bd,uphill"},
        {"enemy general", "odds Bd Bd,general", "odds Bd,general Bd"},
        {"uphill or general and flanked", "odds Bd,uphill Bd", "odds Bd,general Bd"},
        {"(uphill or general) and flanked", "odds Bd,general,flanked Bd", "odds Bd,uphill Bd"},
        {"not uphill and general", "odds Bd,general Bd", "odds Bd Bd"},
        {"in enemy bound", "odds Bd Bd --bound b", "odds Bd Bd"},
        {"moved into contact", "odds Bd Bd", "odds Bd Bd --locked"},
        {"moved", "fight Bd Bw --gap 150", "fight Bd,hold Bw --gap 50"},
        {"supported", "odds Pk:2 Bd", "odds Pk:2 Cv"},
        {"behind is Ps", "odds Bd/Ps Bd", "odds Ps Bd"},
        {"same grade", "odds Bd/Sp Bd", "odds Bd/BdS Bd"},
        {"3 deep", "odds Bd:3 Bd", "odds Bd:4 Bd"},
        {"against own type", "odds Bd BdS", "odds Bd Sp"},
        {"irregular", "odds IrrBd Bd", "odds Bd IrrBd"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        // No other rule comes near this bonus.
        g_autofree char *file =
            g_strdup_printf(EXTENDS "tactical.test:\n  add: 20\n  when: %s\n", checks[i].when);
        cr_expect_gt(given_assessment(file, checks[i].holds).sides[0].bonus, 15, "%s", file);
        cr_expect_lt(given_assessment(file, checks[i].fails).sides[0].bonus, 15, "%s", file);
    }
}
