// An element's base, or a block of them: a rectangle at any facing.
#pragma once

#include "sim/geometry/outline.h"

// Corners are rounded, so bases that are this near are in contact.
enum { CONTACT_TOLERANCE = PACE / 8 };

typedef struct {
    Point front; // the middle of its front edge
    Facing facing;
    int32_t width, depth;
} Base;

// Clockwise, so that each begins at the corner of the same number.
typedef enum { EDGE_FRONT, EDGE_RIGHT, EDGE_REAR, EDGE_LEFT, EDGE_COUNT } Edge;

// Front left, front right, rear right, rear left.
static inline void base_corners(const Base *base, Point corners[4]) {
    Point right = point_from((Point){0, 0}, base->facing, base->width / 2, 0);
    Point rear = point_from(base->front, base->facing, 0, -base->depth);
    corners[0] = point_less(base->front, right);
    corners[1] = point_add(base->front, right);
    corners[2] = point_add(rear, right);
    corners[3] = point_less(rear, right);
}

static inline Point base_centre(const Base *base) {
    return point_from(base->front, base->facing, 0, -base->depth / 2);
}

void base_outline(const Base *base, Outline *outline);

// Between their nearest points; 0 if they overlap.
int32_t bases_distance(const Base *a, const Base *b);

// Whether that is at most `reach`, which for most pairs is much quicker to tell.
bool bases_within(const Base *a, const Base *b, int32_t reach);

static inline bool bases_touch(const Base *a, const Base *b) {
    return bases_within(a, b, CONTACT_TOLERANCE);
}
