#include "sim/load/rules/book.h"

#include "sim/load/rules/load.h"
#include "sim/load/rules/slips.h"
#include "tests/support/folder.h"
#include "tests/support/given.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

static const Rules *load(Arena *arena, const char *book, const char *name, GError **error) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "book.yaml", book, 0600);
    RuleChoice choice = {.name = name, .book = book_read(arena, "book.yaml", folder, error)};
    return choice.book ? arena_rules(arena, &choice, error) : NULL;
}

static const Rules *with_book(Arena *arena, const char *book, const char *name) {
    g_autoptr(GError) error = NULL;
    const Rules *rules = load(arena, book, name, &error);
    cr_assert(rules, "%s: %s", book, error ? error->message : "");
    return rules;
}

Test(book, lies_beneath_every_patch_and_later_file) {
    static const char *const checks[][4] = {
        {"factors.Kn.shot_at: 5", "dbm", "factors.Kn.shot_at", "5 (checked)"},
        {"factors: {knights: {shot_at: 5}}", "dbm24", "factors.Kn.shot_at",
         "3 (stated, rule 9 knights-shot-at)"},
        {"factors.Kn.shot_at: 5", "dba2", "factors.Kn.shot_at", "3 (sourced)"},
        {"ranges.Bw: 300", "dbm24", "ranges.Bw", "150 (stated, rule 5 half-ranges)"},
        {"confirm: [factors, outcomes.Kn]", "dbm24", "factors.Bd.foot", "5 (checked)"},
        {"confirm: factors.kn, support.pike.rank2", "dbm", "support.pike.rank2", "+1 (checked)"},
        {"confirm: battle", "dbm", "battle.baggage_lost", "0.5 (assumed)"},
        {"with: baggage-counts-1", "rumble", "battle.baggage_lost",
         "1 (checked, baggage-counts-1)"},
        {"with: support-v-all\nsupport.spear.against: foot", "dbm", "support.spear.against",
         "foot (checked)"},
        {"factors.Kn(O).shot_at: 4", "dbm", "factors.Kn(O).shot_at", "4 (checked)"},
        {"factors.Kn(O).shot_at: 4", "dbm24", "factors.Kn(O).shot_at",
         "3 (stated, rule 9 knights-shot-at)"},
        {"ranges.Bw(S): 300", "dbm24", "ranges.Bw(S)", "150 (stated, rule 5 half-ranges)"},
        {"likelihoods.bow-support: 60%", "dbm", "likelihoods.bow-support", "60% (house)"},
    };
    g_autoptr(Arena) arena = arena_new();
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        const Rules *rules = with_book(arena, checks[i][0], checks[i][1]);
        cr_expect_str_eq(arena_text(arena, given_entry(rules, checks[i][2])), checks[i][3]);
    }
}

Test(book, one_that_changes_no_value_keeps_the_checksum) {
    static const char *const books[] = {"", "# Nothing yet\n", "format: 1\nconfirm:\nwith: []\n",
                                        "confirm: [factors, support]\nwithout: bow-support"};
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Rules) plain = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        cr_expect_str_eq(arena_text(arena, rules_checksum(with_book(arena, books[i], NULL))),
                         arena_text(arena, rules_checksum(plain)));
    }
}

Test(book, settles_the_readings_that_it_names_or_contradicts) {
    static const char *const checks[][2] = {
        {"factors.Bw.foot: 3", ""},
        {"without: bow-support", "bow-support "},
        {"factors.Kn.shot_at: 4", "base-knights-3 "},
        {"with: baggage-counts-1", "baggage-counts-0 baggage-counts-1 "},
        {"confirm: outcomes.Ps", "psiloi-flee-heavy-foot "},
        {"confirm: support.pike.rank2", ""},
        {"confirm: support.pike", "pike-1-v-mounted fourth-pike-v-foot support-v-all "},
    };
    g_autoptr(Arena) arena = arena_new();
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        const Rules *rules = with_book(arena, checks[i][0], NULL);
        const char *settled = "";
        for (guint j = 0; j < rules->patches->len; j++) {
            const Patch *patch = rules_patch(rules, j);
            settled = patch->settled ? arena_printf(arena, "%s%s ", settled, patch->name) : settled;
        }
        cr_expect_str_eq(settled, checks[i][1], "%s settles: %s", checks[i][0], settled);
    }
}

Test(book, a_numbered_rule_that_it_leaves_idle_is_noted) {
    static const char *const checks[][3] = {
        {"factors.Kn.shot_at: 3", "dbm24", "rule 9 (Kn are +3 when shot at) changes nothing"},
        {"with: base-knights-3", "dbm24", "rule 9"},
        {"factors.Kn.shot_at: 3", "dbm", NULL},
        {"confirm: [factors, support, ranges, pips, battle]", "dbm24", NULL},
    };
    g_autoptr(Arena) arena = arena_new();
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(GPtrArray) notes =
            rules_slips(&(RuleChoice){0}, with_book(arena, checks[i][0], checks[i][1]));
        cr_assert_eq(notes->len, checks[i][2] != NULL, "%s", checks[i][0]);
        if (notes->len) {
            EXPECT_HAS((const char *)notes->pdata[0], checks[i][2]);
        }
    }
}

Test(book, what_does_not_belong_in_one_is_refused) {
    static const char *const checks[][2] = {
        {EXTENDS, "book.yaml:1:1: a book has no 'extends'"},
        {"with: base-knights-3\nfactors.Kn.shot_at: 4", "also gives factors.Kn.shot_at as 4"},
        {"without: base-knights-3\nfactors.Kn.shot_at: 3", "is under 'without', but"},
        {"patches: {}", "give a rule file to --rules"},
        {"with: half-ranges", "'half-ranges' is a numbered rule of DBM24"},
        {"without: half-moves", "switch it with --without"},
        {"with: bow-suport", "did you mean 'bow-support'?"},
        {"with: bow-support\nwithout: bow-support", "under both 'with' and 'without'"},
        {"with: [baggage-counts-0, baggage-counts-1]", "cannot both be right"},
        {"confrim: factors", "did you mean 'confirm'?"},
        {"confirm: support.pikes", "did you mean 'pike'?"},
        {"confirm: factors.Kn(S)", "book.yaml:1:10: the base rules have no factors.Kn(S)"},
        {"confirm: {factors: yes}", "book.yaml:1:10: "},
        {"outcomes.Kn.beaten.destroyed.by_bow: never", "did you mean 'by_bows'?"},
    };
    g_autoptr(Arena) arena = arena_new();
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(load(arena, checks[i][0], NULL, &error), "%s", checks[i][0]);
        cr_expect_eq(error->code, ERROR_BAD_INPUT);
        EXPECT_HAS(error->message, checks[i][1]);
    }
}
