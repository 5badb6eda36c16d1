// Every output is the same bytes under a German or a Turkish locale as under C.
#include "tests/support/awkward.h"

#include <criterion/criterion.h>

static const char STUDY[] =
    "title: İSTANBUL IRMAK 1.5\n"
    "trials: 1,000\n"
    "show:\n"
    "  - section: ILIK İŞ\n"
    "    show: [{figure: PIKES İı, play: odds, a: 'Pk:2', rows: {b: [Kn(I), Bd(I)]}}]\n";

static const char *const LINES[] = {
    "--help",
    "battle --help",
    "odds 'IRR KN(I)' 'inferior PIKES:2,UPHILL' --trials 1,000 --svg odds.svg",
    "fight Kn Bw --gap 100 --trials 1e3 --format json --set COSTS.AX.REG.I=2.5",
    "line '2x Kn' '2x Sp' --trials 100 --format csv",
    "army POLYBIAN-ROMAN",
    ("army '" AWKWARD_NAME ".txt' --format json"),
    "table INDIAN swiss --svg map.svg",
    ("battle '" AWKWARD_NAME ".txt' SWISS --trials 2 --replay battle.html --save run.json"),
    "rumble swiss scots --trials 2 --format csv",
    "report study.yaml",
    "odds Kn Sp --gap 1,5",
    "army .",
    "army swiss --encoding ''",
    "odds Kn Sp --svg none/odds.svg", // the C library has its own words for this in each language
};

// All that the commands print, and then all that they write.
static char *transcript(void) {
    g_autoptr(Folder) folder = awkward_folder();
    folder_write(folder, "study.yaml", STUDY, 0600);
    GString *all = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        g_autoptr(Run) run = program_run(folder, "%s", LINES[i]);
        g_string_append_printf(all, "%d\n%s%s", run->status, run->out, run->err);
    }
    g_autofree char *files = folder_listing(folder);
    return g_string_free(g_string_append(all, files), FALSE);
}

static char *output_of(const char *line) {
    char *out = NULL;
    int status = 0;
    cr_assert(g_spawn_command_line_sync(line, &out, NULL, &status, NULL) && status == 0,
              "'%s' failed; it needs the package locales", line);
    return out;
}

// Each test is a process of its own, so it may change the environment. LC_ALL or else LANG names
// the locale.
static void expect_same(const char *language, const char *charset, const char *variable) {
    g_setenv("LC_ALL", "C", TRUE);
    g_autofree char *expected = transcript();
    EXPECT_HAS(expected, "167.5");
    EXPECT_HAS(expected, "map.svg=<?xml");
    EXPECT_HAS(expected, "report.html=<!DOCTYPE");

    g_autoptr(Folder) locales = folder_new();
    g_autofree char *name = g_strdup_printf("%s.%s", language, charset);
    g_autofree char *making =
        g_strdup_printf("localedef -i %s -f %s '%s/%s'", language, charset, locales, name);
    g_free(output_of(making));
    g_auto(GStrv) variables = g_listenv();
    for (char **known = variables; *known; known++) {
        if (g_str_has_prefix(*known, "LC_")) {
            g_unsetenv(*known);
        }
    }
    g_setenv("LOCPATH", locales, TRUE);
    g_setenv("LANGUAGE", language, TRUE);
    g_setenv("LC_NUMERIC", name, TRUE);
    g_setenv(variable, name, TRUE);
    g_autofree char *in_force = output_of("locale decimal_point charmap");
    g_autofree char *wanted = g_strdup_printf(",\n%s\n", charset);
    cr_assert_str_eq(in_force, wanted);

    g_autofree char *actual = transcript();
    size_t same = 0;
    while (expected[same] && expected[same] == actual[same]) {
        same++;
    }
    cr_expect_eq(actual[same], expected[same], "'%.80s' became '%.80s'", expected + same,
                 actual + same);
}

Test(cli_locales, german) {
    expect_same("de_DE", "UTF-8", "LC_ALL");
}

Test(cli_locales, turkish) {
    expect_same("tr_TR", "UTF-8", "LANG");
}

Test(cli_locales, german_in_latin_1) {
    expect_same("de_DE", "ISO-8859-1", "LANG");
}

Test(cli_locales, turkish_in_latin_5) {
    expect_same("tr_TR", "ISO-8859-9", "LC_ALL");
}
