// Follows a dotted path, such as factors.kn.shot_at, through the schema and the entries.
#pragma once

#include "sim/rules/catalogue.h"

typedef struct {
    // Without one, only the sections that name the troops are followed, and the rest are skipped.
    const Catalogue *catalogue;
    bool may_name; // a row or clause of a new name may be added
    Origin origin; // of whatever is added
    bool in_book;
} PathWalk;

// Takes the mark off a name such as "uphil (new)", and says whether it had one.
bool take_new_mark(char *name);

// Refuses a new name that is a letter or two from an existing one, and says how to mark it.
bool refuse_near_name(GError **error, Place place, const char *what, const char *name,
                      const char *existing);

// Sets `*entry` to the entry at `path` under it, adding what is missing, or to NULL if skipped.
bool path_follow(const PathWalk *walk, const char *path, Entry **entry, GError **error);
