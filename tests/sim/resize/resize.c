#include "sim/resize/resize.h"

#include "sim/army/spelling.h"
#include "sim/army/strength.h"
#include "tests/sim/load/army/listed.h"
#include "tests/support/given.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

#define PIKES "C-in-C Reg Cv(O)\n8 Reg Pk(O)\n4 Irr Ps(O)\n"

static void expect_resized(const char *options, const char *list, int elements,
                           const char *expected) {
    g_autoptr(Rules) rules = given_rules(NULL, options);
    g_autoptr(Army) army = listed_army(rules, list, NULL, NULL);
    g_autoptr(Army) resized = army_resized(rules, army, elements);
    g_autofree char *troops = listed_troops(rules, resized);
    EXPECT_HAS(troops, expected);
}

Test(resize, troops_stay_in_proportion_under_one_general) {
    expect_resized("", PIKES, 13, "1 C-in-C Reg Cv(O), 8 Reg Pk(O), 4 Irr Ps(O) =");
    expect_resized("", PIKES, 25, "1 C-in-C Reg Cv(O), 16 Reg Pk(O), 8 Irr Ps(O) =");
    expect_resized("", PIKES, 7, "1 C-in-C Reg Cv(O), 4 Reg Pk(O), 2 Irr Ps(O) =");
}

Test(resize, no_command_falls_below_the_least) {
    const char *list = "C-in-C Reg Cv(O)\n12 Reg Bd(O)\n\nSub-general Reg Cv(O)\n4 Irr Ax(O)\n";
    expect_resized("", list, 1, "3 Reg Bd(O) | 1 Sub-general Reg Cv(O), 3 Irr Ax(O) =");
    expect_resized("--set lists.least_command=5", list, 11,
                   "5 Reg Bd(O) | 1 Sub-general Reg Cv(O), 4 Irr Ax(O) =");
}

Test(resize, double_bases_stay_whole) {
    const char *list = "C-in-C Reg Cv(O)\n3+3 Reg Bw(X/O)\n";
    expect_resized("", list, 11, "5 Reg Bw(X), 5 Reg Bw(O) double-based rear =");
    expect_resized("", list, 6, "2 Reg Bw(X), 2 Reg Bw(O) double-based rear =");
}

static void expect_reads_back(const Rules *rules, const Army *army) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Army) again = listed_army(rules, army->text, NULL, &error);
    cr_assert_not_null(again, "%s\n%s", army->text, error ? error->message : "");
    g_autofree char *before = listed_troops(rules, army), *after = listed_troops(rules, again);
    g_autofree char *text = army_spelling(rules, again);
    cr_expect_str_eq(after, before);
    cr_expect_str_eq(text, army->text);
    cr_expect_eq(again->problems->len, 0, "%s", army->text);
    cr_expect_eq(again->baggage, army->baggage);
}

Test(resize, every_shipped_army_reads_back_as_a_legal_list_at_any_size) {
    g_autoptr(Rules) rules = given_rules(NULL, "");
    g_autoptr(GPtrArray) armies = shipped_armies(rules);
    for (guint i = 0; i < armies->len; i++) {
        for (int elements = 16; elements <= 30; elements += 7) {
            g_autoptr(Army) army = army_resized(rules, armies->pdata[i], elements);
            cr_expect_eq(army_strength(rules, army).elements, elements, "%s", army->name);
            expect_reads_back(rules, army);
        }
    }
}

Test(resize, all_that_is_special_reads_back) {
    g_autoptr(Rules) rules = given_rules(NULL, "");
    g_autoptr(Army) army = listed_army(
        rules,
        "# 400 AP Kings, 1302\n4 Bg\n6 TF\n8 TF round the camp\nC-in-C Reg Kn(O) chariots\n"
        "2+2 Reg Bw(X/O)\n4 Reg Kn(I) double-based\n2 Reg Mtd Bd(O)\n2 Irr Ps(I) with bows\n"
        "Option more: add 2 Irr Sp(O)\nOption fewer: remove 1 Reg Mtd Bd(O)\n",
        "more", NULL);
    g_autoptr(Army) resized = army_resized(rules, army, 26);
    expect_reads_back(rules, resized);
    EXPECT_HAS(resized->text, "Option fewer");
}

static gint64 pikes_in(const Army *army) {
    return command_contingent(army_command(army, 0), 1)->count;
}

static void expect_mixes(const char *options, int ranks) {
    g_autoptr(Rules) rules = given_rules(NULL, options);
    g_autoptr(Army) army = listed_army(rules, PIKES, NULL, NULL);
    for (int half_ap = 100; half_ap < 300; half_ap++) {
        ArmyMix mix;
        cr_assert(army_fit(rules, army, half_ap, &mix, NULL));
        double mean = 0;
        for (int i = 0; i < 2 && mix.sizes[i]; i++) {
            mean += (i ? mix.of_larger : 1 - mix.of_larger) *
                    (double)army_strength(rules, mix.sizes[i]).half_ap;
            cr_expect_eq(pikes_in(mix.sizes[i]) % ranks, 0);
            army_free(mix.sizes[i]);
        }
        cr_expect(mix.of_larger >= 0 && mix.of_larger < 1);
        cr_expect_float_eq(mean, half_ap, 1e-9);
    }
}

Test(resize, a_mix_of_whole_files_costs_just_the_budget) {
    expect_mixes("", 2);
    expect_mixes("--without pike-ranks", 4);
}

static void expect_refused(const char *options, const char *list, int ap, const char *reason) {
    g_autoptr(Rules) rules = given_rules(NULL, options);
    g_autoptr(Army) army = listed_army(rules, list, NULL, NULL);
    g_autoptr(GError) error = NULL;
    ArmyMix mix;
    cr_assert_not(army_fit(rules, army, 2 * (gint64)ap, &mix, &error));
    cr_expect(g_error_matches(error, DBM_ERROR, ERROR_BAD_INPUT));
    EXPECT_HAS(error->message, reason);
}

Test(resize, an_impossible_budget_is_refused_with_the_reason) {
    expect_refused("", LEGAL, 45, "cannot be cut to 45 AP: it costs 46");
    expect_refused("", LEGAL, 10000, "at most 1000 elements");
    expect_refused("", "C-in-C Reg Cv(O)\n", 100, "only generals");
}
