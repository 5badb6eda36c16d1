#include "sim/geometry/edges.h"

#include <stdlib.h>

Base base_by_edge(const Base *base, Edge edge) {
    int32_t right = edge == EDGE_RIGHT ? base->width / 2 : edge == EDGE_LEFT ? -base->width / 2 : 0;
    int32_t back = edge & 1 ? base->depth / 2 : edge == EDGE_REAR ? base->depth : 0;
    return (Base){point_from(base->front, base->facing, right, -back),
                  facing_of_edge(base->facing, edge), edge & 1 ? base->depth : base->width,
                  edge & 1 ? base->width : base->depth};
}

static Edge edge_of_quarter(int64_t right, int64_t ahead) {
    if (llabs(ahead) >= llabs(right)) {
        return ahead >= 0 ? EDGE_FRONT : EDGE_REAR;
    }
    return right > 0 ? EDGE_RIGHT : EDGE_LEFT;
}

Edge edge_looking(const Base *base, Facing way) {
    return edge_of_quarter(point_cross(way, base->facing), point_dot(way, base->facing));
}

Edge edge_nearest(const Base *base, Point point) {
    Point seen = point_seen(base->front, base->facing, point);
    int32_t aside = ABS(seen.x) - base->width / 2, behind = -seen.y - base->depth;
    if (aside > seen.y && aside > behind) {
        return seen.x > 0 ? EDGE_RIGHT : EDGE_LEFT;
    }
    return seen.y >= behind ? EDGE_FRONT : EDGE_REAR;
}

Base base_lined_up(const Base *attacker, const Base *target, Edge edge) {
    Base seat = *target;
    seat.depth = edge & 1 ? attacker->width : target->depth;
    return (Base){base_by_edge(&seat, edge).front, facing_of_edge(target->facing, edge ^ 2),
                  attacker->width, attacker->depth};
}

Edge edge_lined_up(const Base *attacker, const Base *target) {
    Edge edge = edge_looking(target, attacker->facing) ^ 2;
    bool lined_up = same_facing(facing_of_edge(target->facing, edge ^ 2), attacker->facing) &&
                    points_meet(base_lined_up(attacker, target, edge).front, attacker->front);
    return lined_up ? edge : EDGE_COUNT;
}

static int32_t least_of(const int32_t four[4]) {
    return MIN(MIN(four[0], four[1]), MIN(four[2], four[3]));
}

static int32_t most_of(const int32_t four[4]) {
    return MAX(MAX(four[0], four[1]), MAX(four[2], four[3]));
}

// The corners to the right (x) and ahead (y) of the base's front. False, with no y, if they are all
// to one side of its lane. It shifts where point_seen divides, and so rounds down.
static inline bool corners_in_lane(const Base *base, const Point corners[4], int32_t half,
                                   int32_t x[4], int32_t y[4]) {
    int64_t right = point_cross(base->front, base->facing);
    for (int i = 0; i < 4; i++) {
        x[i] = (int32_t)((point_cross(corners[i], base->facing) - right) >> FACING_SHIFT);
    }
    if (least_of(x) >= half || most_of(x) <= -half) {
        return false;
    }
    int64_t ahead = point_dot(base->front, base->facing);
    for (int i = 0; i < 4; i++) {
        y[i] = (int32_t)((point_dot(corners[i], base->facing) - ahead) >> FACING_SHIFT);
    }
    return true;
}

static inline Stretch stretch_in_lane(int32_t half, const int32_t x[4], const int32_t y[4]) {
    int32_t near = INT32_MAX, far = INT32_MIN;
    for (int i = 0; i < 4; i++) {
        // A corner outside the lane is drawn in along each of its sides that reaches the lane.
        int32_t side = CLAMP(x[i], -half, half);
        if (side == x[i]) {
            near = MIN(near, y[i]);
            far = MAX(far, y[i]);
            continue;
        }
        for (int turn = 1; turn < 4; turn += 2) {
            int j = (i + turn) & 3;
            if (side > 0 ? x[j] < side : x[j] > side) {
                int32_t at =
                    y[i] + (int32_t)((int64_t)(y[j] - y[i]) * (side - x[i]) / (x[j] - x[i]));
                near = MIN(near, at);
                far = MAX(far, at);
            }
        }
    }
    return (Stretch){near, far};
}

bool base_in_line(const Base *base, const Point corners[4], Stretch *stretch) {
    int32_t half = base->width / 2 - CONTACT_TOLERANCE, x[4], y[4];
    if (!corners_in_lane(base, corners, half, x, y)) {
        return false;
    }
    *stretch = stretch_in_lane(half, x, y);
    return true;
}

bool base_overlaps(const Base *base, const Point corners[4]) {
    int32_t half = base->width / 2 - CONTACT_TOLERANCE, x[4], y[4];
    int32_t front = -CONTACT_TOLERANCE, rear = CONTACT_TOLERANCE - base->depth;
    if (!corners_in_lane(base, corners, half, x, y) || least_of(y) >= front || most_of(y) <= rear) {
        return false;
    }
    Stretch stretch = stretch_in_lane(half, x, y);
    return stretch.near < front && stretch.far > rear;
}

// Three lines could part them: the base's two axes, and the line's own.
bool base_crossed(const Base *base, int32_t margin, Point from, Point to) {
    Point half = {base->width / 2 + margin, base->depth / 2 + margin}, shift = {0, base->depth / 2};
    Point a = point_add(point_seen(base->front, base->facing, from), shift);
    Point b = point_add(point_seen(base->front, base->facing, to), shift);
    if (MIN(a.x, b.x) >= half.x || MAX(a.x, b.x) <= -half.x || MIN(a.y, b.y) >= half.y ||
        MAX(a.y, b.y) <= -half.y) {
        return false;
    }
    return llabs(point_cross(a, b)) <=
           (int64_t)half.x * ABS(b.y - a.y) + (int64_t)half.y * ABS(b.x - a.x);
}

int32_t base_move_length(const Base *from, const Base *to) {
    Point along = point_less(to->front, from->front);
    Point swing = point_from((Point){0, 0}, point_less(to->facing, from->facing), to->width / 2, 0);
    return length_of(
        MAX(distance_squared(along, swing), distance_squared(along, (Point){-swing.x, -swing.y})));
}
