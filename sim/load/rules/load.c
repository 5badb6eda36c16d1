#include "sim/load/rules/load.h"

#include "sim/base/shipped.h"
#include "sim/load/rules/book.h"
#include "sim/load/rules/compile.h"
#include "sim/load/rules/merge.h"
#include "sim/load/rules/patch.h"
#include "sim/load/rules/rule_files.h"
#include "sim/load/rules/slips.h"
#include "sim/rules/schema.h"

static bool switch_patch(Rules *rules, const Change *change, int layer, GHashTable *switched,
                         GError **error) {
    Patch *patch = patch_named(rules, change->name, error);
    if (!patch) {
        return error_at(error, change->place);
    }
    if (!g_hash_table_add(switched, patch) && patch->on != (change->kind == CHANGE_WITH)) {
        return bad_input_at(error, change->place, "'%s' is switched both on and off", change->name);
    }
    patch->layer = patch->on ? patch->layer : layer;
    patch->on = change->kind == CHANGE_WITH;
    return true;
}

static bool switch_patches(Rules *rules, const Change *changes, int count, int layer,
                           GError **error) {
    g_autoptr(GHashTable) switched = g_hash_table_new(NULL, NULL);
    for (const Change *change = changes; change < changes + count; change++) {
        if (change->kind < CHANGE_SET && !switch_patch(rules, change, layer, switched, error)) {
            return false;
        }
    }
    return true;
}

static bool switch_for_file(Rules *rules, const RuleFile *file, GError **error) {
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    return changes_read_patches(file->yaml->root, changes, error) &&
           patches_define(rules, file->yaml->root, error) &&
           (!changes->len ||
            switch_patches(rules, (Change *)changes->data, (int)changes->len, file->layer, error));
}

static bool switch_for_choice(Rules *rules, const RuleChoice *choice, GError **error) {
    return !choice ||
           (switch_for_choice(rules, choice->under, error) &&
            (!choice->change_count || switch_patches(rules, choice->changes, choice->change_count,
                                                     rules->files->layer_count, error)));
}

static bool set_values(const RuleChoice *choice, ChangeKind kind, const Catalogue *catalogue,
                       Entry *root, GError **error) {
    if (choice->under && !set_values(choice->under, kind, catalogue, root, error)) {
        return false;
    }
    for (int i = 0; i < choice->change_count; i++) {
        const Change *change = &choice->changes[i];
        Status status = kind == CHANGE_BASE ? STATUS_RECALLED : STATUS_HOUSE;
        PathWalk walk = {
            catalogue, false,
            .origin = {.status = status, .place = change->place, .status_given = true}};
        if (change->kind == kind && !merge_value(walk, root, change->name, change->value, error)) {
            return false;
        }
    }
    return true;
}

// The first layer that names a patch to switch on. Those before it are the base.
static int first_patched_layer(const RuleFiles *files) {
    for (guint i = 0; i < files->files->len; i++) {
        if (node_count(node_get(rule_file(files, i)->yaml->root, "with"))) {
            return MAX(1, rule_file(files, i)->layer);
        }
    }
    return files->layer_count;
}

static bool apply_patches(const Rules *rules, int layer, const Catalogue *catalogue, Entry *root,
                          GError **error) {
    int base_layers = first_patched_layer(rules->files);
    for (int of_base = 1; of_base >= 0; of_base--) {
        for (guint i = 0; i < rules->patches->len; i++) {
            const Patch *patch = rules_patch(rules, i);
            if (patch->on && !patch->in_book && patch_is_of_base(patch) == of_base &&
                layer == (of_base ? base_layers : MAX(base_layers, patch->layer)) &&
                !patch_apply(patch, catalogue, root, error)) {
                return false;
            }
        }
    }
    return true;
}

static Entry *merge_all(const Rules *rules, const RuleChoice *choice, const Catalogue *catalogue,
                        GError **error) {
    g_autoptr(Entry) root = entry_new_root(&RULE_SCHEMA);
    const RuleFiles *files = rules->files;
    PathWalk walk = {catalogue, true, .origin = {.status = STATUS_HOUSE}};
    guint next = 0;
    for (int layer = 0; layer <= (choice->base_only ? 0 : files->layer_count); layer++) {
        if (!apply_patches(rules, layer, catalogue, root, error)) {
            return NULL;
        }
        for (; next < files->files->len && rule_file(files, next)->layer == layer; next++) {
            if (!merge_map(walk, root, rule_file(files, next)->yaml->root, RULE_FILE_KEYS, error)) {
                return NULL;
            }
        }
        if (layer == 0 && ((rules->book && !book_merge(rules, catalogue, root, error)) ||
                           !set_values(choice, CHANGE_BASE, catalogue, root, error))) {
            return NULL;
        }
    }
    return (choice->base_only || set_values(choice, CHANGE_SET, catalogue, root, error)) &&
                   merge_check(root, error)
               ? g_steal_pointer(&root)
               : NULL;
}

// The troops must be known before a key such as "knights" can be read, so this merges twice.
static bool merge_entries(Rules *rules, const RuleChoice *choice, GError **error) {
    g_autoptr(Entry) names = merge_all(rules, choice, NULL, error);
    g_autoptr(Catalogue) catalogue = names ? catalogue_new(names, error) : NULL;
    rules->entries = catalogue ? merge_all(rules, choice, catalogue, error) : NULL;
    return rules->entries;
}

static RuleFiles *files_of(const RuleChoice *choice, const char *path, GError **error) {
    for (; choice; choice = choice->under) {
        if (choice->files && g_str_equal(rule_files_path(choice->files), path)) {
            return rule_files_share(choice->files);
        }
    }
    return rule_files_read(path, error);
}

// A later file's list replaces an earlier one's.
static bool read_omissions(Rules *rules, const Node *file, GError **error) {
    const Node *lines = node_get(file, "omissions");
    for (int i = 0; lines && !lines->blank && i < node_count(lines); i++) {
        if (!node_is_text(node_item(lines, i), "an omission", error)) {
            return false;
        }
    }
    rules->omissions = !lines ? rules->omissions : lines->blank ? NULL : lines;
    return true;
}

Rules *rules_load(const RuleChoice *choice, GError **error) {
    const RuleChoice *naming = rule_choice_naming(choice);
    const char *name = naming->name ? naming->name : SHIPPED DEFAULT_RULES;
    g_autofree char *path = shipped_or_file("rules", "rule set", name, naming->beside, error);
    if (!path) {
        error_at(error, naming->place);
        return NULL;
    }
    g_autoptr(Rules) rules = rules_new();
    rules->name = rule_choice_spelling(choice);
    rules->book = rule_choice_book(choice);
    rules->files = files_of(choice, path, error);
    rules->free_files = rule_files_free;
    if (!rules->files) {
        return NULL;
    }
    const Node *first = rule_file(rules->files, 0)->yaml->root;
    if (rules->files->files->len == 1 && !node_get(first, "types")) {
        bad_input_at(error, first->place,
                     "this file has no troops of its own; add the line 'extends: " DEFAULT_RULES
                     "', or name another rule set there. If it holds corrections from your "
                     "rulebook, give it to --book instead");
        return NULL;
    }
    for (guint i = 0; i < rules->files->files->len; i++) {
        const RuleFile *file = rule_file(rules->files, i);
        rules->about = "";
        if (!node_text(file->yaml->root, "about", &rules->about, error) ||
            !read_omissions(rules, file->yaml->root, error) ||
            !switch_for_file(rules, file, error)) {
            return NULL;
        }
    }
    return (!rules->book || book_switch_readings(rules, error)) &&
                   switch_for_choice(rules, choice, error) && merge_entries(rules, choice, error) &&
                   rules_check_names(rules, error) && rules_compile(rules, error)
               ? g_steal_pointer(&rules)
               : NULL;
}
