#include "sim/load/rules/rule_files.h"

#include "sim/base/limits.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"

#include <glib/gstdio.h>

const char *const RULE_FILE_KEYS[] = {"format",  "about",   "extends",   "include", "with",
                                      "without", "patches", "omissions", NULL};
const char *const BOOK_KEYS[] = {"format", "about", "confirm", "with", "without", NULL};

// A file being read, and the one that named it. Files are told apart by inode, whatever their
// paths.
typedef struct IncludeChain {
    GStatBuf file;
    int depth;
    const struct IncludeChain *from;
} IncludeChain;

static bool read_file(RuleFiles *files, const char *path, const Node *named_by, bool included,
                      const IncludeChain *from, GError **error);

static const IncludeChain *trail_find(const IncludeChain *chain, const GStatBuf *file) {
    while (chain && (chain->file.st_dev != file->st_dev || chain->file.st_ino != file->st_ino)) {
        chain = chain->from;
    }
    return chain;
}

// A study may have a rule set's name. A file that cannot be read counts, so that its fault is told.
static bool may_be_rule_set(const char *path) {
    g_autoptr(YamlFile) yaml = yaml_file_read(path, NULL);
    return !yaml || !(node_get(yaml->root, "show") || node_get(yaml->root, "pieces"));
}

// A shipped name means the file of that name in the folder, so that a copy of the shipped files is
// whole. It means the shipped file if there is none, or if that is how we came here.
static char *find_file(const char *name, const char *folder, const IncludeChain *chain,
                       GError **error) {
    g_auto(GStrv) names = shipped_names("rules");
    int index = word_index(name, (const char *const *)names);
    if (index < 0) {
        return shipped_or_file("rules", "rule set", name, folder, error);
    }
    g_autofree char *own = g_strdup_printf("%s/%s.yaml", folder, names[index]);
    g_autofree char *shipped = g_strdup_printf("configs/rules/%s.yaml", names[index]);
    GStatBuf file;
    bool has_own = g_stat(own, &file) == 0 && !trail_find(chain, &file) && may_be_rule_set(own);
    return has_own ? g_steal_pointer(&own) : shipped_path(shipped);
}

static bool follow(RuleFiles *files, const YamlFile *yaml, const Node *name, bool included,
                   const IncludeChain *chain, GError **error) {
    if (!node_is_text(name, included ? "include" : "extends", error)) {
        return false;
    }
    g_autofree char *folder = g_path_get_dirname(yaml->path);
    g_autofree char *path = find_file(name->text, folder, chain, error);
    return path ? read_file(files, path, name, included, chain, error)
                : error_at(error, name->place);
}

static bool follow_all(RuleFiles *files, const YamlFile *yaml, bool included,
                       const IncludeChain *chain, GError **error) {
    const Node *base = node_get(yaml->root, "extends");
    if (base && included) {
        return bad_input_at(error, base->place, "an included file cannot extend another");
    }
    if (base && !follow(files, yaml, base, false, chain, error)) {
        return false;
    }
    const Node *parts = node_get(yaml->root, "include");
    for (int i = 0; i < node_count(parts); i++) {
        if (!follow(files, yaml, node_item(parts, i), true, chain, error)) {
            return false;
        }
    }
    return true;
}

static bool count_in(RuleFiles *files, const YamlFile *yaml, GError **error) {
    if (bulk_add(&files->bulk, yaml->root->bulk, (Place){0}, error)) {
        return true;
    }
    g_prefix_error(error, "with this file the rules have ");
    return error_at(error, yaml->root->place);
}

static bool read_file(RuleFiles *files, const char *path, const Node *named_by, bool included,
                      const IncludeChain *from, GError **error) {
    IncludeChain chain = {.depth = from ? from->depth + 1 : 0, .from = from};
    const IncludeChain *again =
        g_stat(path, &chain.file) == 0 ? trail_find(from, &chain.file) : NULL;
    if (again) {
        return bad_input_at(error, named_by->place, "the rule file '%s' %s itself%s", path,
                            included ? "includes" : "extends",
                            again == from ? "" : ", by way of this one");
    }
    if (named_by && files->files->len + chain.depth >= MOST_RULE_FILES) {
        return bad_input_at(error, named_by->place, "more than %d rule files", MOST_RULE_FILES);
    }
    g_autoptr(YamlFile) yaml = yaml_file_read(path, error);
    if (!yaml || !count_in(files, yaml, error) ||
        !follow_all(files, yaml, included, &chain, error)) {
        return false;
    }
    RuleFile file = {g_steal_pointer(&yaml), files->layer_count};
    g_array_append_val(files->files, file);
    files->layer_count += !included;
    return true;
}

RuleFiles *rule_files_read(const char *path, GError **error) {
    RuleFiles *files = g_atomic_rc_box_new0(RuleFiles);
    files->files = g_array_new(FALSE, FALSE, sizeof(RuleFile));
    if (!read_file(files, path, NULL, false, NULL, error)) {
        g_clear_pointer(&files, rule_files_free);
    }
    return files;
}

RuleFiles *rule_files_share(RuleFiles *files) {
    return g_atomic_rc_box_acquire(files);
}

static void clear(void *pointer) {
    RuleFiles *files = pointer;
    for (guint i = 0; i < files->files->len; i++) {
        yaml_file_free(rule_file(files, i)->yaml);
    }
    g_array_unref(files->files);
}

void rule_files_free(RuleFiles *files) {
    g_atomic_rc_box_release_full(files, clear);
}
