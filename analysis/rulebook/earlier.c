#include "analysis/rulebook/earlier.h"

#include "analysis/render/json.h"
#include "sim/base/file.h"
#include "sim/base/limits.h"
#include "sim/base/words.h"
#include "sim/load/yaml.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Rules *rules;
    GPtrArray *comments; // by line; NULL where there is none, or once a value has taken it
    json_t *json;
} Earlier;

// The parser drops comments, so they are read from the file. A pipe cannot be read twice.
static GPtrArray *read_comments(Arena *arena, const char *path) {
    GPtrArray *comments = arena_list(arena);
    g_autoptr(GString) file = file_read_ordinary(path, MOST_FILE_MEGABYTES, NULL);
    if (!file) {
        return comments;
    }
    const char *bytes = file->str;
    bool wide = g_str_has_prefix(bytes, "\xff\xfe") || g_str_has_prefix(bytes, "\xfe\xff");
    g_autofree char *text =
        wide ? g_convert(bytes, (gssize)file->len, "UTF-8", "UTF-16", NULL, NULL, NULL)
             : g_utf8_make_valid(bytes, (gssize)file->len);
    g_auto(GStrv) lines = g_regex_split_simple("\\r\\n?|\\n", text ? text : "", 0, 0);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_regex_split_simple("(?:^\\x{feff}?|\\s)#(.+)", *line, 0, 0);
        g_ptr_array_add(comments,
                        parts[0] && parts[1] ? arena_printf(arena, "%s", parts[1]) : NULL);
    }
    return comments;
}

static json_t *take_comment(const Earlier *earlier, const Node *node) {
    guint line = node->place.line - 1;
    return json_text(
        line < earlier->comments->len ? g_steal_pointer(&earlier->comments->pdata[line]) : NULL);
}

// A list of words is the same as the words with commas between them.
static const char *value_text(Arena *arena, const Node *node, const char *status) {
    const char *text = "";
    for (int i = 0; i < node_count(node); i++) {
        text = arena_printf(arena, "%s%s%s", text, i ? ", " : "", node_item(node, i)->text);
    }
    g_auto(GStrv) parts = g_regex_split_simple("\\((\\w+)\\)$", text, 0, 0);
    bool has_own = parts[0] && parts[1] && word_index(parts[1], STATUS_WORDS) >= 0;
    return status && !has_own ? arena_printf(arena, "%s (%s)", text, status) : text;
}

static void add_value(const Earlier *earlier, const char *path, const Node *node,
                      const char *status) {
    // In its usual spelling, so that a new answer takes its place.
    const Entry *entry = entry_find(earlier->rules->entries, path);
    json_object_set_new(json_object_get(earlier->json, "values"), entry ? entry->path : path,
                        json_pack("[oo]", json_text(value_text(earlier->arena, node, status)),
                                  take_comment(earlier, node)));
}

static void add_items(const Earlier *earlier, const char *key, const Node *list) {
    for (int i = 0; i < node_count(list); i++) {
        const Node *item = node_item(list, i);
        json_object_set_new(json_object_get(earlier->json, key), item->text,
                            take_comment(earlier, item));
    }
}

// Nested keys become paths, and a `status` key goes with each value that it covers.
static void add_map(const Earlier *earlier, const Node *map, const char *prefix,
                    const char *status) {
    static const char *const LISTS[] = {"confirm", "with", "without", NULL};
    node_text(map, "status", &status, NULL);
    for (int i = 0; i < node_size(map); i++) {
        const Node *key = node_key(map, i), *value = node_value(map, i);
        const char *path = arena_printf(earlier->arena, "%s%s", prefix, key->text);
        int list = word_index(path, LISTS);
        if (list >= 0) {
            add_items(earlier, LISTS[list], value);
        } else if (value->kind == NODE_MAP) {
            add_map(earlier, value, arena_printf(earlier->arena, "%s.", path), status);
        } else if (!value->blank && !same_word(key->text, "status") && !same_word(path, "format")) {
            add_value(earlier, path, value, same_word(path, "about") ? NULL : status);
        }
    }
}

json_t *earlier_book_json(Arena *arena, const Rules *rules) {
    json_t *json =
        json_pack("{s{} s{} s{} s{} s[]}", "values", "confirm", "with", "without", "comments");
    if (!rules->book) {
        return json;
    }
    Earlier earlier = {arena, rules, read_comments(arena, rules->book->path), json};
    add_map(&earlier, rules->book->root, "", NULL);
    for (guint i = 0; i < earlier.comments->len; i++) {
        if (earlier.comments->pdata[i]) {
            json_array_append_new(json_object_get(json, "comments"),
                                  json_text(earlier.comments->pdata[i]));
        }
    }
    return json;
}
