#include "analysis/methods/price/mention.h"

#include "analysis/render/wording.h"

static int by_size(const void *a, const void *b) {
    return (((const Mention *)a)->size < ((const Mention *)b)->size) -
           (((const Mention *)a)->size > ((const Mention *)b)->size);
}

void mention_add(GArray *mentions, double size, const char *words) {
    g_array_append_vals(mentions, &(Mention){.size = size, .words = words}, 1);
}

void mentions_sort(GArray *mentions) {
    g_array_sort(mentions, by_size);
}

const char *mentions_largest(Arena *arena, GArray *mentions, guint most) {
    mentions_sort(mentions);
    GPtrArray *words = arena_list(arena);
    for (guint i = 0; i < MIN(mentions->len, most); i++) {
        g_ptr_array_add(words, (void *)g_array_index(mentions, Mention, i).words);
    }
    if (mentions->len > most) {
        g_ptr_array_add(words, arena_printf(arena, "%u more", mentions->len - most));
    }
    return words->len ? say_list(arena, words) : "none";
}
