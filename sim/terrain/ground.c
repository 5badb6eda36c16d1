#include "sim/terrain/ground.h"

Going ground_going(const Ground *ground, Point point) {
    Going going = GOING_GOOD;
    for (const Piece *piece = ground->pieces; piece < ground->pieces + ground->piece_count;
         piece++) {
        const Shape *shape = piece->shape;
        if (shape->kind.going > going &&
            outline_near_point(&piece->outline, point, shape->width / 2)) {
            going = shape->kind.going;
        }
    }
    return going;
}

Going ground_going_under(const Ground *ground, const Outline *outline) {
    Going going = GOING_GOOD;
    for (const Piece *piece = ground->pieces; piece < ground->pieces + ground->piece_count;
         piece++) {
        const Shape *shape = piece->shape;
        if (shape->kind.going > going &&
            outlines_near(outline, &piece->outline, shape->width / 2)) {
            going = shape->kind.going;
        }
    }
    return going;
}

bool ground_sight(const Ground *ground, Point from, Point to) {
    for (const Piece *piece = ground->pieces; piece < ground->pieces + ground->piece_count;
         piece++) {
        const Outline *outline = &piece->outline;
        Cover cover = piece->shape->kind.cover;
        if (cover != COVER_NONE && outline_crosses(outline, from, to) &&
            (cover == COVER_THICK ||
             !(outline_holds(outline, from) || outline_holds(outline, to)))) {
            return false;
        }
    }
    return true;
}
