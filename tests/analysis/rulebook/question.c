#include "analysis/rulebook/question.h"

#include "sim/rules/patch.h"
#include "sim/rules/schema.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>

static void expect_plain(Arena *arena, const Rules *base, Doubt doubt, GHashTable *asked) {
    const char *question = doubt_question(arena, base, doubt);
    cr_expect(g_regex_match_simple("^[A-Z][^_{}]*[^ ,]\\?$", question, 0, 0), "%s", question);
    cr_expect_not(g_regex_match_simple("  |\\.\\S| '|rulebook|\\([A-Z]\\)", question, 0, 0), "%s",
                  question);
    for (int i = 0; i < base->catalogue->type_count; i++) {
        const char *code = arena_printf(arena, "\\b%s\\b", base->catalogue->types[i].code);
        cr_expect_not(g_regex_match_simple(code, question, 0, 0), "%s", question);
    }
    cr_expect(g_hash_table_add(asked, (void *)question), "asked twice: %s", question);
    cr_expect_null(strstr(doubt_hint(arena, doubt), "contents"), "no place for: %s", question);
}

Test(question, every_unchecked_number_and_condition_and_every_reading_has_a_plain_one_of_its_own) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Rules) base = given_rules(NULL, "--rules dbm");
    g_autoptr(GPtrArray) leaves = entry_leaves(base->entries);
    GHashTable *asked = arena_index(arena);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i];
        Status status = entry->origin.status;
        ValueKind kind = entry->schema->kind;
        if ((status == STATUS_RECALLED || status == STATUS_INFERRED) &&
            (schema_is_number(entry->schema) || kind == VALUE_CONDITION || kind == VALUE_YES_NO)) {
            expect_plain(arena, base, (Doubt){.entry = entry}, asked);
        }
    }
    for (guint i = 0; i < base->patches->len; i++) {
        if (rules_patch(base, i)->kind == PATCH_READING) {
            expect_plain(arena, base, (Doubt){.reading = rules_patch(base, i)}, asked);
        }
    }
    cr_expect_gt(g_hash_table_size(asked), 200);
}

Test(question, a_users_own_rows_and_readings_are_asked_in_the_general_words) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Rules) base = given_rules(
        "extends: dbm\n"
        "tactical.downhill: {add: +2, when: is Kn and moved into contact}\n"
        "outcomes.Cv.beaten.flees.charging: by El and moved into contact\n"
        "patches: {slow: {kind: reading, about: all are slower, scale: {moves: 0.5}}}\n",
        "");
    static const char *const EXPECTED[][3] = {
        {"tactical.downhill.add",
         "What is the tactical factor for an element of knights if it moved into contact this "
         "bound?",
         "We assume +2."},
        {"outcomes.Cv.beaten.flees.charging",
         "Do beaten cavalry flee in close combat with elephants, if the cavalry moved into contact "
         "this "
         "bound?",
         "We assume so."},
        {"ranges.Art", "What is the shooting range of superior and ordinary artillery, in paces?",
         "We assume 500."},
        {"slow", "Does the rulebook agree with this: all are slower?", "We assume not."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(EXPECTED); i++) {
        Doubt doubt = {patch_find(base, EXPECTED[i][0]), entry_find(base->entries, EXPECTED[i][0])};
        cr_expect_str_eq(doubt_question(arena, base, doubt), EXPECTED[i][1]);
        cr_expect_str_eq(doubt_assumption(arena, base, doubt), EXPECTED[i][2]);
    }
    Doubt flight = {.entry = entry_find(base->entries, EXPECTED[1][0])};
    cr_expect_str_eq(doubt_hint(arena, flight),
                     "Look in the list of combat outcomes. Answer no only if they recoil.");
}

Test(rulebook_question, a_number_is_named_without_its_path) {
    static const char *const checks[][2] = {
        {"factors.Kn.shot_at", "factor of Kn when shot at"},
        {"costs.Pk.reg.O", "cost of Reg Pk(O)"},
        {"rumble.handicap", "starters' extra AP"},
        {"rumble.pact_sets", "number for “rumble pact sets”"},
    };
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        cr_expect_str_eq(say_number_at(arena, rules, checks[i][0]), checks[i][1]);
    }
    g_autoptr(GPtrArray) leaves = entry_leaves(rules->entries);
    for (guint i = 0; i < leaves->len; i++) {
        const char *words = say_number_at(arena, rules, ((Entry *)leaves->pdata[i])->path);
        cr_expect_not(g_regex_match_simple("[._{]| $", words, 0, 0), "%s", words);
    }
}
