#include "sim/geometry/base.h"

#include <glib.h>

void base_outline(const Base *base, Outline *outline) {
    outline->count = 4;
    outline->closed = true;
    base_corners(base, outline->points);
    outline_measure(outline);
}

// Lowers `nearest` to the square of the distance from `a` to the nearest corner of `b`. True if one
// of a's edges has all of `b` beyond it.
static bool look_from(const Base *a, const Base *b, int64_t *nearest) {
    Point corners[4];
    base_corners(b, corners);
    unsigned beyond = 15;
    for (int i = 0; i < 4; i++) {
        Point seen = point_seen(a->front, a->facing, corners[i]);
        int32_t out[] = {seen.x - a->width / 2, -seen.x - a->width / 2, seen.y, -seen.y - a->depth};
        beyond &= (out[0] >= 0) | (out[1] >= 0) << 1 | (out[2] >= 0) << 2 | (out[3] >= 0) << 3;
        int64_t square =
            squared(MAX(0, MAX(out[0], out[1]))) + squared(MAX(0, MAX(out[2], out[3])));
        *nearest = MIN(*nearest, square);
    }
    return beyond;
}

int32_t bases_distance(const Base *a, const Base *b) {
    int64_t nearest = INT64_MAX;
    bool apart = look_from(a, b, &nearest);
    apart |= look_from(b, a, &nearest);
    return apart ? length_of(nearest) : 0;
}

// The distance from `a` to the middle of `b` settles it, unless that is only a little too far.
bool bases_within(const Base *a, const Base *b, int32_t reach) {
    Point seen = point_seen(a->front, a->facing, base_centre(b));
    int64_t apart = squared(MAX(0, ABS(seen.x) - a->width / 2)) +
                    squared(MAX(0, MAX(seen.y, -seen.y - a->depth)));
    int32_t inner = MIN(b->width, b->depth) / 2, outer = MAX(b->width, b->depth) / 2 + inner / 2;
    return apart <= squared((int64_t)reach + outer + PACE) &&
           (apart < squared(MAX(reach + inner - PACE, 0)) || bases_distance(a, b) <= reach);
}
