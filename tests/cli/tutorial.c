// Follows docs/tutorial.md as a reader would: saves each file, and runs each command as written.
#include "tests/support/program.h"

#include <criterion/criterion.h>

Test(tutorial, leads_from_an_idea_to_a_page) {
    g_autofree char *text = NULL;
    cr_assert(g_file_get_contents(DBM24_DATA_DIR "/docs/tutorial.md", &text, NULL, NULL));
    g_autoptr(GRegex) step = g_regex_new(
        "^Save this as `(.+)`:\n\n```yaml\n([^`]+)```$|^dbm24 (.+)$", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(Folder) folder = folder_new();
    int commands = 0;
    for (g_regex_match(step, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        if (*parts[1]) {
            folder_write(folder, parts[1], parts[2], 0600);
        } else {
            g_autoptr(Run) run = program_ok(folder, "%s", parts[3]);
            cr_expect_str_not_empty(run->out, "%s", parts[3]);
            commands++;
        }
    }
    cr_expect_eq(commands, occurrences(text, "\ndbm24 "));
    g_autofree char *rules = folder_read(folder, "club.yaml");
    g_autofree char *page = folder_read(folder, "page/results/report.html");
    cr_assert(rules && page);
    EXPECT_HAS(rules, "factors.");
    EXPECT_HAS(page, "Does our rule change");
    EXPECT_HAS(page, "readings of the base rules");
    EXPECT_HAS(page, "data:image/svg+xml");
}
