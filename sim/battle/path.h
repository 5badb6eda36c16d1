// What lies in an element's way: other bases, the going and the table's edge.
#pragma once

#include "sim/battle/battle.h"
#include "sim/battle/passing.h"
#include "sim/geometry/edges.h"

// A move that does not line up stops this far from an enemy, so that touching always means
// fighting.
enum { SHORT_OF_CONTACT = PACE };

// The going is sampled this far apart, and just inside a base's edges.
enum { GOING_STEP = 2 * SQUARE, GOING_INSET = 4 * PACE };

unsigned squares_under(const Surface *surface, const Base *base);
unsigned squares_along(const Surface *surface, Point from, Point to);

// How far the base can go straight ahead, having used `spent` of its move. `going` is the worst
// that it has crossed, before and after.
int32_t going_allows(const Surface *surface, const Base *base, const int32_t *moves, int32_t spent,
                     int32_t most, Going *going);

static inline bool box_on_the_table(const Ground *ground, Box box) {
    return box.low.x >= -CONTACT_TOLERANCE && box.low.y >= -CONTACT_TOLERANCE &&
           MAX(box.high.x, box.high.y) <= ground->size + CONTACT_TOLERANCE;
}

static inline bool on_the_table(const Ground *ground, const Base *base) {
    return box_on_the_table(ground, base_box(base));
}

int32_t room_on_table(const Ground *ground, const Base *base, int32_t most);

typedef struct {
    int32_t distance;
    const BattleElement *met; // what ends it, or NULL
    bool passes;              // it goes through a friend on the way
} Room;

// How far `mover` can go straight ahead from `base`, among those elements, and have room to stand.
Room room_ahead(const Battle *battle, const ElementSet *among, const BattleElement *mover,
                const Base *base, int32_t most);

// An element that it would overlap there, or NULL.
const BattleElement *standing_in_the_way(const Battle *battle, const ElementSet *among,
                                         const BattleElement *mover, const Base *base);

// Whether its centre can get there in a straight line, or with one square turn. `turn` is where it
// turns, or else where it starts.
bool path_find(const Battle *battle, const ElementSet *among, const BattleElement *mover, Point to,
               Point *turn);

static inline bool path_is_clear(const Battle *battle, const ElementSet *among,
                                 const BattleElement *mover, Point to) {
    Point turn;
    return path_find(battle, among, mover, to, &turn);
}
