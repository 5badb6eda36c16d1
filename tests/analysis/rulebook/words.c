#include "analysis/rulebook/words.h"

#include "tests/support/given.h"

#include <criterion/criterion.h>

static void expect_words(const char *base, const char *entry, const char *path, Naming naming,
                         const char *expected) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Rules) rules = given_rules(arena_printf(arena, "extends: %s\n%s\n", base, entry), "");
    cr_expect_str_eq(say_entry((Words){arena, rules, naming}, entry_find(rules->entries, path)),
                     expected);
}

static void expect_troops(const char *base, const char *list, Naming naming, const char *expected) {
    g_autofree char *entry = g_strdup_printf("groups: {tried: '%s'}", list);
    expect_words(base, entry, "groups.tried", naming, expected);
}

static void expect_phrase(const char *base, const char *when, Naming naming, const char *expected) {
    g_autofree char *entry = g_strdup_printf("trapped: {tried: '%s'}", when);
    expect_words(base, entry, "trapped.tried", naming, expected);
}

Test(rulebook_words, troops_take_the_shortest_list) {
    expect_troops("dbm", "chargers", NAMING_CODES, "Kn or Cm(S)");
    expect_troops("dbm", "chargers", NAMING_FULL, "knights or superior camelry");
    expect_troops("dbm", "El, Kn, Cv, LH, Cm, Exp", NAMING_FULL, "mounted troops");
    expect_troops("dbm", "foot except Ps", NAMING_CODES, "foot except Ps");
    expect_troops("dbm", "Bd except Bd(X)", NAMING_CODES, "Bd(not X)");
    expect_troops("dbm", "Wb(S), Wb(O)", NAMING_FULL, "superior or ordinary warband");
    expect_troops("dbm", "(F)", NAMING_FULL, "fast troops");
    expect_troops("dbm", "nothing", NAMING_FULL, "no troops");
}

Test(rulebook_words, a_condition_is_one_phrase) {
    expect_phrase("dbm", "by mounted", NAMING_FULL, "in close combat with mounted troops");
    expect_phrase("dbm", "by anything in difficult going", NAMING_CODES,
                  "in close combat in difficult going");
    expect_phrase("dbm", "shot by Bw and enemy behind is Bw", NAMING_CODES,
                  "when shot at by Bw, if the enemy has Bw behind");
    expect_phrase("dbm", "is Art and moved", NAMING_FULL,
                  "if the element is artillery and moved this bound");
    expect_phrase("dbm", "never", NAMING_CODES, "never");
    expect_phrase("dbm", "shooting or always", NAMING_CODES, "always");
}

Test(rulebook_words, not_and_or_reach_no_further_than_they_should) {
    expect_phrase("dbm", "not in difficult going", NAMING_CODES, "in good or rough going");
    expect_phrase("dbm", "shooting and not (against El in good going)", NAMING_CODES,
                  "when shooting, but not against El in good going");
    expect_phrase("dbm", "not (not general and not shooting)", NAMING_CODES,
                  "if it has a general, or when shooting");
    expect_phrase("dbm", "general and (by El or shot by Art)", NAMING_CODES,
                  "(in close combat with El, or when shot at by Art), if it has a general");
    expect_phrase("dbm", "enemy (is Kn and not general)", NAMING_CODES,
                  "against Kn, but not if the enemy has a general");
}

Test(rulebook_words, grades_and_goings_that_play_as_others_are_not_named) {
    expect_troops("dba2", "Kn(O), Cm(S)", NAMING_CODES, "Kn");
    expect_phrase("dba2", "by Bw(S)", NAMING_CODES, "never");
    expect_phrase("dba2", "in rough or difficult going", NAMING_CODES, "in difficult going");
}
