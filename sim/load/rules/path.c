#include "sim/load/rules/path.h"

#include "sim/base/limits.h"
#include "sim/base/words.h"
#include "sim/load/rules/rule_files.h"
#include "sim/load/rules/troop_name.h"
#include "sim/rules/schema.h"

#include <string.h>

bool take_new_mark(char *name) {
    char *bracket = strrchr(name, '(');
    bool marked = bracket && same_word(bracket, "(new)");
    if (marked) {
        *bracket = 0;
        g_strchomp(name);
    }
    return marked;
}

bool refuse_near_name(GError **error, Place place, const char *what, const char *name,
                      const char *existing) {
    return bad_input_at(error, place,
                        "%s has no '%s'; did you mean '%s'? To add it beside that one, write "
                        "'%s (new)'",
                        what, name, existing, name);
}

static char *troop_key(const Catalogue *catalogue, const Entry *table, const char *key,
                       GError **error) {
    TroopName name;
    if (!troop_name_read(catalogue, key, &name, error)) {
        return NULL;
    }
    if (name.drill != NO_DRILL) {
        bad_input(error, "%s goes by type and grade, without Reg or Irr", table->path);
        return NULL;
    }
    if (name.grade == NO_GRADE) {
        return g_strdup(catalogue->types[name.type].code);
    }
    int troop = 0;
    return catalogue_troop(catalogue, name.type, name.grade, &troop, error)
               ? g_strdup(catalogue->troops[troop].name)
               : NULL;
}

static char *name_key(const PathWalk *walk, const Entry *table, const char *key, GError **error) {
    if (!*key) {
        bad_input(error, "a name is missing after '%s'", table->path);
        return NULL;
    }
    if (walk->may_name || entry_child(table, key)) {
        return g_strdup(key);
    }
    g_autofree const char **keys = entry_keys(table);
    g_autofree char *what = g_strdup_printf("name under %s:", table->path);
    unknown_word(error, what, key, keys);
    return NULL;
}

// The key in its usual spelling.
static char *spell_key(const PathWalk *walk, const Entry *parent, const Schema *schema,
                       const char *key, GError **error) {
    int grade = 0;
    // The sections that are read without a catalogue have no troops or grades for keys.
    g_assert(walk->catalogue ||
             (schema->key_kind != KEY_ANY_TROOP && schema->key_kind != KEY_ANY_GRADE));
    switch (schema->key_kind) {
    case KEY_ANY_TROOP:
        return troop_key(walk->catalogue, parent, key, error);
    case KEY_ANY_GRADE:
        return catalogue_grade(walk->catalogue, key, &grade, error)
                   ? g_strdup(walk->catalogue->grades[grade].letter)
                   : NULL;
    case KEY_ANY_NAME:
        return name_key(walk, parent, key, error);
    default:
        return g_strdup(schema->key);
    }
}

static bool unknown_key(const PathWalk *walk, const Entry *parent, const char *key,
                        GError **error) {
    if (!parent->schema->children) {
        return bad_input(error, "%s is one value, with no '%s' under it", parent->path, key);
    }
    TroopName name;
    if (!parent->parent && troop_name_read(walk->catalogue, key, &name, NULL)) {
        return bad_input(error, "'%s' belongs under a section, as in factors.%s%s", key, key,
                         walk->may_name ? "; is its indent missing?" : "");
    }
    bool heads_a_file = !parent->parent && walk->may_name;
    const char *const *file_keys = walk->in_book ? BOOK_KEYS : RULE_FILE_KEYS;
    if (heads_a_file && !walk->in_book && same_word(key, "confirm")) {
        return bad_input(error, "'confirm' belongs in a book, which is a file for --book");
    }
    if (heads_a_file && word_index(key, file_keys) >= 0) {
        return bad_input(error, "'%s' stands by itself, outside any path or patch", key);
    }
    if (heads_a_file && same_word(key, "set")) {
        return bad_input(error, "'set' belongs in a patch; here, write the paths without it");
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const Schema *schema = parent->schema->children; schema->key_kind; schema++) {
        g_strv_builder_add(builder, schema->key);
    }
    if (heads_a_file) {
        g_strv_builder_addv(builder, (const char **)file_keys);
    }
    g_auto(GStrv) keys = g_strv_builder_end(builder);
    g_autofree char *what =
        parent->parent ? g_strdup_printf("key under %s:", parent->path) : g_strdup("key");
    return unknown_word(error, what, key, (const char *const *)keys);
}

static bool step(const PathWalk *walk, char *key, Entry **entry, GError **error) {
    Entry *parent = *entry;
    const Schema *schema = parent->schema->children;
    while (schema && schema->key_kind == KEY_FIXED && !same_word(schema->key, key)) {
        schema++;
    }
    if (!walk->catalogue && !parent->parent && !(schema && schema->names_troops)) {
        *entry = NULL;
        return true;
    }
    if (!schema || schema->key_kind == KEY_END) {
        return unknown_key(walk, parent, key, error);
    }
    bool marked_new = schema->key_kind == KEY_ANY_NAME && take_new_mark(key);
    g_autofree char *spelling = spell_key(walk, parent, schema, key, error);
    if (!spelling) {
        return false;
    }
    *entry = entry_child(parent, spelling);
    if (!*entry && entry_count(parent) == MOST_RULE_ROWS) {
        return bad_input(error, "%s has at most %d names under it", parent->path, MOST_RULE_ROWS);
    }
    *entry = *entry ? *entry : entry_add(parent, spelling, schema, walk->origin);
    (*entry)->marked_new |= marked_new;
    return true;
}

bool path_follow(const PathWalk *walk, const char *path, Entry **entry, GError **error) {
    if (!*path) {
        return bad_input(error, "a path is missing");
    }
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key && *entry; key++) {
        if (!step(walk, g_strstrip(*key), entry, error)) {
            return false;
        }
    }
    return true;
}
