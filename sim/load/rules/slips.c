#include "sim/load/rules/slips.h"

#include "sim/base/limits.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"
#include "sim/load/rules/load.h"
#include "sim/load/rules/path.h"
#include "sim/load/rules/rule_files.h"
#include "sim/rules/schema.h"

#include <string.h>

enum { MOST_SLIPS = 20 };

typedef struct {
    const Rules *rules;
    const char *shipped; // the folder of the files that are not the user's
    GPtrArray *notes;
} Search;

static bool is_users(const Search *search, Place place) {
    return place.line && !g_str_has_prefix(place.file, search->shipped);
}

// Under a grade, as in outcomes.Kn(X), a clause replaces the type's of the same name.
static const Entry *section_of_type(const Search *search, const Entry *section) {
    const char *grade = strchr(section->path, '(');
    if (!grade || strlen(grade) < strlen("(X)")) {
        return NULL;
    }
    g_autofree char *path = g_strdup_printf("%.*s%s", (int)(grade - section->path), section->path,
                                            grade + strlen("(X)"));
    return entry_find(search->rules->entries, path);
}

// Codes such as Kn and Cn are all alike, and a misspelt one lacks what a new type needs.
static bool is_users_name(const Search *search, const Entry *entry) {
    return entry->schema->key_kind == KEY_ANY_NAME && !entry->parent->schema->names_troops &&
           !entry->marked_new && is_users(search, entry->named.place) &&
           !entry_child(section_of_type(search, entry->parent), entry->key);
}

// Names that are written side by side, in one file or one patch, are not slips for one another.
static const Entry *meant_in(const Entry *section, const Entry *entry) {
    for (int i = 0; i < entry_count(section) && entry_at(section, i) != entry; i++) {
        const Entry *other = entry_at(section, i);
        bool apart = other->named.place.file != entry->named.place.file ||
                     other->named.patch != entry->named.patch;
        if (apart && is_slip_for(entry->key, other->key)) {
            return other;
        }
    }
    return NULL;
}

static bool check_names(const Search *search, const Entry *section, GError **error) {
    for (int i = 0; i < entry_count(section); i++) {
        const Entry *entry = entry_at(section, i), *meant = NULL;
        if (is_users_name(search, entry)) {
            meant = meant_in(section, entry);
            meant = meant ? meant : meant_in(section_of_type(search, section), entry);
        }
        if (meant) {
            return refuse_near_name(error, entry->named.place, section->path, entry->key,
                                    meant->key);
        }
        if (!check_names(search, entry, error)) {
            return false;
        }
    }
    return true;
}

bool rules_check_names(const Rules *rules, GError **error) {
    g_autofree char *shipped = shipped_path("configs/rules/");
    return check_names(&(Search){rules, shipped, NULL}, rules->entries, error);
}

static void note_idle_clauses(const Search *search) {
    g_autoptr(GPtrArray) leaves = entry_leaves(search->rules->entries);
    for (guint i = 0; i < leaves->len && search->notes->len < MOST_SLIPS; i++) {
        const Entry *entry = leaves->pdata[i];
        Place at = entry->named.place;
        if (entry->schema->kind == VALUE_CONDITION && same_word(entry->value, "never") &&
            entry->origin.place.file == at.file && entry->origin.place.line == at.line &&
            is_users_name(search, entry)) {
            g_ptr_array_add(search->notes,
                            g_strdup_printf("%s:%d:%d: %s is new, so 'never' switches nothing off; "
                                            "'dbm24 rules' lists the names",
                                            at.file, at.line, at.column, entry->path));
        }
    }
}

// Each try is a whole load, so together they get the work of one rule set of the largest size.
static void check_patches(const Search *search, const RuleChoice *choice) {
    const Rules *rules = search->rules;
    size_t tries = MOST_YAML_NODES / rules->files->bulk.nodes;
    for (guint i = 0; i < rules->patches->len && tries && search->notes->len < MOST_SLIPS; i++) {
        const Patch *patch = rules_patch(rules, i);
        if (patch->on || !is_users(search, patch->definition->place)) {
            continue;
        }
        tries--;
        Change with = {.kind = CHANGE_WITH, .name = patch->name};
        RuleChoice tried = {
            .changes = &with, .change_count = 1, .under = choice, .files = rules->files};
        g_autoptr(GError) why = NULL;
        g_autoptr(Rules) patched = rules_load(&tried, &why);
        if (!patched) {
            g_ptr_array_add(search->notes,
                            g_strdup_printf("the patch '%s' is off, and would be refused: %s",
                                            patch->name, why->message));
        }
    }
}

static void note_idle_rules(const Search *search) {
    const Rules *rules = search->rules;
    for (guint i = 0; i < rules->patches->len && search->notes->len < MOST_SLIPS; i++) {
        const Patch *patch = rules_patch(rules, i);
        if (patch->on && patch->repeats_book) {
            g_ptr_array_add(search->notes,
                            g_strdup_printf("by your book, rule %d (%s) changes nothing, since the "
                                            "base rules already say the same",
                                            patch->number, patch->about));
        }
    }
}

GPtrArray *rules_slips(const RuleChoice *choice, const Rules *rules) {
    g_autofree char *shipped = shipped_path("configs/rules/");
    Search search = {rules, shipped, g_ptr_array_new_with_free_func(g_free)};
    note_idle_clauses(&search);
    note_idle_rules(&search);
    check_patches(&search, choice);
    return search.notes;
}
