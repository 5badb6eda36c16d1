// How large a closed outline is.
#pragma once

#include "sim/geometry/outline.h"

typedef struct {
    double area;
    Point centroid;
    int32_t longest, narrowest; // across it, in any direction
} Dimensions;

// With no area, all of it is 0.
Dimensions outline_dimensions(const Outline *outline);

// The part of its area that is in a box.
double outline_area_in(const Outline *outline, Box box);

bool outline_crosses_itself(const Outline *outline);
