#include "sim/load/rules/book.h"

#include "sim/base/file.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"
#include "sim/load/rules/merge.h"
#include "sim/load/rules/patch.h"
#include "sim/load/rules/rule_files.h"
#include "sim/rules/choice.h"

static bool check_keys(const Node *root, GError **error) {
    for (int i = 0; i < node_size(root); i++) {
        const Node *key = node_key(root, i);
        if (word_index(key->text, RULE_FILE_KEYS) >= 0 && word_index(key->text, BOOK_KEYS) < 0) {
            return bad_input_at(error, key->place,
                                "a book has no '%s', because it only corrects the base rules of "
                                "every rule set; take that out, or give a rule file to --rules",
                                key->text);
        }
    }
    const char *about = NULL;
    return node_text(root, "about", &about, error);
}

const YamlFile *book_read(Arena *arena, const char *name, const char *beside, GError **error) {
    g_autofree char *path = users_file(name, beside, ".yaml");
    if (!file_is_there(path)) {
        bad_input(error,
                  is_shipped_name("rules", without_shipped(name))
                      ? "'%s' is a rule set, for --rules; a book is a file of your own corrections"
                      : "there is no file '%s'",
                  path);
        return NULL;
    }
    const YamlFile *book =
        arena_own(arena, yaml_file_read_or_empty(path, error), (GDestroyNotify)yaml_file_free);
    return book && check_keys(book->root, error) ? book : NULL;
}

static bool name_reading(Rules *rules, const Change *change, GError **error) {
    Patch *patch = patch_named(rules, change->name, error);
    bool agrees = change->kind == CHANGE_WITH;
    if (!patch) {
        return error_at(error, change->place);
    }
    if (!patch_is_of_base(patch)) {
        return bad_input_at(error, change->place,
                            "'%s' is %s, not a reading of the rulebook; switch it with --%s, or in "
                            "a file for --rules",
                            patch->name, patch->number ? "a numbered rule of DBM24" : "a what-if",
                            agrees ? "with" : "without");
    }
    if (patch->settled && patch->in_book != agrees) {
        return bad_input_at(error, change->place, "'%s' is under both 'with' and 'without'",
                            patch->name);
    }
    patch->settled = true;
    patch->in_book = agrees;
    patch->on |= agrees;
    return true;
}

bool book_switch_readings(Rules *rules, GError **error) {
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    bool read = changes_read_patches(rules->book->root, changes, error);
    for (guint i = 0; read && i < changes->len; i++) {
        read = name_reading(rules, &g_array_index(changes, Change, i), error);
    }
    return read;
}

// The rulebook cannot confirm the text of DBM24, or a choice made for the simulation.
static bool confirm_path(const Catalogue *catalogue, Entry *root, const char *path,
                         GPtrArray *confirmed, GError **error) {
    Entry *entry = root;
    if (!path_follow(&(PathWalk){.catalogue = catalogue}, path, &entry, error)) {
        return false;
    }
    g_autoptr(GPtrArray) leaves = entry_leaves(entry);
    for (guint i = 0; i < leaves->len; i++) {
        Status *status = &((Entry *)leaves->pdata[i])->origin.status;
        if (*status == STATUS_SOURCED || *status == STATUS_INFERRED || *status == STATUS_RECALLED) {
            *status = STATUS_CHECKED;
        }
    }
    g_ptr_array_add(confirmed, entry);
    return leaves->len ||
           bad_input(error,
                     "the base rules have no %s to confirm; 'dbm24 rules --rules dbm' lists "
                     "their paths",
                     entry->path);
}

static bool confirm_all(const Node *paths, const Catalogue *catalogue, Entry *root,
                        GPtrArray *confirmed, GError **error) {
    for (int i = 0; i < node_count(paths); i++) {
        const Node *item = node_item(paths, i);
        if (!node_is_text(item, "a path to confirm", error)) {
            return false;
        }
        g_auto(GStrv) pieces = split_list(item->text, ",");
        for (char **path = pieces; *path; path++) {
            if (!confirm_path(catalogue, root, *path, confirmed, error)) {
                return error_at(error, item->place);
            }
        }
    }
    return true;
}

// Whether an entry that `wanted` sets or scales is checked, or is missing from a confirmed section.
static bool is_ruled_out(const Entry *wanted, const Entry *base, bool in_confirmed,
                         GPtrArray *confirmed) {
    if (!base) {
        return in_confirmed;
    }
    in_confirmed |= g_ptr_array_find(confirmed, base, NULL);
    bool ruled_out = base->value && base->origin.status == STATUS_CHECKED;
    const Entry *keys = entry_count(wanted) ? wanted : base;
    for (int i = 0; !ruled_out && i < entry_count(keys); i++) {
        const Entry *child = entry_at(keys, i);
        ruled_out = is_ruled_out(child, entry_child(base, child->key), in_confirmed, confirmed);
    }
    return ruled_out;
}

static bool repeats(const Entry *wanted, const Entry *root) {
    g_autoptr(GPtrArray) leaves = entry_leaves(wanted);
    bool any_checked = false;
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i], *base = entry_find(root, entry->path);
        if (!base || g_strcmp0(base->value, entry->value) != 0) {
            return false;
        }
        any_checked |= base->origin.status == STATUS_CHECKED;
    }
    return any_checked;
}

// A book may refine a reading that it agrees with, but not undo all of it. Nor may it set all that
// a reading does while it says that the reading is wrong.
static bool check_named(const Rules *rules, const Patch *patch, const Entry *wanted,
                        const Entry *root, GError **error) {
    g_autoptr(GPtrArray) leaves = entry_leaves(wanted);
    const Entry *against = NULL;
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i];
        against = entry_find(root, entry->path);
        if (!against || against->origin.status != STATUS_CHECKED ||
            (g_strcmp0(against->value, entry->value) == 0) == patch->in_book) {
            return true;
        }
    }
    const char *key = patch->in_book ? "with" : "without";
    return !against || (patch->in_book && !patch->on) ||
           bad_input_at(
               error, node_get(rules->book->root, key)->place,
               "'%s' is under '%s', but the book also gives %s as %s; take one of them out",
               patch->name, key, against->path, against->value);
}

static bool mark_patches(const Rules *rules, const Catalogue *catalogue, const Entry *root,
                         GPtrArray *confirmed, GError **error) {
    for (guint i = 0; i < rules->patches->len; i++) {
        Patch *patch = rules_patch(rules, i);
        g_autoptr(Entry) wanted = patch_entries(patch, catalogue);
        if (patch->settled && !check_named(rules, patch, wanted, root, error)) {
            return false;
        }
        patch->settled |= patch->kind == PATCH_READING && entry_count(wanted) &&
                          is_ruled_out(wanted, root, false, confirmed);
        patch->repeats_book =
            patch->number && !node_get(patch->definition, "scale") && repeats(wanted, root);
    }
    return true;
}

// Two readings that set one entry would leave it to their order.
static bool check_rivals(const Patch *patch, const Catalogue *catalogue, const Entry *root,
                         Place place, GError **error) {
    g_autoptr(Entry) wanted = patch_entries(patch, catalogue);
    g_autoptr(GPtrArray) leaves = entry_leaves(wanted);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i], *base = entry_find(root, entry->path);
        if (base && base->origin.patch && g_strcmp0(base->value, entry->value) != 0) {
            return bad_input_at(error, place, "'%s' and '%s' cannot both be right about %s",
                                base->origin.patch, patch->name, entry->path);
        }
    }
    return true;
}

static bool merge_readings(const Rules *rules, const Catalogue *catalogue, Entry *root,
                           GError **error) {
    for (guint i = 0; i < rules->patches->len; i++) {
        const Patch *patch = rules_patch(rules, i);
        if (patch->in_book && patch->on &&
            !(check_rivals(patch, catalogue, root, node_get(rules->book->root, "with")->place,
                           error) &&
              patch_apply(patch, catalogue, root, error))) {
            return false;
        }
    }
    g_autoptr(GPtrArray) leaves = entry_leaves(root);
    for (guint i = 0; i < leaves->len; i++) {
        Origin *origin = &((Entry *)leaves->pdata[i])->origin;
        origin->status = origin->patch ? STATUS_CHECKED : origin->status;
    }
    return true;
}

// No rulebook says how likely a reading is.
static void uncheck_likelihoods(const Entry *root) {
    g_autoptr(GPtrArray) leaves = entry_leaves(entry_child(root, "likelihoods"));
    for (guint i = 0; i < leaves->len; i++) {
        Status *status = &((Entry *)leaves->pdata[i])->origin.status;
        *status = *status == STATUS_CHECKED ? STATUS_HOUSE : *status;
    }
}

bool book_merge(const Rules *rules, const Catalogue *catalogue, Entry *root, GError **error) {
    const Node *book = rules->book->root;
    PathWalk walk = {catalogue, true, .origin = {.status = STATUS_CHECKED}, .in_book = true};
    g_autoptr(GPtrArray) confirmed = g_ptr_array_new();
    if (!merge_readings(rules, catalogue, root, error) ||
        !merge_map(walk, root, book, BOOK_KEYS, error) ||
        (catalogue && !confirm_all(node_get(book, "confirm"), catalogue, root, confirmed, error))) {
        return false;
    }
    if (catalogue) {
        uncheck_likelihoods(root);
    }
    return !catalogue || mark_patches(rules, catalogue, root, confirmed, error);
}
