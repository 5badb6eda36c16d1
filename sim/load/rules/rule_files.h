// The files that make up a rule set, found by following `extends` and `include`.
#pragma once

#include "sim/load/yaml.h"

typedef struct {
    YamlFile *yaml;
    int layer; // 0 for the base and what it includes, 1 for the file that extends it, and so on
} RuleFile;

typedef struct RuleFiles {
    GArray *files; // in the order that they apply
    int layer_count;
    ExpandedSize bulk; // of them all, which have the limits of one file between them
} RuleFiles;

// The keys of a rule file, and of a book, that are not rules, NULL-ended.
extern const char *const RULE_FILE_KEYS[], *const BOOK_KEYS[];

// They never change once read, so that rule sets on any thread can share them.
RuleFiles *rule_files_read(const char *path, GError **error);
RuleFiles *rule_files_share(RuleFiles *files);
void rule_files_free(RuleFiles *files);

static inline const RuleFile *rule_file(const RuleFiles *files, guint index) {
    return &g_array_index(files->files, RuleFile, index);
}

// The path that they were read by.
static inline const char *rule_files_path(const RuleFiles *files) {
    return rule_file(files, files->files->len - 1)->yaml->path;
}
