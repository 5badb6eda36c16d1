// Points and facings in fixed point, so that every machine lays out the same table.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

// Lengths are in 64ths of a pace, and a facing is a vector FACING_ONE long.
enum { PACE = 64, FACING_SHIFT = 20, FACING_ONE = 1 << FACING_SHIFT };

typedef struct {
    int32_t x, y;
} Point;

typedef Point Facing;

static inline double to_paces(double length) {
    return length / PACE;
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_less(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

// For a hash.
static inline uint64_t point_bits(Point point) {
    return (uint64_t)(uint32_t)point.x << 32 | (uint32_t)point.y;
}

static inline int64_t point_dot(Point a, Point b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

// Positive if `b` is to the left of `a`.
static inline int64_t point_cross(Point a, Point b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline int64_t squared(int64_t length) {
    return length * length;
}

static inline int64_t distance_squared(Point a, Point b) {
    return point_dot(point_less(a, b), point_less(a, b));
}

// IEEE 754 fixes a square root to the last bit.
static inline int32_t length_of(int64_t square) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative
    return (int32_t)(sqrt((double)square) + 0.5);
}

static inline int32_t length_between(Point a, Point b) {
    return length_of(distance_squared(a, b));
}

// The direction must not be nothing.
static inline Facing facing_along(Point direction) {
    double scale = FACING_ONE / sqrt((double)point_dot(direction, direction));
    return (Facing){(int32_t)(direction.x * scale + copysign(0.5, direction.x)),
                    (int32_t)(direction.y * scale + copysign(0.5, direction.y))};
}

// A length times a part of a facing, as the nearest length.
static inline int32_t length_from_product(int64_t product) {
    return (int32_t)((product + FACING_ONE / 2) >> FACING_SHIFT);
}

// Where one stands who starts at `origin` with that facing, and goes so far to the right and ahead.
static inline Point point_from(Point origin, Facing facing, int32_t right, int32_t ahead) {
    int64_t x = (int64_t)facing.y * right + (int64_t)facing.x * ahead;
    int64_t y = (int64_t)facing.y * ahead - (int64_t)facing.x * right;
    return (Point){origin.x + length_from_product(x), origin.y + length_from_product(y)};
}

// The reverse: how far to the right (x) and ahead (y) a point is.
static inline Point point_seen(Point origin, Facing facing, Point point) {
    Point away = point_less(point, origin);
    return (Point){length_from_product(point_cross(away, facing)),
                   length_from_product(point_dot(away, facing))};
}
