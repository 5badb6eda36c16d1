// Follows docs/tutorial.md with all the trials that it asks for.
#include "tests/cli/manual/reader.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

Test(tutorial, leads_from_an_idea_to_a_decision) {
    g_autoptr(Arena) arena = arena_new();
    Reader *reader = reader_new(arena, "docs/tutorial.md");
    reader->full_size = true;
    reader_follow(reader);
    cr_expect_geq(reader->commands, occurrences(project_text(arena, reader->page), "dbm24 "));
    g_autofree char *rules = folder_read(reader->folder, "page/results/report-spears.yaml");
    g_autofree char *page = folder_read(reader->folder, "page/results/report.html");
    cr_assert(rules && page);
    EXPECT_HAS(rules, "factors.");
    EXPECT_HAS(page, "Change +4 to +2");
    EXPECT_HAS(page, "El(O)");
    EXPECT_HAS(page, "data:image/svg+xml");
}
