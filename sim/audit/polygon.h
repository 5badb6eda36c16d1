// The checker's own geometry, in paces and doubles, so that a fault in sim/geometry cannot hide.
#pragma once

#include "sim/geometry/base.h"

typedef struct {
    double x, y;
} Spot;

typedef struct {
    int count;
    bool closed;
    Spot spots[MOST_POINTS];
} Polygon;

Spot spot_of(Point point);
Spot spot_between(Spot a, Spot b, double share);
double spots_apart(Spot a, Spot b);

Polygon polygon_of_outline(const Outline *outline);
// Front left, front right, rear right, rear left.
Polygon polygon_of_base(const Base *base);

bool polygon_holds(const Polygon *polygon, Spot spot);
// To the nearest of its sides, from inside or out.
double polygon_edge_from(const Polygon *polygon, Spot spot);
// Between their nearest points; 0 if they meet or one holds the other.
double polygons_apart(const Polygon *a, const Polygon *b);
bool polygon_encloses(const Polygon *outer, const Polygon *inner);
// How far one rectangle must move to clear another; 0 or less if it is clear.
double rectangles_overlap(const Polygon *a, const Polygon *b);

// Across it, in any direction.
double polygon_longest(const Polygon *polygon);
double polygon_narrowest(const Polygon *polygon);

Spot polygon_centroid(const Polygon *polygon);
// The share of its area that is on the same side of `middle` as `spot`, in both x and y.
double polygon_share_in_quarter(const Polygon *polygon, Spot middle, Spot spot);

// From the nearest edge of a table of that size; negative off it.
double spot_margin(Spot spot, double size);
double polygon_margin(const Polygon *polygon, double size);
