#include "sim/terrain/place.h"

#include "sim/geometry/dimensions.h"

enum {
    TRIES = 80,
    CLEAR = 10 * PACE, // between pieces, and inside any limit, so that nothing hangs on a rounding
    ALL_QUARTERS = 15,
};

// Of its area, for a piece to be clearly in a quarter.
#define MOSTLY 0.55

Facing dice_facing(Dice *dice) {
    enum { RADIUS = 1 << 14 };
    for (;;) {
        Point point;
        point.x = dice_between(dice, -RADIUS, RADIUS);
        point.y = dice_between(dice, -RADIUS, RADIUS);
        int64_t square = point_dot(point, point);
        if (square <= squared(RADIUS) && square >= squared(RADIUS / 8)) {
            return facing_along(point);
        }
    }
}

static int quarter_of(const Ground *ground, Point point) {
    return (2 * point.x > ground->size) + 2 * (2 * point.y > ground->size);
}

static Box quarter_box(const Ground *ground, int quarter) {
    int32_t half = ground->size / 2;
    Point low = {quarter % 2 * half, quarter / 2 * half};
    return (Box){low, {low.x + half, low.y + half}};
}

// A bit for each that holds no piece yet.
static unsigned empty_quarters(const Ground *ground) {
    unsigned empty = ALL_QUARTERS;
    for (int i = 0; i < ground->piece_count; i++) {
        if (ground->pieces[i].outline.closed) {
            empty &= ~(1U << quarter_of(ground, ground->pieces[i].centre));
        }
    }
    return empty;
}

// Roads run through anything, and a BUA may stand on a river. Nothing else shares its ground.
static bool is_clear(const Ground *ground, const Piece *piece) {
    const Shape *shape = piece->shape;
    for (const Piece *other = ground->pieces; other < ground->pieces + ground->piece_count;
         other++) {
        Form form = other->shape->kind.form;
        if (form != FORM_ROAD && !(form == FORM_RIVER && shape->kind.form == FORM_BUA) &&
            outlines_near(&piece->outline, &other->outline,
                          (shape->width + other->shape->width) / 2 + CLEAR)) {
            return false;
        }
    }
    return true;
}

// Whether its outline crosses the centre line of a road or river.
static bool is_on_a_line(const Ground *ground, const Piece *piece) {
    for (const Piece *other = ground->pieces; other < ground->pieces + ground->piece_count;
         other++) {
        if (!other->outline.closed && outlines_near(&piece->outline, &other->outline, 0)) {
            return true;
        }
    }
    return false;
}

static Point somewhere_on_a_line(const Ground *ground, Dice *dice) {
    const Outline *line = NULL;
    while (!line || line->closed) { // the first piece is always a line
        line = &ground->pieces[dice_roll(dice, (uint32_t)ground->piece_count) - 1].outline;
    }
    int edge = dice_roll(dice, (uint32_t)outline_edges(line)) - 1;
    Point start = line->points[edge], along = point_less(line->points[edge + 1], start);
    int32_t part = dice_between(dice, 0, 256);
    return point_add(start, (Point){along.x / 256 * part, along.y / 256 * part});
}

static Point centre_for(const Ground *ground, const Shape *shape, unsigned quarters, Dice *dice) {
    if (shape->kind.form == FORM_BUA) {
        Point on_line = somewhere_on_a_line(ground, dice);
        Facing away = dice_facing(dice);
        return point_from(on_line, away, 0, dice_between(dice, 0, shape->narrowest / 2));
    }
    int quarter = 0;
    do {
        quarter = dice_roll(dice, 4) - 1;
    } while (!(quarters >> quarter & 1));
    Box box = quarter_box(ground, quarter);
    int32_t x = dice_between(dice, box.low.x, box.high.x);
    return (Point){x, dice_between(dice, box.low.y, box.high.y)};
}

static bool try_area(const Ground *ground, Dice *dice, Piece *piece) {
    const Shape *shape = piece->shape;
    unsigned empty = empty_quarters(ground);
    Point centre = piece->centre = centre_for(ground, shape, empty ? empty : ALL_QUARTERS, dice);
    int quarter = quarter_of(ground, centre);
    if (!ground_holds(ground, centre, shape->narrowest / 3) || (empty && !(empty >> quarter & 1)) ||
        MIN(ABS(centre.x - ground->size / 2), ABS(centre.y - ground->size / 2)) < CLEAR) {
        return false;
    }
    Facing facing = dice_facing(dice);
    Outline *outline = &piece->outline;
    for (int i = 0; i < outline->count; i++) {
        outline->points[i] =
            point_from(centre, facing, shape->outline.points[i].x, shape->outline.points[i].y);
    }
    outline_measure(outline);
    return ground_holds(ground, outline->box.low, 0) &&
           ground_holds(ground, outline->box.high, 0) && is_clear(ground, piece) &&
           (!empty || outline_area_in(outline, quarter_box(ground, quarter)) >
                          MOSTLY * outline_area_in(outline, outline->box)) &&
           (shape->kind.form != FORM_BUA || is_on_a_line(ground, piece));
}

// Stretches the line from the edge x = 0 to the edge opposite, with its ends in `ends` and all of
// it in `band`, and then turns the table.
static bool stretch(const Ground *ground, Dice *dice, Span ends, Span band, Piece *piece) {
    const Shape *shape = piece->shape;
    Point start = {0, dice_between(dice, ends.least, ends.most)};
    Point end = {ground->size, dice_between(dice, ends.least, ends.most)};
    Facing facing = facing_along(point_less(end, start));
    int64_t length = length_between(start, end);
    int flip = dice_roll(dice, 2) * 2 - 3, turns = dice_roll(dice, 4);
    Outline *line = &piece->outline;
    for (int i = 0; i < line->count; i++) {
        Point own = shape->outline.points[i];
        Point point =
            point_from(start, facing, flip * own.y, (int32_t)(own.x * length / shape->longest));
        point = i == 0 ? start : i + 1 == line->count ? end : point;
        if (point.y < band.least || point.y > band.most || !ground_holds(ground, point, 0)) {
            return false;
        }
        for (int turn = 0; turn < turns; turn++) {
            point = (Point){ground->size - point.y, point.x};
        }
        line->points[i] = point;
    }
    outline_measure(line);
    return true;
}

// Lines may cross, but one does not run along another.
static bool runs_apart(const Ground *ground, const Piece *piece) {
    int near = 0;
    for (const Piece *other = ground->pieces; other < ground->pieces + ground->piece_count;
         other++) {
        for (int i = 0; !other->outline.closed && i < piece->outline.count; i++) {
            near += outline_near_point(&other->outline, piece->outline.points[i],
                                       piece->shape->width + other->shape->width);
        }
    }
    return near <= MAX(1, piece->outline.count / 6);
}

static bool runs_along_x(const Outline *line) {
    Point along = point_less(line->points[line->count - 1], line->points[0]);
    return ABS(along.x) > ABS(along.y);
}

// A later road makes a crossroads with the first, and not a fork with a sliver between.
static bool crosses_first_road(const Ground *ground, const Piece *piece) {
    for (const Piece *other = ground->pieces; other < ground->pieces + ground->piece_count;
         other++) {
        if (other->shape->kind.form == FORM_ROAD) {
            return runs_along_x(&other->outline) != runs_along_x(&piece->outline) &&
                   outlines_near(&piece->outline, &other->outline, 0);
        }
    }
    return true;
}

static bool try_road(const Ground *ground, Dice *dice, Piece *piece) {
    int32_t size = ground->size, width = piece->shape->width;
    return stretch(ground, dice, (Span){size / 8, size - size / 8}, (Span){width, size - width},
                   piece) &&
           crosses_first_road(ground, piece) && runs_apart(ground, piece);
}

// Both banks keep within reach of one edge, which meets the rule however it is read.
static bool try_river(const Ground *ground, const Limits *limits, Dice *dice, Piece *piece) {
    int32_t half = piece->shape->width / 2;
    Span band = {half, MIN(limits->river_within, ground->size) - half - CLEAR};
    const Outline *line = &piece->outline;
    return stretch(ground, dice, band, band, piece) &&
           distance_squared(line->points[0], line->points[line->count - 1]) >=
               squared(limits->river_span) &&
           is_clear(ground, piece) && runs_apart(ground, piece);
}

bool piece_place(const Ground *ground, const Limits *limits, Dice *dice, Piece *piece) {
    Form form = piece->shape->kind.form;
    piece->outline.count = piece->shape->outline.count;
    piece->outline.closed = piece->shape->outline.closed;
    for (int i = 0; i < TRIES; i++) {
        if (form == FORM_ROAD    ? try_road(ground, dice, piece)
            : form == FORM_RIVER ? try_river(ground, limits, dice, piece)
                                 : try_area(ground, dice, piece)) {
            return true;
        }
    }
    return false;
}
