// A number for each lane, kept so that four neighbouring lanes can be worked on at once.
#pragma once

#include "sim/line/line.h"

#include <stddef.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { QUAD = 4 };

typedef int Quad __attribute__((vector_size(QUAD * sizeof(int))));

// The margins let a Quad start at any lane, or one below the first.
typedef union {
    struct {
        int below, at[MOST_FILES];
    };
    int with_margins[MOST_FILES + QUAD];
} Row;

// From `first` upwards. That may be -1.
static inline Quad row_quad(const Row *row, ptrdiff_t first) {
    Quad quad;
    memcpy(&quad, &row->with_margins[first + 1], sizeof quad);
    return quad;
}

// A bit for each that is negative, as the true ones of a comparison are.
static inline unsigned quad_signs(Quad quad) {
#ifdef __SSE2__
    return _mm_movemask_ps((__m128)quad);
#else
    return (quad[0] < 0) | (quad[1] < 0) << 1 | (quad[2] < 0) << 2 | (quad[3] < 0) << 3;
#endif
}
