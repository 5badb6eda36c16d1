// A YAML file as a tree whose nodes know their line and column.
#pragma once

#include "sim/base/error.h"

typedef enum { NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

// How much there is once aliases are written out.
typedef struct {
    size_t nodes, bytes;
} ExpandedSize;

// Adds to the total, and blames `place` if that passes a limit.
bool bulk_add(ExpandedSize *total, ExpandedSize more, Place place, GError **error);

typedef struct Node {
    NodeKind kind;
    Place place;
    char *text;        // of NODE_TEXT, trimmed
    bool blank;        // nothing at all was written, not even ""
    GPtrArray *items;  // a list's items, or a map's values
    GPtrArray *keys;   // a map's keys, all NODE_TEXT and distinct
    ExpandedSize bulk; // of it and all under it
} Node;

typedef struct YamlFile {
    char *path;
    const Node *root; // always a map
    GPtrArray *nodes;
} YamlFile;

// Also checks the file's `format`, which is 1 where it is left out.
YamlFile *yaml_file_read(const char *path, GError **error);
// The same, but a file with nothing in it is an empty map.
YamlFile *yaml_file_read_or_empty(const char *path, GError **error);
void yaml_file_free(YamlFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YamlFile, yaml_file_free)

// The value of `key` in a map, or NULL.
const Node *node_get(const Node *map, const char *key);

// A list's items, counting anything else as a list of one, and NULL as an empty list.
int node_count(const Node *node);
const Node *node_item(const Node *node, int index);

// A map's entries.
static inline int node_size(const Node *map) {
    return (int)map->keys->len;
}
static inline const Node *node_key(const Node *map, int index) {
    return map->keys->pdata[index];
}
static inline const Node *node_value(const Node *map, int index) {
    return map->items->pdata[index];
}

// These check a node's shape. `what` names it in the error.
bool node_is_text(const Node *node, const char *what, GError **error);
bool node_is_map(const Node *node, const char *what, GError **error);
// A map whose keys are all among the NULL-ended `keys`.
bool node_has_only(const Node *node, const char *what, const char *const *keys, GError **error);

// These read an optional key of a map, and leave the result alone if it is not there.
bool node_text(const Node *map, const char *key, const char **text, GError **error);
bool node_choice(const Node *map, const char *key, const char *const *words, int *index,
                 GError **error);
bool node_int(const Node *map, const char *key, int least, int most, int *value, GError **error);
bool node_number(const Node *map, const char *key, double least, double most, double *value,
                 GError **error);
bool node_big_count(const Node *map, const char *key, guint64 least, guint64 most, guint64 *value,
                    GError **error);
bool node_yes_no(const Node *map, const char *key, bool *value, GError **error);

// An error unless the map has `key`.
bool node_needs(const Node *map, const char *what, const char *key, GError **error);
