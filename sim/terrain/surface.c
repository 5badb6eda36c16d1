#include "sim/terrain/surface.h"

#include <string.h>

Surface *surface_new(int32_t size) {
    uint32_t side = (uint32_t)size / SQUARE + 1;
    Surface *surface = g_malloc0(sizeof *surface + (size_t)side * side);
    surface->side = side;
    return surface;
}

// The first square whose centre is at or past `at`.
static int square_from(const Surface *surface, int64_t at) {
    return (int)CLAMP((at + SQUARE / 2 - 1) / SQUARE, 0, (int64_t)surface->side);
}

static void draw_area(Surface *surface, const Outline *outline, uint8_t mark) {
    int end = square_from(surface, outline->box.high.y);
    for (int row = square_from(surface, outline->box.low.y); row < end; row++) {
        int32_t y = row * SQUARE + SQUARE / 2;
        int crossings[MOST_POINTS], count = 0;
        Point a = outline->points[outline->count - 1];
        for (int i = 0; i < outline->count; a = outline->points[i++]) {
            Point b = outline->points[i];
            if ((a.y > y) != (b.y > y)) {
                int x = square_from(surface, a.x + (int64_t)(y - a.y) * (b.x - a.x) / (b.y - a.y));
                int at = count++;
                for (; at && crossings[at - 1] > x; at--) {
                    crossings[at] = crossings[at - 1];
                }
                crossings[at] = x;
            }
        }
        uint8_t *squares = surface->squares + (size_t)row * surface->side;
        for (int i = 1; i < count; i += 2) {
            for (int x = crossings[i - 1], last = crossings[i]; x < last; x++) {
                squares[x] |= mark;
            }
        }
    }
}

// Each stretch is a strip, a little longer than itself so that the bends are filled.
static void draw_line(Surface *surface, const Outline *line, int32_t width, uint8_t mark) {
    for (int i = 0; i + 1 < line->count; i++) {
        Point a = line->points[i], b = line->points[i + 1];
        if (!distance_squared(a, b)) {
            continue;
        }
        Facing along = facing_along(point_less(b, a));
        Outline strip = {4, true,
                         .points = {point_from(a, along, -width / 2, -width / 8),
                                    point_from(a, along, width / 2, -width / 8),
                                    point_from(b, along, width / 2, width / 8),
                                    point_from(b, along, -width / 2, width / 8)}};
        outline_measure(&strip);
        draw_area(surface, &strip, mark);
    }
}

static uint8_t mark_of(const Shape *shape, const Going *goings) {
    TerrainKind kind = shape->kind;
    Going going = goings[kind.going];
    return (going == GOING_ROUGH ? SQUARE_ROUGH : 0) |
           (going == GOING_DIFFICULT ? SQUARE_DIFFICULT : 0) |
           (kind.form == FORM_ROAD ? SQUARE_ROAD : 0) |
           (kind.form == FORM_RIVER ? SQUARE_RIVER : 0) |
           (kind.cover == COVER_CREST ? SQUARE_HILL : 0) |
           (kind.cover == COVER_THICK ? SQUARE_THICK : 0) |
           (shape->fortified ? SQUARE_FORTIFIED : 0);
}

void surface_draw(Surface *surface, const Ground *ground, const Going *goings) {
    memset(surface->squares, 0, (size_t)surface->side * surface->side);
    for (const Piece *piece = ground->pieces; piece < ground->pieces + ground->piece_count;
         piece++) {
        uint8_t mark = mark_of(piece->shape, goings);
        if (piece->outline.closed) {
            draw_area(surface, &piece->outline, mark);
        } else {
            draw_line(surface, &piece->outline, piece->shape->width, mark);
        }
    }
}

// A hill rises to its centroid, and a slope counts if it runs more along the fight than across it.
bool is_uphill(const Surface *surface, const Ground *ground, Point at, Point enemy) {
    unsigned own = surface_at(surface, at), other = surface_at(surface, enemy);
    if (other & SQUARE_RIVER && !(own & SQUARE_RIVER)) {
        return true;
    }
    for (const Piece *hill = ground->pieces;
         own & SQUARE_HILL && hill < ground->pieces + ground->piece_count; hill++) {
        if (hill->shape->kind.cover == COVER_CREST && outline_holds(&hill->outline, at)) {
            int32_t lower = length_between(hill->centre, enemy) - length_between(hill->centre, at);
            return !outline_holds(&hill->outline, enemy) ||
                   (lower > 0 && 2 * squared(lower) > distance_squared(at, enemy));
        }
    }
    return false;
}
