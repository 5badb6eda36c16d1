// Finds the files that ship with the program: rule sets, studies, armies and templates.
#pragma once

#include "sim/base/arena.h"

#include "sim/base/error.h"

// The full path of a shipped file, such as "plots/templates/dots.gp".
char *shipped_path(const char *relative);

// The sorted names of the files in configs/FOLDER.
GStrv shipped_names(const char *folder);

bool is_shipped_name(const char *folder, const char *name);

// Before a shipped name, this means the shipped file whatever files the user has.
#define SHIPPED "shipped:"

// A name as readers are shown it.
static inline const char *without_shipped(const char *name) {
    return name + (g_str_has_prefix(name, SHIPPED) ? sizeof SHIPPED - 1 : 0);
}

// The path of a user's file in the folder `beside` (NULL for the working folder). It has `ending`
// added if it is there only with that.
char *users_file(const char *name, const char *beside, const char *ending);

// The path of `name`: a shipped name from configs/FOLDER, or else a file, looked for from the
// folder `beside` (NULL for the working folder). `what` names the kind of file in the error.
// A name that could be either is refused.
char *shipped_or_file(const char *folder, const char *what, const char *name, const char *beside,
                      GError **error);

// Whether the path is that of a file in configs/FOLDER.
bool is_shipped(const char *folder, const char *path);

// The same as shipped_names, for an arena to own.
static inline GStrv arena_shipped(Arena *arena, const char *folder) {
    return arena_own(arena, shipped_names(folder), (GDestroyNotify)g_strfreev);
}
