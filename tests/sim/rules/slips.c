#include "sim/rules/slips.h"

#include "sim/rules/load.h"
#include "tests/support/folder.h"
#include "tests/support/given.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

static char *slips_in(const char *file) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "house.yaml", file, 0600);
    RuleChoice choice = {.name = "house.yaml", .beside = folder};
    g_autoptr(GError) error = NULL;
    g_autoptr(Rules) rules = rules_load(&choice, &error);
    cr_assert(rules, "%s", error ? error->message : "");
    g_autoptr(GPtrArray) notes = rules_slips(&choice, rules);
    g_ptr_array_add(notes, NULL);
    return g_strjoinv("\n", (char **)notes->pdata);
}

Test(slips, what_is_allowed_but_unlikely_is_noted) {
    static const char *const checks[][2] = {
        {EXTENDS "outcomes.Kn.beaten.destroyed:\n  by_bow: shot by Bw",
         "house.yaml:3:3: outcomes.Kn.beaten.destroyed.by_bow is new, and 'by_bows' stays in "
         "force"},
        {EXTENDS "outcomes.Kn(S).beaten.destroyed.by_bwos: never", "and 'by_bows' stays in force"},
        {EXTENDS "outcomes.Kn.beaten.destroyed.by_archers: never", "'never' switches nothing off"},
        {EXTENDS "support.pikes: {front: Pk, behind: Pk, rank2: +1}", "'pike' stays in force"},
        {EXTENDS "patches:\n  ours: {set: {factors.Kn.shot_a: 2}}",
         "the patch 'ours' is off, and would be refused: "},
        {EXTENDS "patches:\n  ours: {set: {trapped.x: flankd}}", "did you mean 'flanked'?"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autofree char *notes = slips_in(checks[i][0]);
        EXPECT_HAS(notes, checks[i][1]);
        EXPECT_LACKS(notes, "\n");
    }
}

Test(slips, sound_files_get_no_note) {
    static const char *const files[] = {
        "extends: dba2",
        "extends: rumble",
        EXTENDS "outcomes.Kn.beaten.destroyed: {By Bows: never, by_camels: by Cm}",
        EXTENDS "outcomes.Kn(S).beaten.destroyed.by_bows: never",
        EXTENDS "trapped: {ours_1: flanked, ours_2: turned}",
        EXTENDS "patches:\n  ours: {set: {factors.Kn.shot_at: 2}}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *notes = slips_in(files[i]);
        cr_expect_str_empty(notes, "%s", notes);
    }
}

Test(slips, what_yaml_would_misread_is_refused) {
    static const RefusalCheck checks[] = {
        {EXTENDS "trapped.x: ! general", "",
         "house.yaml:2:12: YAML drops a word that starts with '!'"},
        {EXTENDS "trapped.x: !enemy general", "", "YAML drops a word that starts with '!'"},
        {EXTENDS "trapped:\n  \u3000x: general", "", "house.yaml:3:3: found the space U+3000"},
        {EXTENDS "with: [3,000]", "",
         "house.yaml:2:8: inside [ ] a comma ends a value; write 3000"},
        {EXTENDS "with: “hedgehogs”", "",
         "(with the character U+201C, '“'); did you mean 'hedgehogs'?"},
        {EXTENDS "factors.\u041An.foot: 3", "", "(with the character U+041A, '\u041A')"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autofree char *refusal = given_refusal(checks[i].file, checks[i].options);
        EXPECT_HAS(refusal, checks[i].message);
    }
}
