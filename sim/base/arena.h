// Owns many small things that all end together, such as the labels and sentences of a report.
#pragma once

#include <glib.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena); // last in, first freed
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

// Returns `thing`, which may be NULL. Several threads may add to one arena at once.
void *arena_own(Arena *arena, void *thing, GDestroyNotify destroy);

char *arena_text(Arena *arena, char *text);
char *arena_printf(Arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);
GArray *arena_array(Arena *arena, size_t item_size);
GPtrArray *arena_list(Arena *arena);
GHashTable *arena_index(Arena *arena); // with strings for keys

// A list of strings as a NULL-ended array, good until the list next grows.
const char *const *list_words(GPtrArray *list);

#define ARENA_NEW(arena, type, count) ((type *)arena_own(arena, g_new0(type, count), g_free))

// Adds a text to a list, unless an equal one is there.
static inline void list_add_once(GPtrArray *list, const char *text) {
    if (!g_ptr_array_find_with_equal_func(list, text, g_str_equal, NULL)) {
        g_ptr_array_add(list, (void *)text);
    }
}
