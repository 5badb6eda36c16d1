#include "sim/rumble/gate.h"

#include "sim/battle/path.h"

enum { CLEAR_OF_OTHERS = 10 * PACE, SLIDE = 20 * PACE };

int gate_roll(Dice *dice) {
    int die = dice_roll(dice, 6);
    return die <= EDGE_GATES ? die - 1 : die - 1 + (dice_roll(dice, 6) > 3 ? 2 : 0);
}

static Facing inwards(int edge) {
    return facing_of_edge((Facing){0, FACING_ONE}, (EDGE_COUNT - edge) % EDGE_COUNT);
}

// `along` is to the group's right from the middle of the edge, and so towards the next corner.
static Base on_edge(const Battle *battle, const Formation *formation, int edge, int32_t along) {
    int32_t half = battle->ground->size / 2;
    return (Base){point_from((Point){half, half}, inwards(edge), along, formation->depth - half),
                  inwards(edge), formation->width, formation->depth};
}

// It faces the centre, and backs in until a rear corner touches an edge.
static Base in_corner(const Battle *battle, const Formation *formation, int corner) {
    int32_t half = battle->ground->size / 2;
    Point centre = {half, half}, at = point_from(centre, inwards(corner), -half, -half);
    Facing facing = facing_along(point_less(centre, at));
    return (Base){point_from(at, facing, 0, formation->from_corner), facing, formation->width,
                  formation->depth};
}

static bool has_room(const Battle *battle, const Base *block) {
    Base grown = base_advanced(*block, CLEAR_OF_OTHERS);
    grown.width += 2 * CLEAR_OF_OTHERS;
    grown.depth += 2 * CLEAR_OF_OTHERS;
    FOR_NEAR(other, &battle->strips, battle->on_table, base_box(&grown)) {
        if (base_overlaps(&grown, other->corners)) {
            return false;
        }
    }
    // Its rear is on the table by the way that it was placed.
    Base front = *block;
    front.depth = 0;
    return on_the_table(battle->ground, &front);
}

static Arrival try_formation(const Battle *battle, const Formation *formation, int gate) {
    int32_t most = (battle->ground->size - formation->width) / 2;
    Arrival arrival = {gate, formation, in_corner(battle, formation, gate % EDGE_GATES)};
    bool from_corner = gate >= EDGE_GATES;
    if (from_corner && has_room(battle, &arrival.block)) {
        return arrival;
    }
    for (int32_t slid = 0, far = from_corner ? 2 * most : most; most >= 0 && slid < far + SLIDE;
         slid += SLIDE) {
        for (int way = 1; way >= -1; way -= 2) {
            arrival.gate = from_corner ? (gate - (way < 0)) % EDGE_GATES : gate;
            arrival.block = on_edge(battle, formation, arrival.gate,
                                    way * (MIN(slid, far) - (from_corner ? most : 0)));
            if (has_room(battle, &arrival.block)) {
                return arrival;
            }
        }
    }
    return (Arrival){.gate = NO_GATE};
}

Arrival gate_try(const Battle *battle, const Formation formations[FORMATIONS], int gate) {
    Arrival arrival = {.gate = NO_GATE};
    for (int i = 0; i < FORMATIONS && arrival.gate == NO_GATE; i++) {
        arrival = try_formation(battle, &formations[i], gate);
    }
    return arrival;
}

Arrival gate_find(const Battle *battle, const Formation formations[FORMATIONS], Dice *dice) {
    Arrival arrival = {.gate = NO_GATE};
    for (unsigned tried = 0; arrival.gate == NO_GATE && tried != (1U << GATES) - 1;) {
        int gate = gate_roll(dice);
        arrival = tried >> gate & 1 ? arrival : gate_try(battle, formations, gate);
        tried |= 1U << gate;
    }
    return arrival;
}

int arrival_place(const Arrival *arrival, Element *elements) {
    const GArray *from = arrival->formation->elements;
    for (guint i = 0; i < from->len; i++) {
        elements[i] = g_array_index(from, Element, i);
        Base *base = &elements[i].base;
        base->front =
            point_from(arrival->block.front, arrival->block.facing, base->front.x, base->front.y);
        base->facing = arrival->block.facing;
    }
    return (int)from->len;
}
