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

// A box that many others are to be tested against. Battles do that more than anything, so it is
// laid out for all four sides to be compared at once.
typedef int32_t Window __attribute__((vector_size(sizeof(Box))));

static inline Window window_of(Box box) {
    return (Window){box.high.x, box.high.y, ~box.low.x, ~box.low.y};
}

static inline Box window_box(Window window) {
    return (Box){{~window[2], ~window[3]}, {window[0], window[1]}};
}

static inline bool box_meets(const Box *box, Window window) {
    typedef int64_t Halves __attribute__((vector_size(sizeof(Box))));
    Window sides;
    memcpy(&sides, box, sizeof sides);
    Halves beyond = (Halves)((sides ^ (Window){0, 0, ~0, ~0}) > window);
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
