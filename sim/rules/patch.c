#include "sim/rules/patch.h"

#include "sim/base/words.h"
#include "sim/load/yaml.h"

#include <string.h>

Patch *patch_find(const Rules *rules, const char *name) {
    for (guint i = 0; i < rules->patches->len; i++) {
        if (same_word(rules_patch(rules, i)->name, name)) {
            return rules_patch(rules, i);
        }
    }
    return NULL;
}

Patch *patch_named(const Rules *rules, const char *name, GError **error) {
    Patch *patch = patch_find(rules, name);
    if (patch) {
        return patch;
    }
    g_autofree const char **names = g_new0(const char *, rules->patches->len + 1);
    for (guint i = 0; i < rules->patches->len; i++) {
        names[i] = rules_patch(rules, i)->name;
    }
    unknown_word(error, "patch", name, names);
    return NULL;
}

bool patch_is_of_battles(const Patch *patch) {
    const Node *maps[] = {node_get(patch->definition, "set"), node_get(patch->definition, "scale")};
    int paths = 0, of_battles = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        for (int j = 0; maps[i] && j < node_size(maps[i]); j++, paths++) {
            const char *path = node_key(maps[i], j)->text;
            g_autofree char *section = g_strndup(path, strcspn(path, "."));
            of_battles += same_word(section, "battle");
        }
    }
    return paths && of_battles == paths;
}
