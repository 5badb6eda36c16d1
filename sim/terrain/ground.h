// The table and the terrain on it.
#pragma once

#include "sim/geometry/outline.h"
#include "sim/rules/situation.h"

// Each of these but FORM_AREA has placement rules of its own.
typedef enum { FORM_AREA, FORM_BUA, FORM_ROAD, FORM_RIVER } Form;
typedef enum { COVER_NONE, COVER_CREST, COVER_THICK } Cover;

// From the rules' `terrain` section.
typedef struct {
    const char *name; // "wood"
    Form form;
    Going going;
    Cover cover; // a crest hides what is behind it, and thick cover what is in it too
} TerrainKind;

// A piece as it lies in its box, before it is placed.
typedef struct {
    TerrainKind kind;
    const char *name;
    bool fortified;  // only a BUA
    int32_t width;   // only a road or river
    Outline outline; // about its centroid; a road's or river's centre line runs along x from 0
    int32_t longest, narrowest;
} Shape;

typedef struct {
    const Shape *shape;
    Outline outline; // the centre line of a road or river
    Point centre;    // the centroid of an area
    int placed_by;   // ATTACKER or DEFENDER
    bool free;       // a second road that does not count among its player's pieces
} Piece;

enum { ATTACKER, DEFENDER };
enum { MOST_PIECES = 32 };

// x and y run from 0 at one corner.
typedef struct {
    int32_t size; // it is square
    int piece_count;
    Piece pieces[MOST_PIECES]; // in the order placed
} Ground;

static inline bool form_is_linear(Form form) {
    return form >= FORM_ROAD;
}

static inline bool ground_holds(const Ground *ground, Point point, int32_t margin) {
    return box_near((Box){{0, 0}, {ground->size, ground->size}}, point, -margin);
}

// The worst going at a point, or anywhere under an outline. A road changes nothing.
Going ground_going(const Ground *ground, Point point);
Going ground_going_under(const Ground *ground, const Outline *outline);

// Thick cover blocks sight across its edge, and a hill between two points that are both off it.
bool ground_sight(const Ground *ground, Point from, Point to);
