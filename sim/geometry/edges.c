#include "sim/geometry/edges.h"

#include <stdlib.h>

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

Edge edge_lined_up(const Base *attacker, const Base *target) {
    Edge edge = edge_looking(target, attacker->facing) ^ 2;
    bool lined_up = same_facing(facing_of_edge(target->facing, edge ^ 2), attacker->facing) &&
                    points_meet(base_lined_up(attacker, target, edge).front, attacker->front);
    return lined_up ? edge : EDGE_COUNT;
}

// A rectangle to the right (x) and ahead (y) of a base's front: its centre, and the way from there
// to the middle of its right side and of its front. All three are doubled.
typedef struct {
    Point centre, right, front;
} Rectangle;

// False, with no y, if it is all to one side of a lane that is `width` wide.
static inline bool rectangle_in_lane(const Base *base, const Point corners[4], int32_t width,
                                     Rectangle *seen) {
    Point centre =
        point_less(point_add(corners[0], corners[2]), point_add(base->front, base->front));
    Point right = point_less(corners[1], corners[0]), front = point_less(corners[0], corners[3]);
    seen->centre.x = (int32_t)(point_cross(centre, base->facing) >> FACING_SHIFT);
    seen->right.x = (int32_t)(point_cross(right, base->facing) >> FACING_SHIFT);
    seen->front.x = (int32_t)(point_cross(front, base->facing) >> FACING_SHIFT);
    if (ABS(seen->centre.x) - ABS(seen->right.x) - ABS(seen->front.x) >= width) {
        return false;
    }
    seen->centre.y = (int32_t)(point_dot(centre, base->facing) >> FACING_SHIFT);
    seen->right.y = (int32_t)(point_dot(right, base->facing) >> FACING_SHIFT);
    seen->front.y = (int32_t)(point_dot(front, base->facing) >> FACING_SHIFT);
    return true;
}

// How far its farthest point in the lane is beyond its centre, which is `x` to the right. `a` and
// `b` both lead away, so the farthest corner is at their sum.
static inline int32_t beyond_centre(int32_t x, Point a, Point b, int32_t width) {
    int32_t corner = x + a.x + b.x, outside = corner - CLAMP(corner, -width, width);
    if (!outside) {
        return a.y + b.y;
    }
    // It is drawn in along the side that leads back to the lane.
    Point side = (a.x > b.x) == (outside > 0) ? a : b;
    return a.y + b.y - (side.x ? (int32_t)((int64_t)side.y * outside / side.x) : 0);
}

static inline Stretch stretch_in_lane(const Rectangle *seen, int32_t width) {
    Point a = seen->right.y < 0 ? point_less((Point){0, 0}, seen->right) : seen->right;
    Point b = seen->front.y < 0 ? point_less((Point){0, 0}, seen->front) : seen->front;
    return (Stretch){(seen->centre.y - beyond_centre(-seen->centre.x, a, b, width) + 1) >> 1,
                     (seen->centre.y + beyond_centre(seen->centre.x, a, b, width) + 1) >> 1};
}

bool base_in_line(const Base *base, const Point corners[4], Stretch *stretch) {
    int32_t width = base->width - 2 * CONTACT_TOLERANCE;
    Rectangle seen;
    if (!rectangle_in_lane(base, corners, width, &seen)) {
        return false;
    }
    *stretch = stretch_in_lane(&seen, width);
    return true;
}

bool base_overlaps(const Base *base, const Point corners[4]) {
    int32_t width = base->width - 2 * CONTACT_TOLERANCE;
    int32_t front = -CONTACT_TOLERANCE, rear = CONTACT_TOLERANCE - base->depth;
    Rectangle seen;
    if (!rectangle_in_lane(base, corners, width, &seen) ||
        ABS(seen.centre.y - front - rear) - ABS(seen.right.y) - ABS(seen.front.y) >= front - rear) {
        return false;
    }
    Stretch stretch = stretch_in_lane(&seen, width);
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
