#include "sim/rules/entry.h"

#include "sim/base/words.h"

#include <string.h>

const char *const STATUS_WORDS[] = {"stated",   "sourced", "inferred", "checked",
                                    "recalled", "assumed", "house",    NULL};

Entry *entry_new_root(const struct Schema *schema) {
    Entry *entry = g_new0(Entry, 1);
    entry->key = entry->path = g_strdup("");
    entry->schema = schema;
    entry->children = g_ptr_array_new_with_free_func((GDestroyNotify)entry_free);
    return entry;
}

Entry *entry_add(Entry *parent, const char *key, const struct Schema *schema, Origin origin) {
    Entry *entry = entry_new_root(schema);
    g_free(entry->path);
    entry->path = g_strconcat(parent->path, parent->parent ? "." : "", key, NULL);
    entry->key = entry->path + strlen(entry->path) - strlen(key);
    entry->parent = parent;
    entry->origin = origin;
    entry->named = origin;
    g_ptr_array_add(parent->children, entry);
    return entry;
}

void entry_free(Entry *entry) {
    g_ptr_array_unref(entry->children);
    g_free(entry->path);
    g_free(entry->value);
    g_free(entry->replaced.value);
    g_free(entry);
}

int entry_count(const Entry *entry) {
    return entry ? (int)entry->children->len : 0;
}

Entry *entry_child(const Entry *entry, const char *key) {
    for (int i = 0; i < entry_count(entry); i++) {
        if (same_word(entry_at(entry, i)->key, key)) {
            return entry_at(entry, i);
        }
    }
    return NULL;
}

Entry *entry_find(const Entry *entry, const char *path) {
    const char *dot = strchr(path, '.');
    if (!entry || !dot) {
        return entry_child(entry, path);
    }
    g_autofree char *first = g_strndup(path, dot - path);
    return entry_find(entry_child(entry, first), dot + 1);
}

const char *entry_text(const Entry *entry, const char *key, const char *otherwise) {
    const Entry *child = entry_child(entry, key);
    return child ? child->value : otherwise;
}

const char **entry_keys(const Entry *entry) {
    const char **keys = g_new0(const char *, entry_count(entry) + 1);
    for (int i = 0; i < entry_count(entry); i++) {
        keys[i] = entry_at(entry, i)->key;
    }
    return keys;
}

static void add_leaves(const Entry *entry, GPtrArray *leaves) {
    if (entry->value) {
        g_ptr_array_add(leaves, (void *)entry);
    }
    for (int i = 0; i < entry_count(entry); i++) {
        add_leaves(entry_at(entry, i), leaves);
    }
}

GPtrArray *entry_leaves(const Entry *entry) {
    GPtrArray *leaves = g_ptr_array_new();
    if (entry) {
        add_leaves(entry, leaves);
    }
    return leaves;
}

char *entry_provenance(const Entry *entry) {
    const Origin *origin = &entry->origin;
    const char *status = STATUS_WORDS[origin->status];
    if (origin->rule_number) {
        return g_strdup_printf("%s, rule %d %s", status, origin->rule_number, origin->patch);
    }
    return origin->patch ? g_strdup_printf("%s, %s", status, origin->patch) : g_strdup(status);
}

bool entry_error(GError **error, const Entry *entry) {
    g_prefix_error(error, "%s: ", entry->path);
    return error_at(error, entry->origin.place);
}
