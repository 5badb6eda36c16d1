#include "sim/load/rules/patch.h"

#include "sim/base/limits.h"
#include "sim/base/words.h"
#include "sim/load/rules/merge.h"
#include "sim/rules/schema.h"

static bool read_patch(const Node *node, Patch *patch, GError **error) {
    static const char *const keys[] = {"kind",   "number", "about", "ask",
                                       "status", "set",    "scale", NULL};
    int kind = PATCH_WHAT_IF;
    if (!node_has_only(node, "a patch", keys, error) ||
        !node_choice(node, "kind", PATCH_KIND_WORDS, &kind, error) ||
        !node_int(node, "number", 1, 999, &patch->number, error) ||
        !node_text(node, "about", &patch->about, error) ||
        !node_text(node, "ask", &patch->ask, error) || !merge_status(node, &patch->status, error)) {
        return false;
    }
    patch->kind = kind;
    const Node *set = node_get(node, "set"), *scale = node_get(node, "scale");
    return (scale ? node_is_map(scale, "scale", error)
                  : node_needs(node, "a patch", "set", error)) &&
           (!set || node_is_map(set, "set", error));
}

// A misspelt name would leave in force the patch that it was to replace.
static bool check_new_name(const Rules *rules, const char *name, Place place, GError **error) {
    for (guint i = 0; i < rules->patches->len; i++) {
        const Patch *other = rules_patch(rules, i);
        if (other->definition->place.file != place.file && is_slip_for(name, other->name)) {
            return refuse_near_name(error, place, "the list of patches", name, other->name);
        }
    }
    return true;
}

bool patches_define(Rules *rules, const Node *file, GError **error) {
    const Node *patches = node_get(file, "patches");
    Status status = STATUS_HOUSE;
    if (!patches || patches->blank) {
        return true;
    }
    if (!node_is_map(patches, "patches", error) || !merge_status(file, &status, error)) {
        return false;
    }
    for (int i = 0; i < node_size(patches); i++) {
        const Node *key = node_key(patches, i);
        g_autofree char *name = g_strdup(key->text);
        bool marked_new = take_new_mark(name);
        Patch patch = {.name = g_intern_string(name),
                       .about = "",
                       .status = status,
                       .definition = node_value(patches, i)};
        if (!read_patch(patch.definition, &patch, error)) {
            return false;
        }
        Patch *earlier = patch_find(rules, patch.name);
        if (earlier) {
            patch.on = earlier->on;
            patch.layer = earlier->layer;
            *earlier = patch;
        } else if (rules->patches->len == MOST_PATCHES) {
            return bad_input_at(error, key->place, "there are at most %d patches", MOST_PATCHES);
        } else if (!marked_new && !check_new_name(rules, name, key->place, error)) {
            return false;
        } else {
            g_array_append_val(rules->patches, patch);
        }
    }
    return true;
}

bool patch_apply(const Patch *patch, const Catalogue *catalogue, Entry *root, GError **error) {
    PathWalk walk = {
        catalogue, true,
        .origin = {.status = patch->status, .patch = patch->name, .rule_number = patch->number}};
    const Node *set = node_get(patch->definition, "set");
    const Node *scale = node_get(patch->definition, "scale");
    return (!scale || merge_scales(walk, root, scale, error)) &&
           (!set || merge_map(walk, root, set, NULL, error));
}

Entry *patch_entries(const Patch *patch, const Catalogue *catalogue) {
    Entry *root = entry_new_root(&RULE_SCHEMA);
    PathWalk walk = {.catalogue = catalogue, .may_name = true};
    const Node *set = node_get(patch->definition, "set");
    const Node *scale = node_get(patch->definition, "scale");
    for (int i = 0; scale && i < node_size(scale); i++) {
        Entry *entry = root;
        path_follow(&walk, node_key(scale, i)->text, &entry, NULL);
    }
    if (set) {
        merge_map(walk, root, set, NULL, NULL);
    }
    return root;
}
