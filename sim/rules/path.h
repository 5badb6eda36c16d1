// Follows a dotted path, such as factors.kn.shot_at, through the schema and the entries.
#pragma once

#include "sim/rules/catalogue.h"

typedef struct {
    // Without one, only the sections that name the troops are followed, and the rest are skipped.
    const Catalogue *catalogue;
    bool may_name; // a row or clause of a new name may be added
    Origin origin; // of whatever is added
} PathWalk;

// Sets `*entry` to the entry at `path` under it, adding what is missing, or to NULL if skipped.
bool path_follow(const PathWalk *walk, const char *path, Entry **entry, GError **error);
