// The check in headless Chromium, worked by checker.js, and the book that it saves.
#include "analysis/rulebook/check.h"

#include "sim/load/rules/book.h"
#include "sim/load/rules/load.h"
#include "sim/rules/patch.h"
#include "tests/support/browser.h"
#include "tests/support/given.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

#define TITLE "</title></cite></pre>" HOSTILE " &amp; \"騎士\" {{record}} %s \\"

typedef struct {
    const char *subject;       // a reading, or a path
    const char *answer;        // as checker.js takes it
    const char *value, *words; // of a consequence, or NULL
} Asked;

// The book stays in the arena's folder, since the check reads its comments.
static const Rules *base_with(Arena *arena, const char *book) {
    g_autoptr(GError) error = NULL;
    RuleChoice choice = {.name = "dbm"};
    if (book) {
        Folder *folder = arena_own(arena, folder_new(), (GDestroyNotify)folder_free);
        folder_write(folder, "book.yaml", book, 0600);
        choice.book = book_read(arena, "book.yaml", folder, &error);
        cr_assert_not_null(choice.book, "%s in:\n%s", error->message, book);
    }
    const Rules *rules = arena_rules(arena, &choice, &error);
    cr_assert_not_null(rules, "%s in:\n%s", error->message, book);
    return rules;
}

static json_t *answer(Arena *arena, const Rules *base, const Asked *asked, bool no_storage) {
    GArray *lookups = arena_array(arena, sizeof(Lookup));
    const char *answers = "";
    for (; asked->subject; asked++) {
        Lookup lookup = {
            {patch_find(base, asked->subject), entry_find(base->entries, asked->subject)},
            arena_array(arena, sizeof(Consequence))};
        if (asked->words) {
            g_array_append_vals(lookup.consequences, &(Consequence){asked->value, asked->words}, 1);
        }
        g_array_append_val(lookups, lookup);
        if (asked->answer) {
            answers = arena_printf(arena, "%s%s[%s]", answers, *answers ? "," : "", asked->answer);
        }
    }
    char *plan = arena_printf(arena, "{'answers': [%s], 'noStorage': %d}", answers, no_storage);
    g_autofree char *escaped = g_uri_escape_string(g_strdelimit(plan, "'", '"'), NULL, FALSE);
    const char *page = arena_text(arena, check_page(base, lookups, TITLE, TITLE, NULL));
    cr_assert_not_null(page);
    return browser_read(arena, page, "tests/analysis/rulebook/checker.js", "500,900",
                        arena_printf(arena, "#%s", escaped));
}

static void expect_entry(const Rules *rules, const char *path, const char *expected) {
    g_autofree char *entry = given_entry(rules, path);
    cr_expect_str_eq(entry, expected, "%s is %s, not %s", path, entry, expected);
}

static void expect_reading(const Rules *rules, const char *name, bool settled, bool on) {
    cr_expect_eq(patch_find(rules, name)->settled, settled, "%s", name);
    cr_expect_eq(patch_find(rules, name)->on, on, "%s", name);
}

TestSuite(check_page, .init = browser_skip_if_asked);

Test(check_page, every_kind_of_answer_outlasts_a_reload_and_is_saved_as_a_book_that_loads) {
    static const Asked asked[] = {
        {"factors.Kn.shot_at", "'number', ' +3 '", "3", "Rule 9 does nothing. " HOSTILE},
        {"factors.Kn.shot_at", NULL, "5", "Knights are safer."},
        {"support.pike.rank3", "'assumed'", "0", "Pikes are weaker."},
        {"tactical.flanked.add", "'number', '−2'", NULL, NULL},
        {"ranges.Art(I)", "'number', '1,200 paces'", NULL, NULL},
        {"battle.baggage_lost", "'number', '1½'", NULL, NULL},
        {"factors.Bd.foot", "'number', '5'", NULL, NULL},
        {"factors.Bd.mounted", "'skip'", NULL, NULL},
        {"factors.Sp.foot", "", NULL, NULL},
        {"outcomes.Bw.beaten.destroyed.by_mounted", "'no'", "never", "Bowmen hold."},
        {"outcomes.Sp.beaten.destroyed.by_warband", "'yes'", "never", "Spears hold."},
        {"trapped.flanked", "'other', 'p. 9\\u2028width: 1 </textarea>'", "never", "Flanks hold."},
        {"battle.demoralised_attack", "'yes'", NULL, NULL},
        {"heavy-foot-pursue", "'yes'", NULL, "Lines break up."},
        {"bow-support", "'no'", NULL, "Bowmen gain."},
        {"supporters-die", "'other', ''", NULL, NULL},
        {0}};
    g_autoptr(Arena) arena = arena_new();
    json_t *report = answer(arena, base_with(arena, NULL), asked, false);
    EXPECT_TEXT("questions.0", "1. What is the factor of knights when they are shot at?");
    EXPECT_TEXT("progress", "13 of 15 answered");
    EXPECT_TEXT("standingOut.0", "If it is 3: Rule 9 does nothing. " HOSTILE);
    EXPECT_TEXT("standingOut.1", "If no: Bowmen hold.");
    EXPECT_TEXT("standingOut.2", "If yes: Lines break up.");
    cr_expect_eq(json_array_size(json_at(report, "standingOut")), 3);
    EXPECT_TEXT("titles.0", TITLE);
    EXPECT_TEXT("titles.1", TITLE " --book book.yaml");
    cr_expect_eq(json_integer_value(json_at(report, "injected")), 0);
    cr_expect(json_is_false(json_at(report, "saysEarlier")));
    EXPECT_TRUE("fitsPhone");
    EXPECT_TEXT("saved.name", "book.yaml");
    const char *book = json_string_value(json_at(report, "saved.content"));
    EXPECT_TEXT("shown", book);
    cr_expect_not_null(strstr(book, "p. 9 width: 1 </textarea>"));

    const Rules *rules = base_with(arena, book);
    expect_entry(rules, "factors.Kn.shot_at", "3 (checked)");
    expect_entry(rules, "support.pike.rank3", "+1 (checked)");
    expect_entry(rules, "tactical.flanked.add", "-2 (checked)");
    expect_entry(rules, "ranges.Art(I)", "1200 (checked)");
    expect_entry(rules, "battle.baggage_lost", "1.5 (checked)");
    expect_entry(rules, "factors.Bd.foot", "5 (checked)");
    expect_entry(rules, "factors.Bd.mounted", "3 (recalled)");
    expect_entry(rules, "factors.Sp.foot", "4 (recalled)");
    expect_entry(rules, "outcomes.Bw.beaten.destroyed.by_mounted", "never (checked)");
    expect_entry(rules, "outcomes.Sp.beaten.destroyed.by_warband", "by Wb (checked)");
    expect_entry(rules, "trapped.flanked", "flanked and in close combat (recalled)");
    expect_entry(rules, "battle.demoralised_attack", "yes (checked)");
    expect_entry(rules, "width", "80 (sourced)");
    expect_reading(rules, "base-knights-3", true, false);
    expect_reading(rules, "heavy-foot-pursue", true, true);
    expect_reading(rules, "bow-support", true, false);
    expect_reading(rules, "supporters-die", false, false);
}

Test(check_page, a_number_that_the_rules_would_refuse_stops_the_saving_even_without_storage) {
    static const Asked asked[] = {{"factors.Bd.foot", "'number', '4'", NULL, NULL},
                                  {"factors.Kn.foot", "'number', '21'", NULL, NULL},
                                  {"factors.Cm.foot", "'number', '2.5'", NULL, NULL},
                                  {"factors.El.foot", "'number', ''", NULL, NULL},
                                  {"ranges.Bw", "'number', '4 inches'", NULL, NULL},
                                  {0}};
    g_autoptr(Arena) arena = arena_new();
    json_t *report = answer(arena, base_with(arena, NULL), asked, true);
    cr_expect(json_is_null(json_at(report, "saved")));
    EXPECT_TEXT("message", "Nothing is saved yet. Give question 2 a number, or skip it.");
    EXPECT_TEXT("progress", "1 of 5 answered");
    EXPECT_TEXT("problems.0", "");
    EXPECT_TEXT("problems.1", "Enter a whole number from -20 to 20.");
    EXPECT_TEXT("problems.4", "Enter a whole number from 0 to 10,000.");
}

Test(check_page, a_second_round_keeps_all_that_the_first_book_says) {
    static const char first[] = "\xef\xbb\xbf# My own copy\r\n"
                                "about: \"DBM 3.2: Bob's\"\r\n"
                                "factors:\r\n"
                                "  bows: {foot: 3} # page 20\r\n"
                                "  wb: {status: recalled, foot: 4, mounted: 3 (checked)}\r\n"
                                "support.warband.against: [Bd, Ax(X)]\r\n"
                                "tactical.uphil (new): {add: +2, when: is Ps and uphill}\r\n"
                                "likelihoods.supporters-die: 60%\r\n"
                                "confirm: moves, outcomes.Kn\r\n"
                                "With: [heavy-foot-pursue]\r\n"
                                "without:\r\n"
                                "  - bow-support # page 21\r\n";
    static const Asked asked[] = {{"factors.Wb.foot", "'number', '2'", NULL, NULL},
                                  {"ranges.Bw", "'assumed'", NULL, NULL},
                                  {"fast-any-bound", "'no'", NULL, NULL},
                                  {0}};
    g_autoptr(Arena) arena = arena_new();
    const Rules *before = base_with(arena, first);
    json_t *report = answer(arena, before, asked, false);
    EXPECT_TRUE("saysEarlier");
    const char *book = json_string_value(json_at(report, "saved.content"));
    const char *const kept[] = {"# My own copy", "DBM 3.2: Bob's", "3 # page 20",
                                "bow-support # page 21"};
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) {
        cr_expect_not_null(strstr(book, kept[i]), "no '%s' in:\n%s", kept[i], book);
    }

    const Rules *after = base_with(arena, book);
    expect_entry(after, "factors.Wb.foot", "2 (checked)");
    expect_entry(after, "ranges.Bw", "200 (checked)");
    expect_reading(after, "fast-any-bound", true, false);
    expect_reading(after, "heavy-foot-pursue", true, true);
    expect_reading(after, "bow-support", true, false);
    g_autoptr(GPtrArray) leaves = entry_leaves(before->entries);
    for (guint i = 0; i < leaves->len; i++) {
        const char *path = ((const Entry *)leaves->pdata[i])->path;
        if (!g_str_equal(path, asked[0].subject) && !g_str_equal(path, asked[1].subject)) {
            expect_entry(after, path, arena_text(arena, given_entry(before, path)));
        }
    }
}
