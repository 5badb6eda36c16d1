// The troops that "everything against everything" means.
#pragma once

#include "sim/base/arena.h"
#include "sim/rules/rules.h"

// The names of the troops in a list such as "Kn, Bw(S)" or "all except naval". The list "types"
// is each type's usual grade. Troops that only stand for others under these rules are left out.
GPtrArray *roster_read(Arena *arena, const Rules *rules, const char *list, bool shooters_only,
                       GError **error);

// Every troop that fights on land and has a cost, or only each such type's usual grade.
GPtrArray *roster_of_land(Arena *arena, const Rules *rules, bool types);

static inline bool roster_has(GPtrArray *names, const char *name) {
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}
