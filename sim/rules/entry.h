// The rules in force as a tree of entries, each with its status and where it came from.
#pragma once

#include "sim/base/error.h"

// STATUS_HOUSE is whatever a user wrote without giving a status.
typedef enum {
    STATUS_STATED,
    STATUS_SOURCED,
    STATUS_INFERRED,
    STATUS_CHECKED,
    STATUS_RECALLED,
    STATUS_ASSUMED,
    STATUS_HOUSE,
    STATUS_COUNT
} Status;

extern const char *const STATUS_WORDS[];

// Neither kind was seen in any source.
static inline bool status_is_unseen(Status status) {
    return status == STATUS_RECALLED || status == STATUS_INFERRED;
}

typedef struct {
    Status status;
    const char *patch; // the patch that last set the entry, or NULL
    int rule_number;   // that patch's number in DBM24, or 0
    Place place;
    bool status_given; // by the file, rather than by default
} Origin;

// What a numbered rule found in an entry that it set.
typedef struct {
    int rule_number; // the first to set it, or 0 if none has
    char *value;     // NULL if the rule added the entry
    Status status;
} Replaced;

typedef struct Entry {
    char *path;      // "factors.Kn.shot_at"
    const char *key; // its last part
    const struct Entry *parent;
    const struct Schema *schema;
    GPtrArray *children;
    char *value;   // NULL for a section
    double number; // the value, if it is a number; its index, if it is a choice
    Origin origin;
    Origin named;    // where it first appeared
    Place corrected; // where it last got a new value that is not a patch's or a declared choice
    Replaced replaced;
    bool marked_new;
} Entry;

Entry *entry_new_root(const struct Schema *schema);
Entry *entry_add(Entry *parent, const char *key, const struct Schema *schema, Origin origin);
void entry_free(Entry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, entry_free)

// These take NULL as an empty section, so that look-ups can be chained.
Entry *entry_child(const Entry *entry, const char *key);
Entry *entry_find(const Entry *entry, const char *path);
int entry_count(const Entry *entry);
const char *entry_text(const Entry *entry, const char *key, const char *otherwise);

static inline Entry *entry_at(const Entry *entry, int index) {
    return entry->children->pdata[index];
}

// The keys of a section, NULL-ended. Free the list, but not the keys.
const char **entry_keys(const Entry *entry);

// Every entry at or under this one that has a value, in the order written.
GPtrArray *entry_leaves(const Entry *entry);

// As "recalled" or "stated, rule 9".
char *entry_provenance(const Entry *entry);

// Puts the entry's place and path in front of an error already set.
bool entry_error(GError **error, const Entry *entry);
