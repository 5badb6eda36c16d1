#include "sim/load/rules/merge.h"

#include "sim/base/words.h"
#include "sim/rules/schema.h"

#include <math.h>
#include <string.h>

// Takes a status off the end of a value, as in "4 (inferred)".
static void take_status(char *text, Origin *origin) {
    char *bracket = strrchr(text, '(');
    if (!bracket || !g_str_has_suffix(text, ")")) {
        return;
    }
    g_autofree char *word = g_strndup(bracket + 1, strlen(bracket) - 2);
    int index = word_index(word, STATUS_WORDS);
    if (index >= 0) {
        origin->status = index;
        origin->status_given = true;
        *bracket = 0;
        g_strchomp(text);
    }
}

static char *spell_number(const Entry *entry) {
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    bool sign = entry->schema->kind == VALUE_MODIFIER && entry->number != 0;
    return g_strdup(g_ascii_formatd(buffer, sizeof buffer, sign ? "%+g" : "%g", entry->number));
}

// The value in its usual spelling, so that equal rules have equal checksums.
static char *read_value(Entry *entry, const char *text, GError **error) {
    const Schema *schema = entry->schema;
    int whole = 0;
    bool read = false, yes = false;
    switch (schema->kind) {
    case VALUE_CHOICE:
        read = read_choice(entry->path, text, schema->choices, &whole, error);
        entry->number = whole;
        return read ? g_strdup(schema->choices[whole]) : NULL;
    case VALUE_YES_NO:
        read = read_yes_no(entry->path, text, &yes, error);
        entry->number = yes;
        return read ? g_strdup(yes ? "yes" : "no") : NULL;
    case VALUE_PACES:
        read = read_paces(entry->path, text, schema->least, schema->most, &whole, error);
        entry->number = whole;
        return read ? spell_number(entry) : NULL;
    case VALUE_PERCENT:
        read = read_percent(entry->path, text, &entry->number, error);
        return read ? g_strdup_printf("%d%%", (int)entry->number) : NULL;
    case VALUE_WHOLE:
    case VALUE_MODIFIER:
    case VALUE_HALVES:
        read = read_number(entry->path, text, schema->least, schema->most,
                           schema->kind == VALUE_HALVES ? 0.5 : 1, &entry->number, error);
        return read ? spell_number(entry) : NULL;
    default:
        read = !schema->most || strlen(text) <= (size_t)schema->most ||
               bad_input(error, "%s has at most %d bytes", entry->path, schema->most);
        return read ? g_strdup(text) : NULL;
    }
}

// Whether its writer says that the value is somebody's decision, and not a claim about the
// rulebook.
static bool is_declared_choice(Origin origin) {
    return origin.patch || (origin.status_given &&
                            (origin.status == STATUS_HOUSE || origin.status == STATUS_ASSUMED ||
                             origin.status == STATUS_STATED));
}

static bool set_one(Entry *entry, const char *bare, Origin origin, GError **error) {
    if (origin.rule_number && !entry->replaced.rule_number) {
        entry->replaced =
            (Replaced){origin.rule_number, g_strdup(entry->value), entry->origin.status};
    }
    g_autofree char *was = entry->value;
    entry->value = read_value(entry, bare, error);
    entry->origin = origin;
    // A value that only repeats a numbered rule's may still be meant as the base's.
    const char *base = entry->replaced.value ? entry->replaced.value : was;
    if (!is_declared_choice(origin) &&
        (g_strcmp0(was, entry->value) != 0 || g_strcmp0(base, entry->value) != 0)) {
        entry->corrected = origin.place;
    }
    return entry->value || error_at(error, origin.place);
}

// The entry for one grade that stands in `row` where `entry` stands in its type's row, or NULL.
static Entry *for_grade(const Entry *row, const Entry *type, const Entry *entry) {
    size_t length = strlen(type->key);
    if (strncmp(row->key, type->key, length) != 0 || row->key[length] != '(') {
        return NULL;
    }
    return entry == type ? (Entry *)row : entry_find(row, entry->path + strlen(type->path) + 1);
}

// A book lies beneath every change to the rules, so a change for a whole type must also reach the
// entries that the book added for its grades. Other versions of the base rules are not changes.
static bool set_books_grades(const Entry *entry, const char *bare, Origin origin, GError **error) {
    const Entry *type = entry;
    while (type->parent && type->schema->key_kind != KEY_ANY_TROOP) {
        type = type->parent;
    }
    bool is_change = origin.status != STATUS_CHECKED && origin.status != STATUS_RECALLED;
    for (int i = 0; is_change && type->parent && i < entry_count(type->parent); i++) {
        Entry *graded = for_grade(entry_at(type->parent, i), type, entry);
        if (graded && graded->named.status == STATUS_CHECKED &&
            (graded->origin.status == STATUS_CHECKED ||
             g_strcmp0(graded->value, entry->value) == 0) &&
            !set_one(graded, bare, origin, error)) {
            return false;
        }
    }
    return true;
}

static bool set_value(Entry *entry, const char *text, Origin origin, GError **error) {
    g_autofree char *bare = g_strstrip(g_strdup(text));
    take_status(bare, &origin);
    return set_books_grades(entry, bare, origin, error) && set_one(entry, bare, origin, error);
}

static bool not_one_value(const Entry *section, Place place, GError **error) {
    const Schema *first = section->schema->children;
    const char *example = entry_count(section)           ? entry_at(section, 0)->key
                          : first->key_kind == KEY_FIXED ? first->key
                                                         : "NAME";
    return bad_input_at(error, place, "%s is not one value: it has keys of its own, as in %s.%s",
                        section->path, section->path, example);
}

static bool not_a_section(const Entry *section, const Node *value, GError **error) {
    bool meant_as_keys = value->kind == NODE_LIST || strpbrk(value->text, ":=");
    return meant_as_keys ? node_is_map(value, section->path, error)
                         : not_one_value(section, value->place, error);
}

// A list of words is the same as the words with commas between them.
static bool set_from_node(Entry *entry, const Node *node, Origin origin, GError **error) {
    origin.place = node->place;
    if (node->kind != NODE_LIST || schema_is_number(entry->schema)) {
        return node_is_text(node, entry->path, error) &&
               set_value(entry, node->text, origin, error);
    }
    g_autoptr(GString) joined = g_string_new("");
    for (int i = 0; i < node_count(node); i++) {
        if (!node_is_text(node_item(node, i), entry->path, error)) {
            return false;
        }
        g_string_append_printf(joined, "%s%s", i ? ", " : "", node_item(node, i)->text);
    }
    return set_value(entry, joined->str, origin, error);
}

bool merge_status(const Node *map, Status *status, GError **error) {
    int index = (int)*status;
    bool read = node_choice(map, "status", STATUS_WORDS, &index, error);
    *status = index;
    return read;
}

// `seen` holds the values already set, since one entry has many spellings: Kn, kn, knights.
static bool merge_keys(PathWalk walk, Entry *section, const Node *map, const char *const *skipped,
                       GHashTable *seen, GError **error) {
    if (!merge_status(map, &walk.origin.status, error)) {
        return false;
    }
    walk.origin.status_given |= node_get(map, "status") != NULL;
    for (int i = 0; i < node_size(map); i++) {
        const Node *key = node_key(map, i), *value = node_value(map, i);
        if (same_word(key->text, "status") || (skipped && word_index(key->text, skipped) >= 0)) {
            continue;
        }
        Entry *entry = section;
        walk.origin.place = key->place;
        if (!path_follow(&walk, key->text, &entry, error)) {
            return error_at(error, key->place);
        }
        if (!entry) {
            continue;
        }
        const Node *earlier = g_hash_table_lookup(seen, entry);
        if (earlier) {
            return bad_input_at(error, key->place, "duplicate key: %s was already given on line %d",
                                entry->path, earlier->place.line);
        }
        bool merged = true;
        if (entry->schema->kind != VALUE_SECTION) {
            g_hash_table_insert(seen, entry, (void *)key);
            merged = set_from_node(entry, value, walk.origin, error);
        } else if (value->kind == NODE_MAP) {
            merged = merge_keys(walk, entry, value, NULL, seen, error);
        } else if (!value->blank) {
            merged = not_a_section(entry, value, error);
        }
        if (!merged) {
            return false;
        }
    }
    return true;
}

bool merge_map(PathWalk walk, Entry *root, const Node *map, const char *const *skipped,
               GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    return merge_keys(walk, root, map, skipped, seen, error);
}

bool merge_value(PathWalk walk, Entry *root, const char *path, const char *value, GError **error) {
    Entry *entry = root;
    if (!path_follow(&walk, path, &entry, error)) {
        return error_at(error, walk.origin.place);
    }
    if (entry && entry->schema->kind == VALUE_SECTION) {
        return not_one_value(entry, walk.origin.place, error);
    }
    return !entry || set_value(entry, value, walk.origin, error);
}

// Scales the numbers under `entry`, but not those under another of the `scaled` entries.
static bool scale(Entry *entry, double by, Origin origin, GPtrArray *scaled, GError **error) {
    // A zero stays as it is, and so keeps its own status.
    if (entry->value && schema_is_number(entry->schema) && entry->number != 0) {
        double step = entry->schema->kind == VALUE_HALVES ? 0.5 : 1;
        char buffer[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_dtostr(buffer, sizeof buffer, round(entry->number * by / step) * step);
        return set_one(entry, buffer, origin, error);
    }
    for (int i = 0; i < entry_count(entry); i++) {
        if (!g_ptr_array_find(scaled, entry_at(entry, i), NULL) &&
            !scale(entry_at(entry, i), by, origin, scaled, error)) {
            return false;
        }
    }
    return true;
}

bool merge_scales(PathWalk walk, Entry *root, const Node *map, GError **error) {
    g_autoptr(GPtrArray) scaled = g_ptr_array_new();
    walk.may_name = false;
    for (int i = 0; i < node_size(map); i++) {
        const Node *key = node_key(map, i);
        Entry *entry = root;
        if (!path_follow(&walk, key->text, &entry, error)) {
            return error_at(error, key->place);
        }
        if (entry && !entry->value && !entry_count(entry)) {
            return bad_input_at(error, key->place, "%s has no number to scale", entry->path);
        }
        g_ptr_array_add(scaled, entry);
    }
    for (int i = 0; i < node_size(map); i++) {
        const Node *value = node_value(map, i);
        if (!node_is_text(value, "a scale", error)) {
            return false;
        }
        Origin origin = walk.origin;
        origin.place = value->place;
        g_autofree char *text = g_strdup(value->text);
        take_status(text, &origin);
        double by = 1;
        if (!read_number("a scale", text, 0, 100, 0, &by, error)) {
            return error_at(error, value->place);
        }
        if (scaled->pdata[i] && !scale(scaled->pdata[i], by, origin, scaled, error)) {
            return false;
        }
    }
    return true;
}

static bool lacks_key(const Entry *row, const char *key, GError **error) {
    g_autofree const char **others = entry_keys(row->parent);
    guint earlier = 0;
    g_ptr_array_find(row->parent->children, row, &earlier);
    others[earlier] = NULL; // only a row that came before it can have been meant
    const char *nearest = nearest_word(row->key, others);
    g_autofree char *hint = nearest ? g_strdup_printf("; did you mean '%s'?", nearest) : NULL;
    return bad_input_at(error, row->origin.place, "%s is new, so it needs '%s'%s", row->path, key,
                        hint ? hint : "");
}

bool merge_check(const Entry *entry, GError **error) {
    for (const Schema *schema = entry->schema->children; schema && schema->key_kind; schema++) {
        if (schema->required && !entry_child(entry, schema->key)) {
            return lacks_key(entry, schema->key, error);
        }
    }
    for (int i = 0; i < entry_count(entry); i++) {
        if (!merge_check(entry_at(entry, i), error)) {
            return false;
        }
    }
    return true;
}
