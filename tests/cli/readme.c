// The README's first screen is the published balance report's.
#include "tests/cli/manual/page.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

Test(readme, shows_the_published_recommendations_and_one_of_their_charts) {
    g_autoptr(Arena) arena = arena_new();
    const char *readme = project_text(arena, "README.md");
    const char *report = project_text(arena, "results/report.md");
    const char *table = "(?m)(^\\| Rule .*\\n(?:\\|.*\\n)+)";
    cr_assert_not_null(first_match(arena, table, report));
    cr_expect_str_eq(first_match(arena, table, readme), first_match(arena, table, report));
    EXPECT_HAS(report, first_match(arena, "!\\[.*\\]\\((plots/.*)\\)", readme));
}

Test(readme, each_published_decision_takes_at_most_80_words_and_quotes_the_experts) {
    g_autoptr(Arena) arena = arena_new();
    json_auto_t *report = json_loads(project_text(arena, "results/report.json"), 0, NULL);
    cr_assert_eq(json_array_size(json_at(report, "decisions")), 4);
    for (size_t i = 0; i < 4; i++) {
        const json_t *answer = json_array_get(json_at(report, "answers"), i);
        guint words = 0;
        for (const char *const *key =
                 (const char *const[]){"explanation", "beside", "sureness", NULL};
             *key; key++) {
            const char *text = json_string_value(json_object_get(answer, *key));
            words += all_matches(arena, "(\\S+)", text ? text : "")->len;
        }
        cr_expect(words > 0 && words <= 80, "answer %zu has %u words", i, words);
        EXPECT_HAS(json_string_value(json_object_get(answer, "sureness")), "xpert commanders");
    }
}
