// The files that make up a rule set, found by following `extends` and `include`.
#pragma once

#include "sim/base/yaml.h"

typedef struct {
    YamlFile *yaml;
    int layer; // 0 for the base and what it includes, 1 for the file that extends it, and so on
} RuleFile;

typedef struct RuleFiles {
    GArray *files; // in the order that they apply
    int layer_count;
} RuleFiles;

// The keys of a file that are not rules, NULL-ended.
extern const char *const RULE_FILE_KEYS[];

RuleFiles *rule_files_read(const char *path, GError **error);
void rule_files_free(RuleFiles *files);

static inline const RuleFile *rule_file(const RuleFiles *files, guint index) {
    return &g_array_index(files->files, RuleFile, index);
}
