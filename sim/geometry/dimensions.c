#include "sim/geometry/dimensions.h"

#include <glib.h>

// The narrowest way across is at right angles to the line through some two of its points.
static void measure_across(const Outline *outline, Dimensions *size) {
    size->narrowest = INT32_MAX;
    for (int i = 0; i < outline->count; i++) {
        for (int j = 0; j < i; j++) {
            Point along = point_less(outline->points[j], outline->points[i]);
            int32_t length = length_of(point_dot(along, along));
            int64_t least = 0, most = 0;
            for (int k = 0; k < outline->count; k++) {
                int64_t cross =
                    point_cross(along, point_less(outline->points[k], outline->points[i]));
                least = MIN(least, cross);
                most = MAX(most, cross);
            }
            size->longest = MAX(size->longest, length);
            size->narrowest =
                length ? MIN(size->narrowest, (int32_t)((most - least) / length)) : size->narrowest;
        }
    }
}

Dimensions outline_dimensions(const Outline *outline) {
    double twice = 0, x = 0, y = 0;
    for (int i = 0; i < outline->count; i++) {
        Point a = outline->points[i], b = outline_next(outline, i);
        double cross = (double)point_cross(a, b);
        twice += cross;
        x += cross * (a.x + b.x);
        y += cross * (a.y + b.y);
    }
    if (twice == 0) {
        return (Dimensions){0};
    }
    Dimensions size = {
        .area = fabs(twice) / 2,
        .centroid = {(int32_t)lround(x / twice / 3), (int32_t)lround(y / twice / 3)}};
    measure_across(outline, &size);
    return size;
}

// The integral of a straight line from (0, a) to (1, b), where it is above nothing.
static double above_zero(double a, double b) {
    if ((a > 0) == (b > 0)) {
        return a > 0 ? (a + b) / 2 : 0;
    }
    return fmax(a, b) * fmax(a, b) / fabs(a - b) / 2;
}

// Each edge adds or takes away the strip of the box that is under it.
double outline_area_in(const Outline *outline, Box box) {
    double area = 0;
    for (int i = 0; i < outline->count; i++) {
        Point a = outline->points[i], b = outline_next(outline, i);
        double from = CLAMP(a.x, box.low.x, box.high.x), to = CLAMP(b.x, box.low.x, box.high.x);
        if (from != to) {
            double slope = (double)(b.y - a.y) / (b.x - a.x);
            double start = a.y + slope * (from - a.x), end = a.y + slope * (to - a.x);
            area += (to - from) * (above_zero(start - box.low.y, end - box.low.y) -
                                   above_zero(start - box.high.y, end - box.high.y));
        }
    }
    return fabs(area);
}

bool outline_crosses_itself(const Outline *outline) {
    int edges = outline_edges(outline);
    for (int i = 0; i < edges; i++) {
        for (int j = i + 2; j < edges - (outline->closed && i == 0); j++) {
            if (segments_meet(outline->points[i], outline_next(outline, i), outline->points[j],
                              outline_next(outline, j))) {
                return true;
            }
        }
    }
    return false;
}
