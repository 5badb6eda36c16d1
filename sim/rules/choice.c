#include "sim/rules/choice.h"

#include "sim/base/shipped.h"

#include "sim/base/words.h"

const RuleChoice *rule_choice_naming(const RuleChoice *choice) {
    while (!choice->name && choice->under) {
        choice = choice->under;
    }
    return choice;
}

const YamlFile *rule_choice_book(const RuleChoice *choice) {
    while (!choice->book && choice->under) {
        choice = choice->under;
    }
    return choice->book;
}

char *change_spelling(const Change *change) {
    if (change->kind >= CHANGE_SET) {
        return g_strdup_printf("%s=%s", change->name, change->value);
    }
    return g_strdup_printf("%s %s", change->kind == CHANGE_WITH ? "with" : "without", change->name);
}

static void spell_changes(const RuleChoice *choice, GString *spelling) {
    if (choice->under) {
        spell_changes(choice->under, spelling);
    }
    for (int i = 0; i < choice->change_count; i++) {
        g_autofree char *change = change_spelling(&choice->changes[i]);
        g_string_append_printf(spelling, ", %s", change);
    }
}

char *rule_choice_spelling(const RuleChoice *choice) {
    const char *name = rule_choice_naming(choice)->name;
    // Without its folder, so that the same run from another folder gives the same bytes.
    g_autofree char *file =
        g_filename_display_basename(name ? without_shipped(name) : DEFAULT_RULES);
    GString *spelling = g_string_new(file);
    if (rule_choice_book(choice)) {
        g_autofree char *book = g_filename_display_basename(rule_choice_book(choice)->path);
        g_string_append_printf(spelling, ", book %s", book);
    }
    spell_changes(choice, spelling);
    return g_string_free(spelling, FALSE);
}

bool changes_read_patches(const Node *map, GArray *changes, GError **error) {
    for (ChangeKind kind = CHANGE_WITH; kind <= CHANGE_WITHOUT; kind++) {
        const char *key = kind == CHANGE_WITH ? "with" : "without";
        const Node *names = node_get(map, key);
        for (int i = 0; i < node_count(names); i++) {
            const Node *name = node_item(names, i);
            if (!node_is_text(name, key, error)) {
                return false;
            }
            // "with: a, b" is a list too. A Change owns nothing, so the pieces are interned.
            g_auto(GStrv) pieces = split_list(name->text, ",");
            for (char **piece = pieces; *piece; piece++) {
                Change change = {kind, g_intern_string(*piece), NULL, name->place};
                g_array_append_val(changes, change);
            }
        }
    }
    return true;
}

bool changes_read_values(const Node *map, GArray *changes, GError **error) {
    const Node *values = node_get(map, "set");
    if (values && !node_is_map(values, "set", error)) {
        return false;
    }
    for (int i = 0; values && i < node_size(values); i++) {
        const Node *path = node_key(values, i), *value = node_value(values, i);
        if (!node_is_text(value, path->text, error)) {
            return false;
        }
        Change change = {CHANGE_SET, path->text, value->text, path->place};
        g_array_append_val(changes, change);
    }
    return true;
}
