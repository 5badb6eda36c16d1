#include "analysis/methods/saved/records.h"

#include <string.h>

#define AS_TEXT (JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY)

static int by_name(const void *a, const void *b, G_GNUC_UNUSED void *context) {
    return strcmp(a, b);
}

Records *records_new(Arena *arena) {
    return arena_own(arena, g_tree_new_full(by_name, NULL, g_free, free),
                     (GDestroyNotify)g_tree_unref);
}

void records_set(Records *records, const char *name, json_t *record) {
    g_tree_insert(records, g_strdup(name), json_dumps(record, AS_TEXT));
    json_decref(record);
}

json_t *records_get(Records *records, const char *name) {
    const char *text = g_tree_lookup(records, name);
    return text ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
}

void records_append(Records *records, GString *text) {
    const char *comma = "";
    g_string_append_c(text, '{');
    for (GTreeNode *at = g_tree_node_first(records); at; at = g_tree_node_next(at)) {
        json_auto_t *name = json_string(g_tree_node_key(at));
        g_autofree char *quoted = json_dumps(name, AS_TEXT);
        g_string_append_printf(text, "%s%s:", comma, quoted);
        g_string_append(text, g_tree_node_value(at));
        comma = ",";
    }
    g_string_append_c(text, '}');
}
