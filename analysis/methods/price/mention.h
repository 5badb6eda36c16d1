// Troops that a sentence names, those that matter most first.
#pragma once

#include "sim/base/arena.h"

enum { USUAL_MENTIONS = 6 };

typedef struct {
    double size;
    const char *words;
    int item; // for the caller
} Mention;

void mention_add(GArray *mentions, double size, const char *words);

void mentions_sort(GArray *mentions);

// "a, b and 3 more", or "none". It sorts the array.
const char *mentions_largest(Arena *arena, GArray *mentions, guint most);
