// Every limit in docs/limits.md is passed by the least amount, and the refusal must give its
// number.
#include "tests/support/given.h"
#include "tests/support/pattern.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

// `line`, `file` and `said` are patterns, filled with the page's number.
typedef struct {
    const char *row, *line, *file, *said;
} Limit;

#define RULES "rules --rules f.yaml"
#define TERRAIN "table han han --terrain f.yaml"
#define ARMY "army f.yaml"
#define STUDY "report f.yaml"
#define FIGURE(keys) "show: [{figure: F, a: Kn, b: Bd, " keys "}]"
#define NEW_TYPE "types.Z~: {name: z~s, class: foot, grades: "
#define TEN(text) text text text text text text text text text text
#define FLAGGED(troop)                                                                             \
    "1 " troop " with paint\n1 " troop " with drums\n1 " troop " with paint and drums\n"
#define SPECIAL(type)                                                                              \
    FLAGGED("Reg " type) FLAGGED("Irr " type) FLAGGED("Reg Mtd " type) FLAGGED("Irr Mtd " type)
#define LARGE                                                                                      \
    "{figure: F, a: Kn, b: Bd, gap: approach, rows: {bounds: 1..300}, moves.Kn.good: 10000}"

static const Limit LIMITS[] = {
    {"Size of a file", "rules --rules /dev/zero", "", "is larger than # MB"},
    {"Size of a saved run", "show /dev/zero", "", "is larger than # MB"},
    {"Size of an earlier report", "report --quick --out large", "",
     "report.json' is larger than # MB"},
    {"Text of a YAML", RULES,
     "a: &a " TEN(TEN("text")) "\nb: &b [" TEN(TEN("*a,")) "]\nc: [" TEN(TEN("*b,")) "]",
     "more than # MB of text"},
    {"Entries:", RULES, "a: [«1,»]", "more than # entries"},
    {"Nesting", RULES, "a: «[»«]»", "nested more than # deep"},
    {"Keys in one map", RULES, "«~: 1\n»", "at most # keys"},
    {"Bytes in one key", RULES, "about: «x»", "at most # bytes"},

    {"Files in a rule set", RULES, "include: [«empty.yaml,»]", "more than # rule files"},
    {"Rows or clauses", RULES, EXTENDS "trapped: {«~: never,»}", "at most # names"},
    {"Patches", RULES, EXTENDS "patches: {«~: {set: {width: 9}},»}", "at most # patches"},
    {"Words in a condition", RULES, EXTENDS "trapped.x: «(»", "at most # words"},
    {"Bytes of `also`", RULES, EXTENDS "types.Kn.also: «x»", "at most # bytes"},
    {"Types", RULES, EXTENDS "«" NEW_TYPE "O}\n»", "at most #"},
    {"Grades", RULES, EXTENDS "«grades.~.name: g~\n»", "at most #"},
    {"Troops:", RULES, EXTENDS "«" NEW_TYPE "S O I F X}\n»", "more than # troops"},
    {"Flags", RULES, EXTENDS "«flags.~.about: a\n»", "at most #"},
    {"Entries under", RULES, EXTENDS "«limits.~: 1\n»", "at most # limits"},
    {"Pieces in", TERRAIN, "pieces: [«{kind: road, points: [[0, 0], [900, 0]]},»]",
     "at most # pieces"},
    {"Points in", TERRAIN, "pieces: {kind: road, points: [«[%0, 0],»]}", "at most # points"},

    {"Lines of a list", ARMY, "«1 Bd\n»", "at most # lines"},
    {"Bytes of a list", ARMY, "«x\n»", "and # bytes"},
    {"Bytes in a line", ARMY, "«x»", "over # bytes"},
    {"Commands in", ARMY, "«Gen Cv\n»", "at most # commands"},
    {"Elements in a list", ARMY, "Gen Cv\n" TEN(TEN("2000 Bd\n")), "at most # elements"},

    {"Ranks", "odds Pk:^ Bd", "", "to #"},
    {"Files in a line", "line '#x Pk + Ps' Bd", "", "at most # files"},
    {"Bounds of a fight", "fight Pk Bd --bounds ^", "", "to #"},
    {"Bounds of a battle", "battle han han --set battle.bounds=^", "", "to #"},
    {"Paces", "fight Pk Bd --gap ^", "", "to #"},
    {"Trials", "odds Pk Bd --trials ^", "", "to #"},
    {"Threads", "odds Pk Bd --threads ^", "", "to #"},
    {"Values in a range", "sweep odds Pk Bd --vary ranges.Bw=1..^", "", "the most is #"},
    {"Settings in a sweep", "sweep odds Pk Bd --vary ranges.Bw=0,1..#", "", "the most are #"},
    {"Match-ups in a sweep", "sweep matrix --vary ranges.Bw=1..900", "", "and #"},
    {"Armies in a tournament", "tournament «~ »", "", "to # armies"},
    {"Elements in a battle", "battle han f.yaml", "1 Reg Kn(O) C-in-C\n# Reg Ps(O)\n", "at most #"},
    {"Kinds of mounted", "battle han f.yaml --rules flags.yaml",
     "C-in-C Reg Cv\n" SPECIAL("Sp") SPECIAL("Pk(I)") SPECIAL("Bd") SPECIAL("Ax") SPECIAL("Bw")
         SPECIAL("Ps"),
     "at most # kinds"},
    {"Battles in a `fit`", "fit han --trials ^", "", "at most # battles"},
    {"Armies in a rumble", "rumble «han »", "", "at most # armies"},
    {"Players", "rumble --players ^", "", "to #"},

    {"Levels", STUDY, FIGURE("over: {gap: [0, 1..#]}"), "to #"},
    {"Keys in an axis", STUDY, FIGURE("rows: {«$~: 1,»}"), "at most # keys"},
    {"Settings of a block", STUDY, FIGURE("«$~: 1,»"), "at most # settings"},
    {"Panels", STUDY, FIGURE("panels: {gap: 1..^}"), "can show # panels"},
    {"Rows of a figure", STUDY, FIGURE("rows: {gap: 1..^}"), "can show # rows"},
    {"Series", STUDY, FIGURE("series: {gap: 1..^}"), "can show # series"},
    {"Match-ups in a figure", STUDY, FIGURE("rows: {gap: 1..300}, over: {bounds: 1..999}"),
     "the most is #"},
    {"Match-ups in a study", STUDY, "show: " LARGE, "the most is #"},
    {"Versions of the rules", STUDY, FIGURE("rows: {ranges.Bw: 1..99}, over: {ranges.Art: 1..99}"),
     "at most # versions"},
    {"Values of one number", STUDY,
     "show: {tune: T, targets: [], vary: {ranges.Bw: [1, " TEN(TEN("1..1000,")) "]}}",
     "at most # values"},
    {"Values in a `decision`", STUDY,
     "show: {decision: D, purpose: p, yardstick: even, battle: {}, number: factors.Sp.foot, "
     "values: 1..^}",
     "at most # values"},
};

static char *without_commas(const char *text) {
    GString *plain = g_string_new(text);
    g_string_replace(plain, ",", "", 0);
    return g_string_free(plain, FALSE);
}

static void expect_refusal(const Limit *limit, const char *number) {
    g_autofree char *digits = without_commas(number);
    guint64 most = g_ascii_strtoull(digits, NULL, 10);
    g_autofree char *line = pattern_filled(limit->line, most),
                    *file = pattern_filled(limit->file, most);
    g_autofree char *said = pattern_filled(limit->said, most);
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "f.yaml", file, 0600);
    folder_write(folder, "empty.yaml", "format: 1", 0600);
    folder_write(folder, "flags.yaml", EXTENDS "flags.paint.about: a\nflags.drums.about: b", 0600);
    if (strstr(line, "--out large")) {
        run_free(program_in_shell(folder,
                                  "mkdir -p large/results && truncate -s %" G_GUINT64_FORMAT
                                  " large/results/report.json",
                                  (most << 20) + 1));
    }
    g_autoptr(Run) run = program_run(folder, "%s", line);
    g_autofree char *err = without_commas(run->err), *pattern = g_strconcat(said, "\\b", NULL);
    cr_expect_eq(run->status, 2, "%s", limit->row);
    cr_expect(g_regex_match_simple(pattern, err, 0, 0), "%s: no '%s' in %.300s", limit->row, said,
              err);
}

Test(limits, the_page_gives_the_numbers_that_the_program_keeps_to) {
    g_autofree char *page = folder_read(DBM24_DATA_DIR, "docs/limits.md");
    g_autoptr(GRegex) rows =
        g_regex_new("^\\| ([^|]+) \\| ([\\d,]+) \\|$", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    size_t count = 0;
    for (g_regex_match(rows, page, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *row = g_match_info_fetch(match, 1), *number = g_match_info_fetch(match, 2);
        cr_assert(count < G_N_ELEMENTS(LIMITS) && g_str_has_prefix(row, LIMITS[count].row),
                  "no check of '%s'", row);
        expect_refusal(&LIMITS[count++], number);
    }
    cr_expect_eq(count, G_N_ELEMENTS(LIMITS));
}

Test(limits, a_rule_sets_files_share_the_limits_of_one) {
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *part = pattern_filled("about: «x»", 19000);
    g_autofree char *whole = pattern_filled(EXTENDS "include: [«part.yaml,»]", 60);
    folder_write(folder, "part.yaml", part, 0600);
    folder_write(folder, "f.yaml", whole, 0600);
    expect_bad_input(folder, RULES, "part.yaml:1:1: with this file the rules have more than 1 MB");
}

Test(limits, variables_cannot_make_a_value_too_long) {
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *study = pattern_filled(FIGURE("$v: «x», measure: «$v »"), 1000);
    folder_write(folder, "f.yaml", study, 0600);
    expect_bad_input(folder, STUDY, "at most 20000 bytes, with its variables put in");
}
