// The ground as small squares, each with what lies at its centre, so that a battle can ask cheaply.
#pragma once

#include "sim/terrain/ground.h"

enum { SQUARE_SHIFT = 10, SQUARE = 1 << SQUARE_SHIFT }; // 16 paces

enum {
    SQUARE_ROUGH = 1 << 0,
    SQUARE_DIFFICULT = 1 << 1,
    SQUARE_ROAD = 1 << 2,
    SQUARE_RIVER = 1 << 3,
    SQUARE_HILL = 1 << 4,
    SQUARE_THICK = 1 << 5,
    SQUARE_FORTIFIED = 1 << 6,
};

typedef struct {
    uint32_t side; // in squares
    uint8_t squares[];
} Surface;

// For a table of that size. Free it with g_free.
Surface *surface_new(int32_t size);

// `goings` says what each going plays as.
void surface_draw(Surface *surface, const Ground *ground, const Going *goings);

// There is nothing off the table.
static inline unsigned surface_at(const Surface *surface, Point point) {
    uint32_t x = (uint32_t)point.x >> SQUARE_SHIFT, y = (uint32_t)point.y >> SQUARE_SHIFT;
    return x < surface->side && y < surface->side ? surface->squares[y * surface->side + x] : 0;
}

// The worst going among squares that have been or-ed together.
static inline Going squares_going(unsigned squares) {
    return squares & SQUARE_DIFFICULT ? GOING_DIFFICULT : (Going)(squares & SQUARE_ROUGH);
}

// Whether one who stands there is uphill of an enemy, or holds a river bank against him.
bool is_uphill(const Surface *surface, const Ground *ground, Point at, Point enemy);
