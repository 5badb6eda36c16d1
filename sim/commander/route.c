// Finds a way round bad going and friends, by looking a few moves ahead along a fan of headings.
#include "sim/commander/quarry.h"

enum {
    LOOK_AHEAD = 384 * PACE,
    LOOK_STEP = 64 * PACE,
    // Costs are in paces of detour.
    FRIEND_IN_THE_WAY = 120,
    OFF_THE_TABLE = 200,
    FAN = 4,
};

// A turn of 20 degrees, and what each further one adds to the way.
static const Point TURN = {358634, 985339};
static const int DETOURS[FAN + 1] = {0, 25, 75, 150, 260};

int32_t route_clear(const Mind *mind, const Base *base, int32_t most) {
    int32_t gone = 0;
    for (; gone < most; gone += 2 * SQUARE) {
        for (int side = -1; side <= 1; side += 2) {
            if (surface_at(mind->view->surface, point_from(base->front, base->facing,
                                                           side * base->width * 9 / 20, gone)) &
                SQUARE_DIFFICULT) {
                return gone;
            }
        }
    }
    return most;
}

typedef struct {
    const Mind *mind;
    Base front;
    int files;
    int32_t reach;
    int costs[GOING_COUNT]; // of a step through each going
    const BattleElement *head;
} Route;

static int cost_of_ground(const Route *route, Facing way) {
    const BattleView *view = route->mind->view;
    Point step = point_from((Point){0, 0}, way, 0, LOOK_STEP),
          across = point_from((Point){0, 0}, way, route->front.width / route->files, 0);
    Point row = point_from(route->front.front, way, -route->front.width / 2, 0);
    int cost = 0;
    for (int32_t gone = LOOK_STEP / 2; gone < route->reach; gone += LOOK_STEP) {
        row = point_add(row, step);
        Point at = row;
        int bad = 0;
        unsigned squares = 0;
        for (int i = 0; i <= route->files; i++, at = point_add(at, across)) {
            unsigned square = surface_at(view->surface, at);
            squares |= square;
            bad += route->costs[squares_going(square)];
        }
        // One file in bad going holds up the whole line, but a few can be left behind.
        cost += (route->costs[squares_going(squares)] + bad / (route->files + 1)) / 2;
        cost += ground_holds(view->ground, row, 0) &&
                        ground_holds(view->ground, point_less(at, across), 0)
                    ? 0
                    : OFF_THE_TABLE;
    }
    return cost;
}

// Friends that face the same way and are not fighting will move on.
static int cost_of_friends(const Route *route, Facing way) {
    const BattleView *view = route->mind->view;
    Base front = route->front;
    front.facing = way;
    Base lane = base_lane(&front, MIN(route->reach, LOOK_AHEAD / 3));
    FOR_NEAR(other, view->strips, view->friends, base_box(&lane)) {
        Stretch stretch;
        if (other != route->head &&
            point_dot(point_less(other->centre, front.front), route->front.facing) > 0 &&
            !troop_set_has(&route->head->kind->passes_through, other->kind->troop) &&
            base_in_line(&front, other->corners, &stretch) && stretch.far > 0 &&
            stretch.near < lane.depth) {
            return FRIEND_IN_THE_WAY;
        }
    }
    return 0;
}

static int cost_of_turning(const Route *route, Facing way) {
    int32_t chord = length_of(distance_squared(way, route->front.facing));
    return chord ? 15 + (int)((int64_t)chord * route->front.width / FACING_ONE / PACE / 3) : 0;
}

static int cost_of(const Route *route, Facing way, int so_far, int least) {
    so_far += cost_of_turning(route, way);
    so_far += so_far < least ? cost_of_ground(route, way) : 0;
    return so_far + (so_far < least ? cost_of_friends(route, way) : 0);
}

Facing route_choose(const Mind *mind, const Rank *line, Party party, Point aim) {
    const BattleElement *head = line->files[party.first + party.count / 2].element;
    Route route = {mind, party_front(line, party), party.count, .head = head};
    const Base *front = &route.front;
    // It is enough that some file of the line gets there.
    Point seen = point_seen(front->front, front->facing, aim);
    int32_t inner = MAX(0, front->width / 2 - head->base.width);
    seen.x -= CLAMP(seen.x, -inner, inner);
    if (!seen.x && !seen.y) {
        return front->facing;
    }
    int32_t distance = length_of(point_dot(seen, seen));
    route.reach = MIN(LOOK_AHEAD, distance - head->base.width / 2);
    for (Going going = GOING_ROUGH; going < GOING_COUNT; going++) {
        int32_t move = going == GOING_DIFFICULT && party.count > 1 &&
                               !element_is(head, TRAIT_LINE_IN_DIFFICULT_GOING)
                           ? head->kind->moves[going] / 2
                           : head->kind->moves[going];
        route.costs[going] =
            MAX(0, head->kind->moves[GOING_GOOD] * (LOOK_STEP / PACE) / MAX(move, 10 * PACE) -
                       LOOK_STEP / PACE);
    }
    Facing direct = facing_along(point_from((Point){0, 0}, front->facing, seen.x, seen.y)),
           best = front->facing;
    int off_course = 100 - facings_agree(direct, front->facing);
    bool on_course = seen.y > 0 && ABS(seen.x) <= head->base.width * 3 / 2;
    int least = cost_of(&route, front->facing, on_course ? 0 : 10 + off_course * 4, INT_MAX);
    Facing ways[] = {direct, direct};
    for (int turns = 0; turns <= FAN && DETOURS[turns] + 15 < least; turns++) {
        for (int side = 0; side <= (turns > 0); side++) {
            ways[side] =
                turns ? point_from((Point){0, 0}, ways[side], side ? TURN.x : -TURN.x, TURN.y)
                      : direct;
            int cost = cost_of(&route, ways[side], DETOURS[turns], least);
            if (cost < least) {
                least = cost;
                best = facing_along(ways[side]);
            }
        }
    }
    return best;
}
