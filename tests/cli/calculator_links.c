// The calculator beside a report, and the report's links to it.
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define PATH "results/calculator.html"
#define EARLIER_CALCULATOR "<title>DBM24 calculator</title>"

static const char QUESTION[] =
    "trials: 10\n"
    "show: [{question: Q, play: fight, a: 'Irr Kn(F),general', rows: {b: ['Bw:2', Sp]},\n"
    "        gap: approach, readings: no, bands: [{up_to: 100, say: Fine}, {say: Never}]}]\n";

// Writes the study's report beside a file of that text, and gives the report's page.
static char *page_beside(const Folder *folder, const char *calculator, const char *options) {
    run_free(program_in_shell(folder, "mkdir -p results"));
    folder_write(folder, PATH, calculator, 0600);
    run_free(program_ok(folder, "report study.yaml --force %s", options));
    g_autofree char *kept = folder_read(folder, PATH);
    cr_expect_str_eq(kept, calculator);
    return folder_read(folder, "results/report.html");
}

Test(cli_calculator_links, a_report_links_to_the_calculator_only_if_it_could_copy_it) {
    g_autoptr(Folder) folder = folder_with_study(QUESTION);
    run_free(program_ok(folder, "report study.yaml"));
    g_autofree char *shipped = folder_read(DBM24_DATA_DIR, PATH), *copy = folder_read(folder, PATH);
    cr_expect_eq(g_strcmp0(copy, shipped), 0);
    for (const char *const *path = KEYS("results/report.html", "results/index.html"); *path;
         path++) {
        g_autofree char *page = folder_read(folder, *path);
        cr_expect_eq(occurrences(page, "href=\"calculator.html?from="), copy ? 2 : 0, "%s", *path);
    }
}

Test(cli_calculator_links, another_file_of_its_name_is_kept_and_not_linked) {
    g_autoptr(Folder) folder = folder_with_study(QUESTION);
    g_autofree char *page = page_beside(folder, "mine", "");
    cr_expect_null(strstr(page, "calculator.html"));
}

Test(cli_calculator_links, a_link_holds_the_duel_the_changes_and_the_book) {
    g_autoptr(Folder) folder = folder_with_study(QUESTION);
    folder_write(folder, "book.yaml", "factors.Kn.foot: 4 # \"<&>)\n", 0600);
    g_autofree char *page = page_beside(folder, EARLIER_CALCULATOR,
                                        "--book book.yaml --with hedgehogs --with skirmishers");
    EXPECT_HAS(page,
               "\"calculator.html?from=report#job=odds&amp;play=fight&amp;"
               "a=Irr%20Kn%28F%29,general&amp;b=Bw%28O%29:2&amp;going=good&amp;gap=approach&amp;"
               "with=hedgehogs%0Askirmishers&amp;"
               "book=factors.Kn.foot:%204%20%23%20%22%3C%26%3E%29%0A\">"
               "Try it in the calculator: fast knights against ordinary bowmen<");
}

Test(cli_calculator_links, no_duel_is_linked_under_rules_that_the_calculator_lacks) {
    g_autoptr(Folder) folder = folder_with_study(QUESTION);
    folder_write(folder, "club.yaml", "extends: dbm24\nwith: hedgehogs\n", 0600);
    g_autofree char *page = page_beside(folder, EARLIER_CALCULATOR, "--rules club.yaml");
    EXPECT_HAS(page, "<a href=\"calculator.html?from=report\">Calculator</a>");
    cr_expect_null(strstr(page, "#job="));
}

Test(cli_calculator_links, a_decision_links_to_its_duel_with_the_recommended_value) {
    // Only the lower value lets a shot destroy blades, so it must be recommended.
    g_autoptr(Folder) folder = folder_with_study(
        "trials: 10\n"
        "show: [{decision: Blades, number: factors.Bd.shot_at, values: [1, 5], purpose: to test,\n"
        "        yardstick: even, readings: no, duel: {a: Bd, b: 'Bw:2'},\n"
        "        needs: {says: kills, play: shoot, a: Bw, b: Bd, measure: b_destroyed},\n"
        "        battle: {a: hoplite, b: viking, trials: 2, commander: novice, bounds: 2}}]");
    g_autofree char *page = page_beside(folder, EARLIER_CALCULATOR, "");
    EXPECT_HAS(page,
               "#job=whatif&amp;play=fight&amp;a=Bd%28O%29&amp;b=Bw%28O%29:2&amp;going=good&amp;"
               "gap=approach&amp;set=factors.Bd.shot_at%3D1\">Try 1 in the calculator");
}
