// The edges of bases: facing along them, lining up on them, and what lies straight ahead of them.
#pragma once

#include "sim/geometry/base.h"

#include <glib.h>

static inline bool same_facing(Facing a, Facing b) {
    return a.x == b.x && a.y == b.y;
}

// To within the rounding of its two parts.
static inline bool facing_is_full_length(Facing facing) {
    return ABS(length_of(point_dot(facing, facing)) - FACING_ONE) <= 2;
}

// The way that an edge looks. Quarter turns are exact.
static inline Facing facing_of_edge(Facing facing, Edge edge) {
    Facing turned = edge & 1 ? (Facing){facing.y, -facing.x} : facing;
    return edge & 2 ? (Facing){-turned.x, -turned.y} : turned;
}

// The cosine between two facings, in hundredths.
static inline int facings_agree(Facing a, Facing b) {
    return (int)(point_dot(a, b) * 100 / squared(FACING_ONE));
}

static inline bool points_meet(Point a, Point b) {
    return ABS(a.x - b.x) <= CONTACT_TOLERANCE && ABS(a.y - b.y) <= CONTACT_TOLERANCE;
}

static inline Base base_advanced(Base base, int32_t distance) {
    base.front = point_from(base.front, base.facing, 0, distance);
    return base;
}

static inline Box box_grown(Box box, int32_t by) {
    return (Box){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

static inline Box box_with(Box box, Point point) {
    return (Box){{MIN(box.low.x, point.x), MIN(box.low.y, point.y)},
                 {MAX(box.high.x, point.x), MAX(box.high.y, point.y)}};
}

static inline Box boxes_joined(Box a, Box b) {
    return (Box){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)},
                 {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

static inline Box corners_box(const Point corners[4]) {
    return box_with(box_with(box_with((Box){corners[0], corners[0]}, corners[1]), corners[2]),
                    corners[3]);
}

// A box that holds the base, to within a rounding.
static inline Box base_box(const Base *base) {
    Point centre = base_centre(base);
    int64_t x = ABS(base->facing.x), y = ABS(base->facing.y);
    Point half = {(int32_t)((y * base->width + x * base->depth) >> (FACING_SHIFT + 1)) + 2,
                  (int32_t)((x * base->width + y * base->depth) >> (FACING_SHIFT + 1)) + 2};
    return (Box){point_less(centre, half), point_add(centre, half)};
}

// The ground that the base's front edge crosses in going so far.
static inline Base base_lane(const Base *base, int32_t distance) {
    Base lane = base_advanced(*base, distance);
    lane.depth = distance;
    return lane;
}

// The same rectangle, with that edge as its front.
static inline Base base_by_edge(const Base *base, Edge edge) {
    int32_t right = edge == EDGE_RIGHT ? base->width / 2 : edge == EDGE_LEFT ? -base->width / 2 : 0;
    int32_t back = edge & 1 ? base->depth / 2 : edge == EDGE_REAR ? base->depth : 0;
    return (Base){point_from(base->front, base->facing, right, -back),
                  facing_of_edge(base->facing, edge), edge & 1 ? base->depth : base->width,
                  edge & 1 ? base->width : base->depth};
}

// The edge that looks most nearly that way.
Edge edge_looking(const Base *base, Facing way);

// The edge that a point is most nearly opposite.
Edge edge_nearest(const Base *base, Point point);

// Where `attacker` stands with its front on that edge: corner to corner, and on a flank at the
// front corner.
static inline Base base_lined_up(const Base *attacker, const Base *target, Edge edge) {
    Base seat = *target;
    seat.depth = edge & 1 ? attacker->width : target->depth;
    return (Base){base_by_edge(&seat, edge).front, facing_of_edge(target->facing, edge ^ 2),
                  attacker->width, attacker->depth};
}

// The edge on which it is so lined up, or EDGE_COUNT.
Edge edge_lined_up(const Base *attacker, const Base *target);

// How far ahead of a front edge something begins and ends; negative is behind.
typedef struct {
    int32_t near, far;
} Stretch;

// The part of a rectangle that is in line with the base, ahead or behind. False if there is none,
// and merely brushing its side is none.
bool base_in_line(const Base *base, const Point corners[4], Stretch *stretch);

// By more than CONTACT_TOLERANCE.
bool base_overlaps(const Base *base, const Point corners[4]);

// Whether a line meets the base when that has grown by `margin` all round.
bool base_crossed(const Base *base, int32_t margin, Point from, Point to);

// Of the front corner that goes farther.
static inline int32_t base_move_length(const Base *from, const Base *to) {
    Point along = point_less(to->front, from->front);
    Point swing = point_from((Point){0, 0}, point_less(to->facing, from->facing), to->width / 2, 0);
    return length_of(
        MAX(distance_squared(along, swing), distance_squared(along, (Point){-swing.x, -swing.y})));
}
