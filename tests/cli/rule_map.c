// docs/rule-map.md has every numbered rule, and each entry and test that it names is there.
#include "tests/cli/manual/page.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

#define MAP "docs/rule-map.md"

// The row of a rule, from the table under a heading.
static const char *row_of(Arena *arena, const char *heading, const char *number) {
    const char *pattern =
        arena_printf(arena, "^## %s\n(?:(?!## ).*\n)*?(\\| \\Q%s\\E \\|.*)$", heading, number);
    const char *row = first_match(arena, pattern, project_text(arena, MAP));
    cr_assert_not_null(row, "%s has no rule %s", heading, number);
    return row;
}

Test(rule_map, every_numbered_rule_has_a_row_and_a_test) {
    const struct {
        const char *heading, *within;
        int last;
    } lists[] = {{"Battle rules", "", 13},
                 {"Choosing terrain", "", 3},
                 {"Choosing terrain", "2.", 5},
                 {"The Royal Rumble", "", 14}};
    g_autoptr(Arena) arena = arena_new();
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (int number = 1; number <= lists[i].last; number++) {
            const char *row = row_of(arena, lists[i].heading,
                                     arena_printf(arena, "%s%d", lists[i].within, number));
            cr_expect(first_match(arena, "(\\[`\\w+/\\w+`\\]\\[)", row), "no test in: %s", row);
        }
    }
}

Test(rule_map, every_numbered_patch_is_in_the_row_of_its_number) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Run) rules = program_ok(NULL, "rules --format json");
    json_t *patches = json_at(rules->json, "patches");
    int numbered = 0;
    for (size_t i = 0; i < json_array_size(patches); i++) {
        json_t *patch = json_array_get(patches, i);
        int number = (int)json_integer_value(json_object_get(patch, "rule"));
        if (number) {
            const char *row = row_of(arena, "Battle rules", arena_printf(arena, "%d", number));
            EXPECT_HAS(row,
                       arena_printf(arena, "[`%s`]", json_string_value(json_at(patch, "patch"))));
            numbered++;
        }
    }
    cr_expect_eq(numbered, 12); // rule 3 is no patch
}

// A patch, or the whole or the start of a path, under a key that the file has.
static bool is_entry(Arena *arena, const char *rules, const char *file, const char *name) {
    const char *key = first_match(arena, "^([^.]+)", name);
    return first_match(arena, arena_printf(arena, "\"(patch|path)\": \"\\Q%s\\E[.\"]", name),
                       rules) &&
           first_match(arena, arena_printf(arena, "^( *)\\Q%s\\E:", key), file);
}

static bool is_test(Arena *arena, const char *file, const char *name) {
    g_auto(GStrv) parts = g_strsplit(name, "/", 2);
    return parts[1] &&
           first_match(arena, arena_printf(arena, "^(Test)\\(%s,\\s+%s[,)]", parts[0], parts[1]),
                       file);
}

Test(rule_map, every_entry_and_test_is_in_the_file_that_it_links_to) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Run) rules = program_ok(NULL, "rules --format json");
    GPtrArray *links = page_nodes(arena, MAP, CMARK_NODE_LINK);
    for (guint i = 0; i < links->len; i++) {
        const char *name = node_words(arena, links->pdata[i]);
        const char *path = first_match(arena, "^\\.\\./((?:tests|configs/rules)/.+)",
                                       cmark_node_get_url(links->pdata[i]));
        if (path) {
            const char *file = project_text(arena, path);
            cr_expect(g_str_has_prefix(path, "tests") ? is_test(arena, file, name)
                                                      : is_entry(arena, rules->out, file, name),
                      "%s has no %s", path, name);
        }
    }
    // Markdown leaves a link as text if its label is not defined.
    GPtrArray *texts = page_nodes(arena, MAP, CMARK_NODE_TEXT);
    for (guint i = 0; i < texts->len; i++) {
        EXPECT_LACKS(cmark_node_get_literal(texts->pdata[i]), "[");
    }
}
