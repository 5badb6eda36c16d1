// The calculator's jobs Odds, What if and Share. A browser is slow to start, so one visit does all.
#include "analysis/render/json.h"
#include "tests/support/calculator.h"
#include "tests/support/program.h"

#define BOOK "factors.Kn.foot: 4 # it's \"<b>\" & é\n"
#define WHAT_IF                                                                                    \
    "dbm24 compare fight 'Bw(O):2,uphill' 'Bd(O)/Ps(O)' --gap approach --trials 10000 "            \
    "--add shooting-resistance --change factors.Bw.foot=3"

static const char *said(json_t *report, const char *path) {
    return json_string_value(json_at(report, path));
}

static void expect_odds(json_t *report) {
    // Blades add 5. Inferior spears add 4, 1 for their second rank, and 1 for the hill.
    EXPECT_HAS(said(report, "odds.modifiers"), "+5Factor against foot");
    EXPECT_HAS(said(report, "odds.modifiers"), "+1Rear support, rank 2|+1Uphill");
    cr_expect(g_str_has_prefix(said(report, "odds.dice"), "6 v 7A\nrecoils|6 v 8A\nrecoils|"));
    cr_expect_eq(occurrences(said(report, "odds.dice"), " v "), 36);
    g_autofree char *bar =
        g_strdup_printf("Spears (B) recoil%.1f%%",
                        100 * program_exact("b_recoiled", "odds Bd/Ps 'Sp(I):2,uphill'"));
    EXPECT_HAS(said(report, "odds.bars"), bar);
    EXPECT_HAS(said(report, "line"), "Bowmen (A) break");
    EXPECT_HAS(said(report, "refusal"), "a hedgehog is two Pk");
}

static void expect_what_if(json_t *report) {
    const char *fight = "fight Bw:2,uphill Bd/Ps --gap approach";
    g_autofree char *row = g_strdup_printf(
        "Bowmen (A) destroyed100%%%.1f%%",
        100 * program_exact("a_destroyed", "%s --with shooting-resistance --set factors.Bw.foot=3",
                            fight));
    cr_expect_float_eq(program_exact("a_destroyed", "%s", fight), 1, 1e-9);
    EXPECT_HAS(said(report, "whatIf.table"), row);
    cr_expect(g_regex_match_simple("bowmen", said(report, "whatIf.mover"), G_REGEX_CASELESS, 0));
    EXPECT_HAS(said(report, "tooLarge"), "must be from -20 to 20, not 99");
    EXPECT_HAS(said(report, "notice"), "2 house rules apply");
}

static void expect_commands_to_give_the_saved_csv(json_t *shared) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "book.yaml", BOOK, 0600);
    cr_expect_eq(json_array_size(shared), 7);
    for (size_t i = 0; i < json_array_size(shared); i++) {
        json_t *answer = json_array_get(shared, i);
        g_autoptr(Run) run = program_in_shell(folder, "%s --format csv", said(answer, "command"));
        // The ends of an interval may differ in their last digits.
        g_autoptr(GRegex) digits = g_regex_new("(\\.\\d{6})\\d+", 0, 0, NULL);
        g_autofree char *ours = g_regex_replace(digits, run->out, -1, 0, "\\1", 0, NULL);
        g_autofree char *its = g_regex_replace(digits, said(answer, "csv"), -1, 0, "\\1", 0, NULL);
        cr_expect_str_eq(its, ours, "%s", said(answer, "command"));
    }
    EXPECT_HAS(said(shared, "5.command"), "--with shooting-resistance --set factors.Bw.foot=3");
    EXPECT_HAS(said(shared, "6.command"), "--book book.yaml");
}

static void expect_state_kept(json_t *report) {
    cr_expect_str_eq(said(report, "shared.4.command"), WHAT_IF);
    cr_expect_str_eq(said(report, "reloaded"), WHAT_IF);
    cr_expect_str_eq(said(report, "remembered"), WHAT_IF);
    cr_expect_str_eq(said(report, "linked"), WHAT_IF);
    cr_expect(g_str_has_suffix(said(report, "restored"), strstr(WHAT_IF, "--add")));
    cr_expect_eq(json_integer_value(json_at(report, "steps")), 0);
    cr_expect_str_eq(said(report, "latest"), "about: second; own");
    cr_expect_str_eq(said(report, "earlier"), "about: first");
    EXPECT_LACKS(said(report, "shipped"), "list-a");
    EXPECT_HAS(said(report, "damaged.problem"), "in the side '<img src=x onerror=alert(1)>'");
    cr_expect_eq(json_integer_value(json_at(report, "damaged.images")), 0);
    cr_expect_str_eq(said(report, "mended"), "A: Ordinary pikes.");
}

static void expect_usable(json_t *report) {
    cr_expect_str_eq(said(report, "links"),
                     "index.html club.html club-brief.html club-playsheet.html");
    cr_expect(json_is_true(json_at(report, "alone")));
    cr_expect_str_eq(said(report, "focused"), "What if");
    cr_expect_eq(json_integer_value(json_at(report, "unlabelled")), 0);
    cr_expect_eq(json_integer_value(json_at(report, "odds.overflow")), 0);
    cr_expect_eq(json_integer_value(json_at(report, "whatIf.overflow")), 0);
    cr_expect_gt(json_integer_value(json_at(report, "coloured")), 10000);
}

static void a_player_asks_changes_and_shares(const char *browser) {
    g_autoptr(Arena) arena = arena_new();
    const json_t *given = arena_json(arena, json_pack("{ss}", "book", BOOK));
    json_t *report =
        calculator_visit(arena, (Visit){browser, "matchups.js", given, "500,800", "?from=club"});
    expect_odds(report);
    expect_what_if(report);
    expect_commands_to_give_the_saved_csv(json_at(report, "shared"));
    expect_state_kept(report);
    expect_usable(report);
}

TEST_IN_BROWSERS(web_matchups, a_player_asks_changes_and_shares)
