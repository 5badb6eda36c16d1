#include "sim/base/arena.h"

#include <stdatomic.h>

typedef struct Owned {
    void *thing;
    GDestroyNotify destroy;
    struct Owned *earlier;
} Owned;

struct Arena {
    _Atomic(Owned *) latest;
};

Arena *arena_new(void) {
    return g_new0(Arena, 1);
}

void arena_free(Arena *arena) {
    for (Owned *next = arena->latest; next;) {
        g_autofree Owned *owned = next;
        next = owned->earlier;
        owned->destroy(owned->thing);
    }
    g_free(arena);
}

void *arena_own(Arena *arena, void *thing, GDestroyNotify destroy) {
    if (thing) {
        Owned *owned = g_new(Owned, 1);
        *owned = (Owned){thing, destroy, atomic_exchange(&arena->latest, owned)};
    }
    return thing;
}

char *arena_text(Arena *arena, char *text) {
    return arena_own(arena, text, g_free);
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return arena_text(arena, text);
}

GArray *arena_array(Arena *arena, size_t item_size) {
    return arena_own(arena, g_array_new(FALSE, TRUE, (guint)item_size),
                     (GDestroyNotify)g_array_unref);
}

GPtrArray *arena_list(Arena *arena) {
    return arena_own(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GHashTable *arena_index(Arena *arena) {
    return arena_own(arena, g_hash_table_new(g_str_hash, g_str_equal),
                     (GDestroyNotify)g_hash_table_unref);
}

const char *const *list_words(GPtrArray *list) {
    g_ptr_array_add(list, NULL);
    g_ptr_array_set_size(list, (int)list->len - 1);
    return (const char *const *)list->pdata;
}
