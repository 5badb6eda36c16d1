// Which rules a user asks for: a rule set, and changes to it.
#pragma once

#include "sim/load/yaml.h"

#define DEFAULT_RULES "dbm24"

// CHANGE_BASE sets an entry where a book would, beneath every patch.
typedef enum { CHANGE_WITH, CHANGE_WITHOUT, CHANGE_SET, CHANGE_BASE } ChangeKind;

typedef struct {
    ChangeKind kind;
    const char *name;  // of a patch, or a path
    const char *value; // for CHANGE_SET and CHANGE_BASE
    Place place;
} Change;

typedef struct RuleChoice {
    const char *name;   // shipped, or a file; NULL for that of `under`, or else the default
    const char *beside; // the folder in which a file is looked for, or NULL
    Place place;
    const Change *changes;
    int change_count;
    const YamlFile *book; // from book_read, and must outlast the rules; NULL for that of `under`
    const struct RuleChoice *under; // a choice that this one alters, or NULL
    struct RuleFiles *files; // already read, or NULL; they serve every choice over this one too
    bool base_only;          // take no entries but those of the first file and the book
} RuleChoice;

// The choice, this one or one under it, whose `name` counts.
const RuleChoice *rule_choice_naming(const RuleChoice *choice);

// Its book, or that of the nearest choice under it, or NULL.
const YamlFile *rule_choice_book(const RuleChoice *choice);

// As "dbm24, book mine.yaml, with hedgehogs, factors.Kn.shot_at=2".
char *rule_choice_spelling(const RuleChoice *choice);

// As "with hedgehogs".
char *change_spelling(const Change *change);

// These add to an array of Change: a map's `with` and `without`, and its `set`.
bool changes_read_patches(const Node *map, GArray *changes, GError **error);
bool changes_read_values(const Node *map, GArray *changes, GError **error);
