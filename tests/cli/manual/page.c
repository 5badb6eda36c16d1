#include "tests/cli/manual/page.h"

#include <criterion/criterion.h>

const char *project_path(Arena *arena, const char *name) {
    return arena_printf(arena, DBM24_DATA_DIR "/%s", name);
}

const char *project_text(Arena *arena, const char *name) {
    char *text = NULL;
    cr_assert(g_file_get_contents(project_path(arena, name), &text, NULL, NULL), "no %s", name);
    return arena_text(arena, text);
}

GPtrArray *page_names(Arena *arena) {
    GPtrArray *names = arena_list(arena);
    g_ptr_array_add(names, "README.md");
    g_autoptr(GDir) docs = g_dir_open(project_path(arena, "docs"), 0, NULL);
    for (const char *name = g_dir_read_name(docs); name; name = g_dir_read_name(docs)) {
        if (g_str_has_suffix(name, ".md")) {
            g_ptr_array_add(names, arena_printf(arena, "docs/%s", name));
        }
    }
    return names;
}

static GPtrArray *nodes_under(Arena *arena, cmark_node *root) {
    GPtrArray *nodes = arena_list(arena);
    cmark_iter *walk = arena_own(arena, cmark_iter_new(root), (GDestroyNotify)cmark_iter_free);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        if (cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER) {
            g_ptr_array_add(nodes, cmark_iter_get_node(walk));
        }
    }
    return nodes;
}

GPtrArray *page_nodes(Arena *arena, const char *name, cmark_node_type type) {
    const char *text = project_text(arena, name);
    cmark_node *root = arena_own(arena, cmark_parse_document(text, strlen(text), CMARK_OPT_DEFAULT),
                                 (GDestroyNotify)cmark_node_free);
    GPtrArray *all = nodes_under(arena, root), *nodes = arena_list(arena);
    for (guint i = 0; i < all->len; i++) {
        if (cmark_node_get_type(all->pdata[i]) == type) {
            g_ptr_array_add(nodes, all->pdata[i]);
        }
    }
    return nodes;
}

const char *node_words(Arena *arena, cmark_node *node) {
    GString *words = g_string_new(NULL);
    GPtrArray *nodes = nodes_under(arena, node);
    for (guint i = 0; i < nodes->len; i++) {
        const char *literal = cmark_node_get_literal(nodes->pdata[i]);
        if (literal || cmark_node_get_type(nodes->pdata[i]) == CMARK_NODE_SOFTBREAK) {
            g_string_append(words, literal ? literal : " ");
        }
    }
    return arena_text(arena, g_string_free(words, FALSE));
}

GPtrArray *all_matches(Arena *arena, const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = arena_list(arena);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_ptr_array_add(found, arena_text(arena, g_match_info_fetch(match, 1)));
    }
    return found;
}

const char *first_match(Arena *arena, const char *pattern, const char *text) {
    GPtrArray *found = all_matches(arena, pattern, text);
    return found->len ? found->pdata[0] : NULL;
}
