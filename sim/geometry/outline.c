#include "sim/geometry/outline.h"

#include <glib.h>

static Box box_of(Point a, Point b) {
    return (Box){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
}

void outline_measure(Outline *outline) {
    Box box = {outline->points[0], outline->points[0]};
    for (int i = 1; i < outline->count; i++) {
        box = (Box){box_of(box.low, outline->points[i]).low,
                    box_of(box.high, outline->points[i]).high};
    }
    outline->box = box;
}

static int side_of_line(Point a, Point b, Point point) {
    int64_t cross = point_cross(point_less(b, a), point_less(point, a));
    return (cross > 0) - (cross < 0);
}

bool segments_meet(Point a, Point b, Point c, Point d) {
    return boxes_near(box_of(a, b), box_of(c, d), 0) &&
           side_of_line(a, b, c) * side_of_line(a, b, d) <= 0 &&
           side_of_line(c, d, a) * side_of_line(c, d, b) <= 0;
}

int64_t segment_distance_squared(Point a, Point b, Point point) {
    Point along = point_less(b, a), away = point_less(point, a);
    int64_t dot = point_dot(along, away), length = point_dot(along, along);
    if (dot <= 0 || dot >= length) {
        return distance_squared(point, dot <= 0 ? a : b);
    }
    double cross = (double)point_cross(along, away);
    return (int64_t)(cross * cross / (double)length);
}

// A ray to the right crosses the edge an odd number of times.
bool outline_holds(const Outline *outline, Point point) {
    if (!outline->closed || !box_near(outline->box, point, 0)) {
        return false;
    }
    bool inside = false;
    Point a = outline->points[outline->count - 1];
    for (int i = 0; i < outline->count; a = outline->points[i++]) {
        Point b = outline->points[i];
        if ((a.y > point.y) != (b.y > point.y)) {
            inside ^= (side_of_line(a, b, point) > 0) == (b.y > a.y);
        }
    }
    return inside;
}

bool outline_crosses(const Outline *outline, Point a, Point b) {
    if (!boxes_near(outline->box, box_of(a, b), 0)) {
        return false;
    }
    for (int i = 0; i < outline_edges(outline); i++) {
        if (segments_meet(outline->points[i], outline_next(outline, i), a, b)) {
            return true;
        }
    }
    return false;
}

bool outline_near_point(const Outline *outline, Point point, int32_t reach) {
    if (!box_near(outline->box, point, reach)) {
        return false;
    }
    for (int i = 0; reach && i < outline_edges(outline); i++) {
        Point a = outline->points[i], b = outline_next(outline, i);
        if (box_near(box_of(a, b), point, reach) &&
            segment_distance_squared(a, b, point) <= squared(reach)) {
            return true;
        }
    }
    return outline_holds(outline, point);
}

static bool edges_meet(const Outline *a, const Outline *b) {
    for (int i = 0; i < outline_edges(a); i++) {
        if (outline_crosses(b, a->points[i], outline_next(a, i))) {
            return true;
        }
    }
    return false;
}

static bool any_point_near(const Outline *a, const Outline *b, int32_t reach) {
    // If no edges meet and nothing is added, one point speaks for all.
    for (int i = 0; i < (reach ? a->count : 1); i++) {
        if (outline_near_point(b, a->points[i], reach)) {
            return true;
        }
    }
    return false;
}

bool outlines_near(const Outline *a, const Outline *b, int32_t reach) {
    return boxes_near(a->box, b->box, reach) &&
           (any_point_near(a, b, reach) || any_point_near(b, a, reach) || edges_meet(a, b));
}

bool outline_encloses(const Outline *outer, const Outline *inner) {
    return outline_holds(outer, inner->points[0]) && !edges_meet(inner, outer);
}
