#include "sim/audit/polygon.h"

Spot spot_of(Point point) {
    return (Spot){to_paces(point.x), to_paces(point.y)};
}

Spot spot_between(Spot a, Spot b, double share) {
    return (Spot){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

double spots_apart(Spot a, Spot b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

Polygon polygon_of_outline(const Outline *outline) {
    Polygon polygon = {.count = outline->count, .closed = outline->closed};
    for (int i = 0; i < outline->count; i++) {
        polygon.spots[i] = spot_of(outline->points[i]);
    }
    return polygon;
}

Polygon polygon_of_base(const Base *base) {
    double angle = atan2(base->facing.y, base->facing.x);
    double half = to_paces(base->width) / 2, depth = to_paces(base->depth);
    Spot front = spot_of(base->front);
    Spot right = {half * sin(angle), -half * cos(angle)};
    Spot rear = {front.x - depth * cos(angle), front.y - depth * sin(angle)};
    return (Polygon){4,
                     true,
                     {{front.x - right.x, front.y - right.y},
                      {front.x + right.x, front.y + right.y},
                      {rear.x + right.x, rear.y + right.y},
                      {rear.x - right.x, rear.y - right.y}}};
}

static int sides(const Polygon *polygon) {
    return polygon->closed ? polygon->count : polygon->count - 1;
}

static Spot after(const Polygon *polygon, int index) {
    return polygon->spots[(index + 1) % polygon->count];
}

// Twice the signed area of a triangle.
static double turn(Spot a, Spot b, Spot c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

bool polygon_holds(const Polygon *polygon, Spot spot) {
    int winding = 0;
    for (int i = 0; polygon->closed && i < polygon->count; i++) {
        Spot a = polygon->spots[i], b = after(polygon, i);
        winding += a.y <= spot.y && b.y > spot.y && turn(a, b, spot) > 0;
        winding -= a.y > spot.y && b.y <= spot.y && turn(a, b, spot) < 0;
    }
    return winding != 0;
}

static bool sides_cross(const Polygon *a, const Polygon *b) {
    for (int i = 0; i < sides(a); i++) {
        Spot p = a->spots[i], q = after(a, i);
        for (int j = 0; j < sides(b); j++) {
            Spot r = b->spots[j], s = after(b, j);
            if (turn(p, q, r) * turn(p, q, s) < 0 && turn(r, s, p) * turn(r, s, q) < 0) {
                return true;
            }
        }
    }
    return false;
}

double polygon_edge_from(const Polygon *polygon, Spot spot) {
    double least = INFINITY;
    for (int i = 0; i < sides(polygon); i++) {
        Spot a = polygon->spots[i], b = after(polygon, i);
        double square = (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
        double along = (spot.x - a.x) * (b.x - a.x) + (spot.y - a.y) * (b.y - a.y);
        Spot foot = along <= 0 ? a : along >= square ? b : spot_between(a, b, along / square);
        least = fmin(least, spots_apart(spot, foot));
    }
    return least;
}

static double corners_to_sides(const Polygon *corners, const Polygon *polygon) {
    double least = INFINITY;
    for (int i = 0; i < corners->count; i++) {
        least = fmin(least, polygon_edge_from(polygon, corners->spots[i]));
    }
    return least;
}

double polygons_apart(const Polygon *a, const Polygon *b) {
    if (polygon_holds(a, b->spots[0]) || polygon_holds(b, a->spots[0]) || sides_cross(a, b)) {
        return 0;
    }
    return fmin(corners_to_sides(a, b), corners_to_sides(b, a));
}

bool polygon_encloses(const Polygon *outer, const Polygon *inner) {
    for (int i = 0; i < inner->count; i++) {
        if (!polygon_holds(outer, inner->spots[i])) {
            return false;
        }
    }
    return !sides_cross(outer, inner);
}

// The least (x) and most (y) that its corners are to the left of the line through two spots.
static Spot shadow(const Polygon *polygon, Spot a, Spot b) {
    Spot range = {INFINITY, -INFINITY};
    double length = spots_apart(a, b);
    for (int i = 0; i < polygon->count; i++) {
        double left = turn(a, b, polygon->spots[i]) / length;
        range = (Spot){fmin(range.x, left), fmax(range.y, left)};
    }
    return range;
}

double rectangles_overlap(const Polygon *a, const Polygon *b) {
    double least = INFINITY;
    for (int i = 0; i < 4; i++) {
        const Spot *side = &(i < 2 ? a : b)->spots[i % 2];
        Spot first = shadow(a, side[0], side[1]), second = shadow(b, side[0], side[1]);
        least = fmin(least, fmin(first.y - second.x, second.y - first.x));
    }
    return least;
}

double polygon_longest(const Polygon *polygon) {
    double most = 0;
    for (int i = 0; i < polygon->count; i++) {
        for (int j = 0; j < i; j++) {
            most = fmax(most, spots_apart(polygon->spots[i], polygon->spots[j]));
        }
    }
    return most;
}

// The narrowest strip that holds it lies along two of its corners.
double polygon_narrowest(const Polygon *polygon) {
    double least = INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        for (int j = 0; j < i; j++) {
            if (spots_apart(polygon->spots[i], polygon->spots[j]) > 0) {
                Spot range = shadow(polygon, polygon->spots[i], polygon->spots[j]);
                least = fmin(least, range.y - range.x);
            }
        }
    }
    return least;
}

Spot polygon_centroid(const Polygon *polygon) {
    Spot first = polygon->spots[0], sum = {0, 0};
    double total = 0;
    for (int i = 1; i + 1 < polygon->count; i++) {
        Spot a = polygon->spots[i], b = polygon->spots[i + 1];
        double weight = turn(first, a, b);
        sum.x += weight * (first.x + a.x + b.x) / 3;
        sum.y += weight * (first.y + a.y + b.y) / 3;
        total += weight;
    }
    return (Spot){sum.x / total, sum.y / total};
}

// The signed area between one side and the x axis, counting only where x and y are positive.
static double area_under(Spot a, Spot b) {
    for (int axis = 0; axis < 2; axis++) {
        double from = axis ? a.y : a.x, to = axis ? b.y : b.x;
        if (from <= 0 && to <= 0) {
            return 0;
        }
        if (from < 0 || to < 0) {
            *(from < 0 ? &a : &b) = spot_between(a, b, from / (from - to));
        }
    }
    return (b.x - a.x) * (a.y + b.y) / 2;
}

double polygon_share_in_quarter(const Polygon *polygon, Spot middle, Spot spot) {
    Spot sign = {spot.x < middle.x ? -1 : 1, spot.y < middle.y ? -1 : 1};
    double inside = 0, whole = 0;
    for (int i = 0; i < polygon->count; i++) {
        Spot a = polygon->spots[i], b = after(polygon, i);
        a = (Spot){(a.x - middle.x) * sign.x, (a.y - middle.y) * sign.y};
        b = (Spot){(b.x - middle.x) * sign.x, (b.y - middle.y) * sign.y};
        inside += area_under(a, b);
        whole += (b.x - a.x) * (a.y + b.y) / 2;
    }
    return inside / whole;
}

double spot_margin(Spot spot, double size) {
    return fmin(fmin(spot.x, size - spot.x), fmin(spot.y, size - spot.y));
}

double polygon_margin(const Polygon *polygon, double size) {
    double least = INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        least = fmin(least, spot_margin(polygon->spots[i], size));
    }
    return least;
}
