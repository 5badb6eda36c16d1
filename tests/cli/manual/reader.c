#include "tests/cli/manual/reader.h"

#include "tests/cli/manual/commands.h"

#include <criterion/criterion.h>

static bool is_in(cmark_node *block, const char *language) {
    return g_str_equal(cmark_node_get_fence_info(block), language);
}

Reader *reader_new(Arena *arena, const char *page) {
    Reader *reader = ARENA_NEW(arena, Reader, 1);
    *reader = (Reader){arena, page,
                       .folder = arena_own(arena, folder_new(), (GDestroyNotify)folder_free)};
    const char *list =
        first_match(arena, "^```text\n([^`]+)```$", project_text(arena, "docs/armies.md"));
    cr_assert_not_null(list);
    folder_write(reader->folder, "my-list.txt", list, 0600);
    return reader;
}

// The command that loads the block, up to the file's name. NULL if it is no whole file.
static const char *loader(Arena *arena, cmark_node *block) {
    static const char *const by_key[][2] = {{"^(show):", "dbm24 report"},
                                            {"^(extends):", "dbm24 rules --rules"},
                                            {"^(confirm):", "dbm24 rules --book"},
                                            {"^(pieces):", "dbm24 table english scots --terrain"}};
    for (size_t i = 0; is_in(block, "yaml") && i < G_N_ELEMENTS(by_key); i++) {
        if (first_match(arena, by_key[i][0], cmark_node_get_literal(block))) {
            return by_key[i][1];
        }
    }
    return is_in(block, "text") || is_in(block, "csv") ? "dbm24 army" : NULL;
}

static void save_and_load(Reader *reader, cmark_node *block) {
    Arena *arena = reader->arena;
    const char *command = loader(arena, block);
    cr_assert_not_null(command, "%s:%d: this block is of no kind that reader.h lists", reader->page,
                       cmark_node_get_start_line(block));
    cmark_node *above = cmark_node_previous(block);
    const char *name =
        above ? first_match(arena, "[Ss]ave (?:this|it) as (\\S+\\.\\w+)", node_words(arena, above))
              : NULL;
    if (!name) {
        name = arena_printf(arena, "line-%d.%s", cmark_node_get_start_line(block),
                            is_in(block, "yaml") ? "yaml" : "txt");
    }
    folder_write(reader->folder, name, cmark_node_get_literal(block), 0600);
    const char *used = arena_printf(arena, "^(?:\\$ )?(dbm24|\\./run) .* \\Q%s\\E", name);
    if (!first_match(arena, used, project_text(arena, reader->page))) {
        command_run(reader, arena_printf(arena, "%s %s", command, name), false);
    }
}

static void run_lines(Reader *reader, const char *text) {
    GPtrArray *lines = all_matches(reader->arena, "^([^#\n].*)$", text);
    for (guint i = 0; i < lines->len; i++) {
        command_run(reader, lines->pdata[i], reader->full_size);
    }
}

static void run_session(Reader *reader, const char *text) {
    Arena *arena = reader->arena;
    GPtrArray *steps = all_matches(arena, "^\\$ (.+\n(?:(?!\\$ ).*\n)*)", text);
    cr_expect(g_str_has_prefix(text, "$ "), "%s: no command gives: %s", reader->page, text);
    for (guint i = 0; i < steps->len; i++) {
        g_auto(GStrv) step = g_strsplit(steps->pdata[i], "\n", 2);
        g_autofree char *shown = g_regex_escape_string(step[1], -1);
        g_auto(GStrv) parts = g_strsplit(shown, "\\.\\.\\.\n", -1);
        g_autofree char *pattern = g_strjoinv("(?:.*\n)*", parts);
        const char *printed = command_run(reader, step[0], true);
        cr_expect(first_match(arena, arena_printf(arena, "\\A(%s)\\z", pattern), printed),
                  "%s: '%s' now prints:\n%.3000s", reader->page, step[0], printed);
    }
}

// Commands within sentences, but for patterns such as `dbm24 report FILE`. One that only names a
// command is asked for its help.
static void run_mentions(Reader *reader) {
    Arena *arena = reader->arena;
    GPtrArray *spans = page_nodes(arena, reader->page, CMARK_NODE_CODE), *done = arena_list(arena);
    for (guint i = 0; i < spans->len; i++) {
        const char *line = cmark_node_get_literal(spans->pdata[i]);
        const char *arguments = command_arguments(arena, line);
        if (arguments && !first_match(arena, "(\\b[A-Z]{4,}\\b|\\b[ABN]\\b)", arguments) &&
            !g_ptr_array_find_with_equal_func(done, line, g_str_equal, NULL)) {
            g_ptr_array_add(done, (char *)line);
            command_run(reader,
                        strchr(arguments, ' ') ? line : arena_printf(arena, "%s --help", line),
                        false);
        }
    }
}

void reader_follow(Reader *reader) {
    GPtrArray *blocks = page_nodes(reader->arena, reader->page, CMARK_NODE_CODE_BLOCK);
    for (guint i = 0; i < blocks->len; i++) {
        cmark_node *block = blocks->pdata[i];
        const char *text = cmark_node_get_literal(block);
        if (is_in(block, "console")) {
            run_session(reader, text);
        } else if (is_in(block, "sh") || (is_in(block, "") && !strstr(text, " = "))) {
            run_lines(reader, text);
        } else if (!is_in(block, "") && !is_in(block, "c") && !is_in(block, "js") &&
                   !is_in(block, "diagram")) {
            save_and_load(reader, block);
        }
    }
    run_mentions(reader);
}
