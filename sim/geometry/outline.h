// Outlines and lines of points: what lies in them, what they touch, and how far off things are.
#pragma once

#include "sim/geometry/point.h"

#include <string.h>

enum { MOST_POINTS = 32 };

typedef struct {
    Point low, high;
} Box;

typedef struct {
    int count;
    bool closed; // or else it is a line, with no inside
    Box box;
    Point points[MOST_POINTS];
} Outline;

// Call this once the points are set.
void outline_measure(Outline *outline);

static inline bool box_near(Box box, Point point, int32_t reach) {
    return point.x >= box.low.x - reach && point.x <= box.high.x + reach &&
           point.y >= box.low.y - reach && point.y <= box.high.y + reach;
}

static inline bool boxes_near(Box a, Box b, int32_t reach) {
    return a.low.x <= b.high.x + reach && b.low.x <= a.high.x + reach &&
           a.low.y <= b.high.y + reach && b.low.y <= a.high.y + reach;
}

// The same with no reach. Battles ask this more than anything, so it makes the four tests at once.
static inline bool boxes_meet(const Box *a, Box b) {
    typedef int32_t Four __attribute__((vector_size(16)));
    typedef int64_t Two __attribute__((vector_size(16)));
    Four sides;
    memcpy(&sides, a, sizeof sides);
    Two beyond = (Two)((sides ^ (Four){0, 0, -1, -1}) > (Four){b.high.x, b.high.y, ~b.low.x, ~b.low.y});
    return !(beyond[0] | beyond[1]);
}

static inline int outline_edges(const Outline *outline) {
    return outline->count - !outline->closed;
}

static inline Point outline_next(const Outline *outline, int index) {
    return outline->points[index + 1 < outline->count ? index + 1 : 0];
}

// Touching counts.
bool segments_meet(Point a, Point b, Point c, Point d);
int64_t segment_distance_squared(Point a, Point b, Point point);

bool outline_holds(const Outline *outline, Point point);
bool outline_crosses(const Outline *outline, Point a, Point b);

// Whether the point is inside it, or within `reach` of its edge.
bool outline_near_point(const Outline *outline, Point point, int32_t reach);

// Whether two overlap, or come within `reach` of each other.
bool outlines_near(const Outline *a, const Outline *b, int32_t reach);

// Whether `inner` is wholly inside `outer`.
bool outline_encloses(const Outline *outer, const Outline *inner);
