// The README and every page of docs/: their examples work, and what they point to is there.
#include "tests/cli/manual/commands.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>
#include <criterion/parameterized.h>

// The test of installing runs its commands, which are mostly other programs'.
#define INSTALLING "docs/installing.md"

// Criterion copies a parameter to another process, so it holds no pointer.
typedef struct {
    char name[64];
} Page;

ParameterizedTestParameters(manual, every_example_works) {
    static Page pages[64];
    size_t count = 0;
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *names = page_names(arena);
    g_assert(names->len <= G_N_ELEMENTS(pages));
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        // tutorial.c follows the tutorial.
        if (!g_str_equal(name, INSTALLING) && !g_str_equal(name, "docs/tutorial.md")) {
            g_strlcpy(pages[count++].name, name, sizeof pages->name);
        }
    }
    return cr_make_param_array(Page, pages, count);
}

ParameterizedTest(Page *page, manual, every_example_works) {
    g_autoptr(Arena) arena = arena_new();
    reader_follow(reader_new(arena, page->name));
}

// As GitHub makes them from headings.
static bool has_anchor(Arena *arena, const char *page, const char *anchor) {
    GPtrArray *headings = page_nodes(arena, page, CMARK_NODE_HEADING);
    for (guint i = 0; i < headings->len; i++) {
        g_autofree char *lower = g_utf8_strdown(node_words(arena, headings->pdata[i]), -1);
        g_autofree char *kept =
            g_strjoinv("", (char **)list_words(all_matches(arena, "([\\w -]+)", lower)));
        if (g_str_equal(g_strdelimit(kept, " ", '-'), anchor)) {
            return true;
        }
    }
    return false;
}

static int check_links(Arena *arena, const char *page, cmark_node_type type) {
    GPtrArray *links = page_nodes(arena, page, type);
    g_autofree char *folder = g_path_get_dirname(page);
    for (guint i = 0; i < links->len; i++) {
        const char *address = cmark_node_get_url(links->pdata[i]);
        if (g_uri_peek_scheme(address)) {
            continue;
        }
        g_auto(GStrv) parts = g_strsplit(address, "#", 2);
        const char *target = *parts[0] ? arena_printf(arena, "%s/%s", folder, parts[0]) : page;
        cr_expect(g_file_test(project_path(arena, target), G_FILE_TEST_EXISTS) &&
                      (!parts[1] || has_anchor(arena, target, parts[1])),
                  "%s links to %s, which is not there", page, address);
    }
    return (int)links->len;
}

Test(manual, every_link_and_anchor_is_there) {
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *pages = page_names(arena);
    int links = 0;
    for (guint i = 0; i < pages->len; i++) {
        links += check_links(arena, pages->pdata[i], CMARK_NODE_LINK) +
                 check_links(arena, pages->pdata[i], CMARK_NODE_IMAGE);
    }
    cr_expect_gt(links, (int)pages->len);
}

Test(manual, the_readme_links_to_every_page) {
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *pages = page_names(arena);
    const char *readme = project_text(arena, "README.md");
    for (guint i = 1; i < pages->len; i++) {
        cr_expect(strstr(readme, arena_printf(arena, "](%s)", (char *)pages->pdata[i])),
                  "README.md has no link to %s", (char *)pages->pdata[i]);
    }
}

#define OPTION "(?<![\\w-])(--[a-z][a-z0-9-]*)"

// In the help of the program and of each command.
static GPtrArray *options_offered(Arena *arena) {
    g_autoptr(Run) top = program_ok(NULL, "--help");
    const char *help = top->out;
    GPtrArray *commands = all_matches(arena, "^  ([a-z]+) .*  [a-z]", top->out);
    for (guint i = 0; i < commands->len; i++) {
        g_autoptr(Run) run = program_ok(NULL, "%s --help", (char *)commands->pdata[i]);
        help = arena_printf(arena, "%s%s", help, run->out);
    }
    return all_matches(arena, OPTION, help);
}

Test(manual, every_option_that_it_names_exists) {
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *offered = options_offered(arena), *pages = page_names(arena);
    int checked = 0;
    for (guint i = 0; i < pages->len; i++) {
        const char *page = pages->pdata[i];
        GPtrArray *spans = page_nodes(arena, page, CMARK_NODE_CODE);
        for (guint j = 0; j < spans->len && !g_str_equal(page, INSTALLING); j++) {
            const char *code = cmark_node_get_literal(spans->pdata[j]);
            GPtrArray *named = all_matches(arena, OPTION, code);
            for (guint k = 0; k < named->len && !command_is_run_elsewhere(arena, code); k++) {
                cr_expect(
                    g_ptr_array_find_with_equal_func(offered, named->pdata[k], g_str_equal, NULL),
                    "%s: no command has the option in '%s'", page, code);
                checked++;
            }
        }
    }
    cr_expect_gt(checked, (int)pages->len);
}
