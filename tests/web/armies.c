// The calculator's jobs Rules and Armies. A browser is slow to start, so one visit does both.
#include "analysis/render/json.h"
#include "tests/support/calculator.h"
#include "tests/support/program.h"

#define BOOK "about: " HOSTILE "\r\nfactors.Kn.foot: 4 # page 7, é\r\n"
#define LIST_A "Title: Römer <img src=x>\nC-in-C Reg Cv(O)\n9 Reg Bd(O) 99 AP\n6 Reg Bw(O)\n"
#define LIST_B "Title: Ost-Römer\r\nC-in-C Irr Kn(O)\r\n5 Irr Kn(O)\r\n10 Irr Sp(I)\r\n"

static const char *said(json_t *report, const char *path) {
    return json_string_value(json_at(report, path));
}

static json_t *bytes_of(const char *text, const char *encoding) {
    gsize size = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    json_t *numbers = json_array();
    for (gsize i = 0; i < size; i++) {
        json_array_append_new(numbers, json_integer((guchar)bytes[i]));
    }
    return numbers;
}

static void expect_rules(const Folder *folder, json_t *report) {
    EXPECT_HAS(said(report, "sheet"), "Playsheet: DBM24");
    EXPECT_HAS(said(report, "badBook"), "It was not loaded. ./bad.yaml:1:");
    EXPECT_HAS(said(report, "found"), "What is the factor of bowmen against foot?");
    EXPECT_HAS(said(report, "tooLarge"), "Enter a whole number from");
    const char *book = said(report, "book");
    EXPECT_HAS(book, "factors.Kn.foot: 4 # page 7, é\n");
    EXPECT_HAS(book, "factors.Bw.foot: 3 #");
    EXPECT_HAS(book, "\nwith:\n  - ");
    EXPECT_HAS(book, HOSTILE);
    EXPECT_TEXT("answered", "number 3|number 4|yes");
    g_autoptr(Run) run = program_ok(folder, "rules --book book.yaml --sheet sheet.html");
    EXPECT_HAS(run->out, "book book.yaml");
    g_autofree char *sheet = folder_read(folder, "sheet.html");
    cr_expect(g_str_equal(sheet, said(report, "savedSheet")));
    cr_expect_eq(json_integer_value(json_at(report, "steps")), 0);
}

static void expect_lists(json_t *report) {
    EXPECT_TEXT("shipped", "20 elements, 191 army points.|22 elements, 187 army points.");
    EXPECT_HAS(said(report, "unread"), "Line 2 3 wibblesUnknown troop 'wibbles'");
    EXPECT_TRUE("cannotFight");
    EXPECT_TEXT("selected", "3 wibbles");
    EXPECT_TEXT("a", LIST_A);
    EXPECT_HAS(said(report, "b"), "Title: Ost-Römer\nC-in-C");
    EXPECT_HAS(said(report, "totals"), "16 elements, ");
    EXPECT_HAS(said(report, "problems"), "Line 3 9 Reg Bd(O) 99 APThe list says 99 AP");
    EXPECT_HAS(said(report, "notText"), "save it as plain text or CSV");
}

static void expect_battles(Arena *arena, const Folder *folder, json_t *report) {
    static const char *const outcomes[] = {"a_won", "drawn", "unresolved", "b_won"};
    const char *terms = "dbm24 battle a.txt b.txt --equal ap --budget 100";
    const char *command = arena_printf(arena, "%s --trials 12 --book book.yaml", terms);
    EXPECT_HAS(said(report, "cancelled"), "battles, before you cancelled");
    EXPECT_TEXT("stale", "");
    EXPECT_TEXT("command", command);
    EXPECT_TEXT("reloaded", command);
    EXPECT_HAS(said(report, "score"), "Römer <img src=x> (A) scores");
    g_autoptr(Run) run = program_in_shell(folder, "%s --format json", command);
    for (size_t i = 0; i < G_N_ELEMENTS(outcomes); i++) {
        cr_expect_eq(json_number_value(json_array_get(json_at(report, "counts"), i)),
                     number_at(run, arena_printf(arena, "outcomes.%s.count", outcomes[i])));
    }

    bool a_wins = number_at(run, "outcomes.a_won.count") > 0;
    int number = (int)number_at(run, a_wins ? "samples.a_won" : "samples.b_won");
    EXPECT_TEXT("watched", arena_printf(arena, "Battle %d", number));
    EXPECT_TEXT("sandbox", "allow-scripts");
    g_autoptr(Run) replayed = program_in_shell(
        folder, "%s --book book.yaml --number %d --replay battle.html", terms, number);
    cr_expect_eq(replayed->status, 0, "%s", replayed->err);
    const char *replay = arena_text(arena, folder_read(folder, "battle.html"));
    cr_expect(g_str_equal(replay, said(report, "replay")));
    EXPECT_LACKS(replay, "<img");
    EXPECT_HAS(said(report, "badNumber"), "'seven'");
}

static void expect_even(const Folder *folder, json_t *report) {
    g_autoptr(Run) run = program_in_shell(folder, "%s --format json", said(report, "evenCommand"));
    EXPECT_TEXT("even.0", text_at(run, "a.list"));
    EXPECT_TEXT("even.1", text_at(run, "b.list"));
    EXPECT_TEXT("undone", LIST_A);
}

static void a_player_corrects_the_rules_and_fights_two_lists(const char *browser) {
    g_autoptr(Arena) arena = arena_new();
    const json_t *given =
        arena_json(arena, json_pack("{so so so}", "book", bytes_of(BOOK, "UTF-16"), "a",
                                    bytes_of(LIST_A, "UTF-16"), "b", bytes_of(LIST_B, "CP1252")));
    json_t *report =
        calculator_visit(arena, (Visit){browser, "armies.js", given, "500,800", "#job=rules"});
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "book.yaml", said(report, "book"), 0600);
    folder_write(folder, "a.txt", said(report, "a"), 0600);
    folder_write(folder, "b.txt", said(report, "b"), 0600);
    expect_rules(folder, report);
    expect_lists(report);
    expect_battles(arena, folder, report);
    expect_even(folder, report);
    EXPECT_TEXT("unsound", "book.yaml:1:18: factors.Kn.foot must be a number, not '<img src=x>'");
    cr_expect_eq(json_integer_value(json_at(report, "images")), 0);
    cr_expect_eq(json_integer_value(json_at(report, "rulesOverflow")), 0);
    cr_expect_eq(json_integer_value(json_at(report, "armiesOverflow")), 0);
}

TEST_IN_BROWSERS(web_armies, a_player_corrects_the_rules_and_fights_two_lists)
