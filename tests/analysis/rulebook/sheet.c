#include "analysis/rulebook/sheet.h"

#include "analysis/render/plain.h"
#include "sim/base/arena.h"
#include "tests/support/given.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

static const char *replaced(Arena *arena, const char *text, const char *pattern, const char *with) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return arena_text(arena, g_regex_replace(regex, text, -1, 0, with, 0, NULL));
}

// As a player reads it, with "|" after each cell, "^" before a doubt and braces round a badge.
static const char *as_read(Arena *arena, const char *page) {
    const char *text = replaced(arena, strstr(page, "<body>"), "</t[hd]>", "|");
    text = replaced(arena, text, "<b class=\"(?:rule|house)\">(.*?)</b>", "{\\1}");
    text = replaced(arena, replaced(arena, text, "<sup>", "^"), "&nbsp;|<br>", " ");
    return replaced(arena, replaced(arena, text, "<[^>]*>", ""), "&#39;|&apos;", "'");
}

static const char *page_of(Arena *arena, const char *file, const char *options) {
    g_autoptr(Rules) rules = given_rules(file, options);
    const char *page = arena_text(arena, sheet_html(rules, NULL));
    cr_assert_not_null(page);
    cr_expect_not(has_non_number(page));
    return page;
}

static const char *sheet_of(Arena *arena, const char *file, const char *options) {
    return as_read(arena, page_of(arena, file, options));
}

Test(rulebook_sheet, the_published_copy_has_the_rules_as_they_are) {
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *published = folder_read(DBM24_DATA_DIR, "results/report-playsheet.html");
    cr_expect(published && g_str_has_suffix(published, strstr(page_of(arena, NULL, ""), "<main>")),
              "run: dbm24 report");
}

Test(rulebook_sheet, it_gives_each_table_of_dbm24) {
    g_autoptr(Arena) arena = arena_new();
    const char *sheet = sheet_of(arena, NULL, "");
    EXPECT_HAS(sheet, "Kn knights|3^?|4^?|3{rule 9} (was 4^?)|150^s|100^?|50^?|");
    EXPECT_HAS(sheet, "Art(S) artillery|2^?|2^?|4^?|50^?|50^?|0^?|");
    EXPECT_HAS(sheet, "Art(F)|250p^a{rule 5} (was 500^?)|");
    EXPECT_HAS(sheet, "2nd +3{rule 4} (was +1^?) 3rd 0{rule 4} (was +1^?)");
    EXPECT_HAS(sheet, "Pk(X)^?|Pk(X)^?|2nd +1|"); // rule 4 sets it to what it was
    EXPECT_HAS(sheet, "−1^?|in close combat, for each of the enemy elements that overlap it");
    EXPECT_HAS(sheet, "Bd(X) as (S) against Kn or Cm(S)^s; else (F)^s.");
    EXPECT_HAS(sheet, "Bw|destroyed by mounted^?. Else recoils^?.|destroyed^?.|");
    EXPECT_HAS(sheet, "Exp destroyed in close combat^?");
    EXPECT_HAS(sheet, "pressing forward");
    EXPECT_LACKS(sheet, "house rule");
}

Test(rulebook_sheet, other_rule_sets_show_only_what_is_in_force) {
    g_autoptr(Arena) arena = arena_new();
    const char *dbm = sheet_of(arena, NULL, "--rules dbm"),
               *dba = sheet_of(arena, NULL, "--rules dba2");
    EXPECT_HAS(dbm, "Kn knights|3^?|4^?|4^?|");
    EXPECT_LACKS(dbm, "{rule");
    EXPECT_LACKS(dbm, "ally general is unreliable");
    EXPECT_HAS(dba, "LH light horse|2^?|2^?|2^?|500^?|200^?|\n");
    EXPECT_HAS(dba, "Grades change no totals");
    EXPECT_LACKS(dba, "(S)");
    EXPECT_LACKS(dba, "pressing forward");
}

Test(rulebook_sheet, every_patch_changes_a_table_and_is_listed) {
    g_autoptr(Rules) rules = given_rules(NULL, "--rules dbm");
    g_autoptr(Arena) arena = arena_new();
    const char *tables = "(?s)^.*A combat or a shot|Method:.*$";
    const char *plain = replaced(arena, sheet_of(arena, NULL, "--rules dbm"), tables, "");
    int tried = 0;
    for (guint i = 0; i < rules->patches->len; i++) {
        const Patch *patch = rules_patch(rules, i);
        if (patch->kind != PATCH_EDITION) { // which has only costs
            const char *sheet =
                sheet_of(arena, NULL, arena_printf(arena, "--rules dbm --with %s", patch->name));
            cr_expect_str_neq(replaced(arena, sheet, tables, ""), plain, "%s", patch->name);
            EXPECT_HAS(sheet, patch->about + 1);
            tried++;
        }
    }
    cr_expect_gt(tried, 30);
}

Test(rulebook_sheet, house_rules_are_marked) {
    g_autoptr(Arena) arena = arena_new();
    const char *sheet =
        sheet_of(arena,
                 EXTENDS "factors.Kn.shot_at: 2\nfactors.Bd(S).foot: 6\n"
                         "tactical.charge: {add: +1, when: is Cv and moved into contact}\n"
                         "outcomes.Bw(S).beaten.flees.from_blades: by Bd\nomissions: [Weather.]\n",
                 "");
    EXPECT_HAS(sheet, "Kn knights|3^?|4^?|2{H}|");
    EXPECT_HAS(sheet, "Kn are +3 when shot at. Changed again since");
    EXPECT_HAS(sheet, "Bd(S) blades|6{H}|");
    EXPECT_HAS(sheet, "+1{H}|Cv if it moved into contact this bound{H}|");
    EXPECT_HAS(sheet, "Bw(S)|destroyed by mounted^?. Else flees from Bd{H}. Else recoils^?.|");
    EXPECT_HAS(sheet, "Weather.");
}

Test(rulebook_sheet, checked_entries_lose_their_mark) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "book.yaml", "factors.Kn.shot_at: 5\nconfirm: [factors]\n", 0600);
    run_free(program_ok(folder, "rules --book book.yaml --sheet s.html"));
    EXPECT_HAS(as_read(arena, arena_text(arena, folder_read(folder, "s.html"))),
               "Kn knights|3|4|3{rule 9} (was 5)|150^s|");
}

Test(rulebook_sheet, a_users_text_stays_text) {
    for (const char *const *text = AWKWARD_TEXTS; *text; text++) {
        g_autoptr(Arena) arena = arena_new();
        const char *quoted = arena_printf(arena, "'%s'", replaced(arena, *text, "'", "''"));
        const char *file =
            EXTENDS "about: TEXT\nomissions: [TEXT]\ngrades.S.name: TEXT\n"
                    "flags.overlaps.about: TEXT\nflags.general.about: TEXT\n"
                    "patches: {mine: {about: TEXT, set: {pips.die: 4}}}\nwith: [mine]\n";
        GString *yaml = g_string_new(file);
        g_string_replace(yaml, "TEXT", quoted, 0);
        const char *page = page_of(arena, arena_text(arena, g_string_free(yaml, FALSE)), "");
        const char *escaped = arena_text(arena, plain_markup(*text));
        cr_expect_geq(occurrences(page, escaped + 1), 7, "%s", *text);
        cr_expect(g_str_equal(escaped, *text) || !strstr(page, *text), "%s", *text);
    }
}

Test(rulebook_sheet, it_replaces_only_an_earlier_sheet) {
    g_autoptr(Folder) folder = folder_new();
    run_free(program_ok(folder, "rules --sheet s.html"));
    run_free(program_ok(folder, "rules --rules dbm --sheet s.html"));
    folder_write(folder, "mine.html", "mine", 0600);
    expect_bad_input(folder, "rules --sheet mine.html", "would overwrite 'mine.html'");
    expect_bad_input(folder, "rules Kn --sheet s.html", "leave out 'Kn'");
    folder_write(folder, "bad.yaml", EXTENDS "omissions: {a: b}\n", 0600);
    expect_bad_input(folder, "rules --rules bad.yaml --sheet s.html", "an omission");
    g_autofree char *mine = folder_read(folder, "mine.html"),
                    *sheet = folder_read(folder, "s.html");
    cr_expect_str_eq(mine, "mine");
    EXPECT_HAS(sheet, "DBM 3.x");
}
