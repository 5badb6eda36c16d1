#include "sim/battle/path.h"

// Less than half the shallowest base, so that an element can slip sideways through a gap.
enum { PATH_MARGIN = 12 * PACE };

static Point half_across(const Base *base) {
    return point_from((Point){0, 0}, base->facing, base->width / 2 - GOING_INSET, 0);
}

// The squares under a line across the base, so far ahead of its front.
static inline unsigned squares_across(const Surface *surface, const Base *base, Point aside,
                                      int32_t ahead) {
    Point middle = point_from(base->front, base->facing, 0, ahead);
    return surface_at(surface, middle) | surface_at(surface, point_add(middle, aside)) |
           surface_at(surface, point_less(middle, aside));
}

unsigned squares_under(const Surface *surface, const Base *base) {
    Point aside = half_across(base);
    unsigned squares = squares_across(surface, base, aside, GOING_INSET - base->depth);
    for (int32_t back = GOING_INSET; back < base->depth - GOING_STEP / 2; back += GOING_STEP) {
        squares |= squares_across(surface, base, aside, -back);
    }
    return squares;
}

unsigned squares_along(const Surface *surface, Point from, Point to) {
    Point along = point_less(to, from);
    int steps = MAX(ABS(along.x), ABS(along.y)) / GOING_STEP + 1;
    Point step = {along.x / steps, along.y / steps};
    unsigned squares = 0;
    for (int i = 1; i < steps; i++) {
        from = point_add(from, step);
        squares |= surface_at(surface, from);
    }
    return squares;
}

int32_t going_allows(const Surface *surface, const Base *base, const int32_t *moves, int32_t spent,
                     int32_t most, Going *going) {
    Point aside = half_across(base);
    int32_t gone = 0;
    while (gone < (most = MIN(most, moves[*going] - spent))) {
        int32_t next = MIN(gone + GOING_STEP, most);
        Going there = squares_going(squares_across(surface, base, aside, next - GOING_INSET));
        if (there > *going) {
            if (moves[there] - spent <= gone) {
                break;
            }
            *going = there;
            next = MIN(next, moves[there] - spent);
        }
        gone = next;
    }
    return gone;
}

static int32_t room_on_axis(int32_t low, int32_t high, int32_t size, int32_t facing, int32_t most) {
    int64_t room = MAX(0, facing > 0 ? size - high : low);
    return room * FACING_ONE >= (int64_t)most * ABS(facing)
               ? most
               : (int32_t)(room * FACING_ONE / ABS(facing));
}

int32_t room_on_table(const Ground *ground, const Base *base, int32_t most) {
    if (ground_holds(ground, base->front, most + base->width + base->depth)) {
        return most;
    }
    Box box = base_box(base);
    most = room_on_axis(box.low.x, box.high.x, ground->size, base->facing.x, most);
    return room_on_axis(box.low.y, box.high.y, ground->size, base->facing.y, most);
}

Room room_ahead(const Battle *battle, const ElementSet *among, const BattleElement *mover,
                const Base *base, int32_t most) {
    Room room = {most, NULL, false};
    Base lane = base_lane(base, most + SHORT_OF_CONTACT);
    Box box = base_box(&lane);
    // A shorter move may end on a friend that the longer one cleared, so it looks again.
    for (int32_t tried = -1; tried != room.distance && (tried < 0 || room.passes);) {
        tried = room.distance;
        FOR_NEAR(other, &battle->strips, among, box) {
            Stretch stretch;
            if (other == mover || !base_in_line(base, other->corners, &stretch) ||
                stretch.far <= CONTACT_TOLERANCE || shares_space(mover, other)) {
                continue;
            }
            int32_t gap =
                MAX(0, stretch.near - (other->side == mover->side ? 0 : SHORT_OF_CONTACT));
            if (gap >= room.distance) {
                continue;
            }
            if (passes_through(mover, other) && stretch.far <= room.distance - base->depth) {
                room.passes = true;
            } else {
                room.distance = gap;
                room.met = other;
            }
        }
    }
    return room;
}

const BattleElement *standing_in_the_way(const Battle *battle, const ElementSet *among,
                                         const BattleElement *mover, const Base *base) {
    FOR_NEAR(other, &battle->strips, among, box_grown(base_box(base), -CONTACT_TOLERANCE)) {
        if (other != mover && base_overlaps(base, other->corners) && !shares_space(mover, other)) {
            return other;
        }
    }
    return NULL;
}

static bool line_is_clear(const Battle *battle, const ElementSet *among, const BattleElement *mover,
                          Point from, Point to) {
    FOR_NEAR(other, &battle->strips, among,
             box_grown(box_with((Box){from, from}, to), PATH_MARGIN)) {
        if (other != mover && base_crossed(&other->base, PATH_MARGIN, from, to) &&
            !may_pass(mover, other)) {
            return false;
        }
    }
    return true;
}

bool path_find(const Battle *battle, const ElementSet *among, const BattleElement *mover, Point to,
               Point *turn) {
    Point from = *turn = mover->centre;
    if (line_is_clear(battle, among, mover, from, to)) {
        return true;
    }
    Point seen = point_seen(from, mover->base.facing, to);
    for (int way = 0; way < 2; way++) {
        *turn = point_from(from, mover->base.facing, way ? seen.x : 0, way ? 0 : seen.y);
        if (line_is_clear(battle, among, mover, from, *turn) &&
            line_is_clear(battle, among, mover, *turn, to)) {
            return true;
        }
    }
    return false;
}
