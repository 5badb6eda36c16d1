#include "sim/base/file.h"
#include "sim/base/limits.h"
#include "sim/base/words.h"
#include "sim/load/yaml.h"
#include "sim/load/yaml_fault.h"

#include <string.h>
#include <yaml.h>

enum { NEWEST_FORMAT = 1 };

typedef struct {
    YamlFile *file;
    yaml_parser_t parser;
    yaml_event_t event;
    const GString *bytes;
    GHashTable *anchors;
    GPtrArray *none;   // stands for the items or keys of every node that has none
    ExpandedSize bulk; // of all that has been read
    bool opens_line;   // the next node is a key outside any brackets
    bool in_list;      // the next node is an item of a list
    GError **error;
} Reader;

static Place event_place(const Reader *reader) {
    return yaml_place(reader->file->path, reader->event.start_mark);
}

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) ||
           yaml_fault(&reader->parser, reader->file->path, reader->bytes, reader->error);
}

static void node_free(void *pointer) {
    Node *node = pointer;
    g_free(node->text);
    g_ptr_array_unref(node->items);
    g_ptr_array_unref(node->keys);
    g_free(node);
}

static Node *node_new(Reader *reader, NodeKind kind) {
    Node *node = g_new0(Node, 1);
    node->kind = kind;
    node->place = event_place(reader);
    node->items = kind == NODE_TEXT ? g_ptr_array_ref(reader->none) : g_ptr_array_new();
    node->keys = kind == NODE_MAP ? g_ptr_array_new() : g_ptr_array_ref(reader->none);
    node->bulk.nodes = 1;
    g_ptr_array_add(reader->file->nodes, node);
    return node;
}

static bool count(Reader *reader, const Node *node) {
    return bulk_add(&reader->bulk, node->bulk, event_place(reader), reader->error);
}

static bool add_key(Reader *reader, Node *map, Node *key, GHashTable *seen) {
    if (key->kind != NODE_TEXT) {
        return bad_input_at(reader->error, key->place, "a key must be plain text");
    }
    if (node_size(map) == MOST_YAML_KEYS) {
        return bad_input_at(reader->error, key->place, "there are at most %d keys side by side",
                            MOST_YAML_KEYS);
    }
    char *folded = g_strdelimit(g_ascii_strdown(key->text, -1), " -", '_');
    const Node *earlier = g_hash_table_lookup(seen, folded);
    g_hash_table_insert(seen, folded, key);
    if (earlier) {
        return bad_input_at(reader->error, key->place, "duplicate key '%s', first given on line %d",
                            key->text, earlier->place.line);
    }
    g_ptr_array_add(map->keys, key);
    return true;
}

static Node *read_text(Reader *reader) {
    const yaml_event_t *event = &reader->event;
    if (event->data.scalar.length > MOST_TEXT_BYTES) {
        bad_input_at(reader->error, event_place(reader), "a key or value has at most %d bytes",
                     MOST_TEXT_BYTES);
        return NULL;
    }
    if (!yaml_check_text(event, reader->opens_line, event_place(reader), reader->error)) {
        return NULL;
    }
    Node *node = node_new(reader, NODE_TEXT);
    GString *text = g_string_new((const char *)event->data.scalar.value);
    g_string_replace(text, "\u00A0", " ", 0);
    node->text = g_strdup(g_strstrip(text->str));
    g_string_free(text, TRUE);
    node->blank = !*node->text && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    node->bulk.bytes = strlen(node->text);
    return count(reader, node) ? node : NULL;
}

static Node *read_node(Reader *reader, int depth);

static bool read_children(Reader *reader, Node *parent, int depth) {
    if (depth > MOST_YAML_DEPTH) {
        return bad_input_at(reader->error, parent->place, "nested more than %d deep",
                            MOST_YAML_DEPTH);
    }
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool bracketed = parent->kind == NODE_MAP
                         ? reader->event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                         : reader->event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    bool is_point = reader->in_list; // only points are lists within a list
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT ||
            reader->event.type == YAML_MAPPING_END_EVENT) {
            return true;
        }
        bool is_key = parent->kind == NODE_MAP && parent->keys->len == parent->items->len;
        reader->opens_line = is_key && !bracketed;
        reader->in_list = parent->kind == NODE_LIST;
        Node *child = read_node(reader, depth + 1);
        if (!child) {
            return false;
        }
        parent->bulk.nodes += child->bulk.nodes;
        parent->bulk.bytes += child->bulk.bytes;
        if (!is_key) {
            g_ptr_array_add(parent->items, child);
            if (bracketed && !yaml_check_comma(parent, is_point, reader->error)) {
                return false;
            }
        } else if (!add_key(reader, parent, child, seen)) {
            return false;
        }
    }
    return false;
}

static Node *read_node(Reader *reader, int depth) {
    const yaml_event_t *event = &reader->event;
    if (event->type == YAML_ALIAS_EVENT) {
        Node *node = g_hash_table_lookup(reader->anchors, event->data.alias.anchor);
        if (!node) {
            bad_input_at(reader->error, event_place(reader),
                         "the alias *%s has no anchor before it", event->data.alias.anchor);
        }
        return node && count(reader, node) ? node : NULL;
    }
    // Scalars, lists and maps all keep their anchor first in the event's union.
    g_autofree char *anchor = g_strdup((const char *)event->data.scalar.anchor);
    Node *node = NULL;
    if (event->type == YAML_SCALAR_EVENT) {
        node = read_text(reader);
    } else {
        node = node_new(reader, event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST);
        if (!count(reader, node) || !read_children(reader, node, depth)) {
            return NULL;
        }
    }
    if (anchor) {
        g_hash_table_insert(reader->anchors, g_steal_pointer(&anchor), node);
    }
    return node;
}

// A closing "---" opens a second, empty document, which is harmless.
static bool read_documents(Reader *reader, bool may_be_empty) {
    while (advance(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT) {
            if (!reader->file->root && may_be_empty) {
                reader->file->root = node_new(reader, NODE_MAP);
            }
            return reader->file->root ||
                   bad_input_at(reader->error, (Place){reader->file->path, 1, 1},
                                "the file is empty");
        }
        if (reader->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        const Node *root = advance(reader) ? read_node(reader, 0) : NULL;
        if (!root) {
            return false;
        }
        if (!root->blank && reader->file->root) {
            return bad_input_at(reader->error, root->place,
                                "a second document starts here; remove the '---' before it");
        }
        reader->file->root = root->blank ? reader->file->root : root;
    }
    return false;
}

static bool check_format(const Node *root, GError **error) {
    int format = NEWEST_FORMAT;
    if (!node_is_map(root, "the file", error) ||
        !node_int(root, "format", 1, 1000, &format, error)) {
        return false;
    }
    return format <= NEWEST_FORMAT ||
           bad_input_at(error, node_get(root, "format")->place,
                        "format %d needs a newer dbm24; this one reads up to format %d", format,
                        NEWEST_FORMAT);
}

static YamlFile *read_file(const char *path, bool may_be_empty, GError **error) {
    g_autoptr(GString) bytes = file_read(path, MOST_FILE_MEGABYTES, error);
    if (!bytes || !yaml_check_spaces(path, bytes, error)) {
        return NULL;
    }
    YamlFile *file = g_new0(YamlFile, 1);
    file->path = g_strdup(path);
    file->nodes = g_ptr_array_new_with_free_func(node_free);
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    Reader reader = {
        .file = file, .bytes = bytes, .anchors = anchors, .none = none, .error = error};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)bytes->str, bytes->len);
    bool read = read_documents(&reader, may_be_empty) && check_format(file->root, error);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    if (!read) {
        g_clear_pointer(&file, yaml_file_free);
    }
    return file;
}

YamlFile *yaml_file_read(const char *path, GError **error) {
    return read_file(path, false, error);
}

YamlFile *yaml_file_read_or_empty(const char *path, GError **error) {
    return read_file(path, true, error);
}

void yaml_file_free(YamlFile *file) {
    g_ptr_array_unref(file->nodes);
    g_free(file->path);
    g_free(file);
}
