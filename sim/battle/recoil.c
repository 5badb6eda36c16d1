#include "sim/battle/recoil.h"

#include "sim/battle/ambush.h"
#include "sim/battle/links.h"
#include "sim/battle/morale.h"
#include "sim/battle/path.h"
#include "sim/battle/tell.h"

enum { SAME_WAY = 98, MOST_PUSHED = 32 }; // the first is a cosine in hundredths: about 11 degrees

// The element that recoils, and those that it pushes, each with how far.
typedef struct {
    Facing way;
    int count;
    BattleElement *elements[MOST_PUSHED];
    int32_t distances[MOST_PUSHED];
} Push;

// The smallest base that faces that way and holds the element.
static Base facing_way(const BattleElement *element, Facing way) {
    Box box = {{0, 0}, {0, 0}};
    for (int i = 0; i < 4; i++) {
        box = box_with(box, point_seen(element->centre, way, element->corners[i]));
    }
    return (Base){point_from(element->centre, way, 0, box.high.y), way, box.high.x - box.low.x,
                  box.high.y - box.low.y};
}

// How far off `other` is in the way of a mover with that base, or -1 if it is not within
// `distance`.
static int32_t gap_to(const BattleElement *mover, const Base *base, const BattleElement *other,
                      int32_t distance) {
    Stretch stretch;
    bool meets = other != mover && base_in_line(base, other->corners, &stretch) &&
                 stretch.near < distance - CONTACT_TOLERANCE && !shares_space(mover, other) &&
                 point_dot(point_less(other->centre, mover->centre), base->facing) > 0 &&
                 stretch.far > CONTACT_TOLERANCE - base->depth;
    return meets ? MAX(stretch.near, 0) : -1;
}

static Box swept_box(const Base *base, int32_t distance) {
    Base swept = base_lane(base, distance);
    swept.depth += base->depth;
    return base_box(&swept);
}

static bool ground_stops(const Battle *battle, const Base *base, int32_t distance) {
    unsigned from =
        surface_at(battle->surface, base->front) | surface_at(battle->surface, base_centre(base));
    unsigned to = surface_at(battle->surface, base_advanced(*base, distance).front);
    return room_on_table(battle->ground, base, distance) < distance - CONTACT_TOLERANCE ||
           (battle->rules->river_blocks_recoil.value && to & ~from & SQUARE_RIVER &&
            !(to & SQUARE_ROAD));
}

// Through friends that it may pass, to the first place clear of them. 0 if there is none near.
static int32_t distance_through(const Battle *battle, const BattleElement *element,
                                const Base *base, int32_t distance) {
    for (int32_t most = distance + 2 * element->base.width, tried = 0; tried != distance;) {
        tried = distance;
        FOR_NEAR(other, &battle->strips, battle->on_table, swept_box(base, distance)) {
            Stretch stretch;
            if (gap_to(element, base, other, distance) < 0) {
                continue;
            }
            if (!passes_through(element, other) || !base_in_line(base, other->corners, &stretch)) {
                return 0;
            }
            distance = MAX(distance, stretch.far + base->depth);
        }
        if (distance > most) {
            return 0;
        }
    }
    return ground_stops(battle, base, distance) ? 0 : distance;
}

static bool gives_way(const BattleElement *pusher, const BattleElement *other, Facing way) {
    return other->side == pusher->side && !element_is(other, TRAIT_BLOCKS_RECOIL) &&
           !in_close_combat(other) && !other->hedgehog &&
           -facings_agree(other->base.facing, way) >= SAME_WAY;
}

// Adds all that the first element pushes back. False if any of them cannot go.
static bool push_back(const Battle *battle, Push *push) {
    for (int i = 0; i < push->count; i++) {
        const BattleElement *pusher = push->elements[i];
        Base base = facing_way(pusher, push->way);
        int32_t distance = push->distances[i];
        int again = i;
        if (ground_stops(battle, &base, distance)) {
            return false;
        }
        FOR_NEAR(other, &battle->strips, battle->on_table, swept_box(&base, distance)) {
            int32_t gap = gap_to(pusher, &base, other, distance);
            if (gap < 0 || other == push->elements[0]) {
                continue;
            }
            int at = 0;
            while (at < push->count && push->elements[at] != other) {
                at++;
            }
            if (!gives_way(pusher, other, push->way) || at == MOST_PUSHED) {
                return false;
            }
            if (at == push->count || push->distances[at] < distance - gap) {
                push->count += at == push->count;
                push->elements[at] = other;
                push->distances[at] = distance - gap;
                again = MIN(again, at - 1);
            }
        }
        i = again;
    }
    return true;
}

static void trample(Battle *battle, const BattleElement *element, const Base *base,
                    int32_t distance, const BattleElement *enemy) {
    FOR_NEAR(other, &battle->strips, battle->on_table, swept_box(base, distance)) {
        if (gap_to(element, base, other, distance) >= 0) {
            element_lose(battle, other, LOSS_TRAMPLED,
                         other->side == element->side ? enemy : element);
        }
    }
}

static void shift(Battle *battle, const Push *push) {
    Base bases[MOST_PUSHED];
    for (int i = 0; i < push->count; i++) {
        bases[i] = push->elements[i]->base;
        bases[i].front = point_from(bases[i].front, push->way, 0, push->distances[i]);
        ambush_reveal(battle, push->elements[i]);
        ambush_look(battle, push->elements[i]->side, &bases[i]);
    }
    for (int i = 0; i < push->count; i++) {
        element_lift(battle, push->elements[i]);
    }
    for (int i = 0; i < push->count; i++) {
        element_put(battle, push->elements[i], bases[i]);
        push->elements[i]->behind_works = false;
        push->elements[i]->this_bound.displaced = true;
    }
}

bool recoil(Battle *battle, BattleElement *element, Edge from, int32_t distance,
            const BattleElement *enemy) {
    Base base = base_by_edge(&element->base, from ^ 2);
    if (element_is(element, TRAIT_TRAMPLES) && !ground_stops(battle, &base, distance)) {
        trample(battle, element, &base, distance, enemy);
    }
    int32_t through = distance_through(battle, element, &base, distance);
    Push push = {base.facing, 1, {element}, {through ? through : distance}};
    if (!through && !push_back(battle, &push)) {
        element_lose(battle, element, LOSS_NO_ROOM, enemy);
        return false;
    }
    shift(battle, &push);
    tell(battle, (Event){.kind = EVENT_RECOILS, element->army, element->command, element, enemy});
    return true;
}

void flee(Battle *battle, BattleElement *element, const BattleElement *enemy) {
    Base base = base_by_edge(&element->base, EDGE_REAR);
    Going going = element->going;
    int32_t full = going_allows(battle->surface, &base, element->kind->moves, 0, FULL_MOVE, &going);
    base = base_advanced(base, room_ahead(battle, battle->on_table, element, &base, full).distance);
    if (!on_the_table(battle->ground, &base)) {
        element_lose(battle, element, LOSS_FLED, enemy);
        return;
    }
    ambush_look(battle, element->side, &base);
    element_move(battle, element, base);
    tell(battle, (Event){.kind = EVENT_FLEES, element->army, element->command, element, enemy});
}

// The ranks behind follow if they are of its own type.
void pursue(Battle *battle, BattleElement *element, int32_t distance, const BattleElement *enemy) {
    Room room = room_ahead(battle, battle->on_table, element, &element->base, distance);
    Base up_to_it = base_advanced(element->base, room.distance + SHORT_OF_CONTACT);
    bool contact = room.met && room.met->side != element->side &&
                   edge_lined_up(&up_to_it, &room.met->base) != EDGE_COUNT;
    distance = room_on_table(battle->ground, &element->base,
                             contact ? room.distance + SHORT_OF_CONTACT : room.distance);
    if (distance < PACE || room.passes || element->target) {
        return;
    }
    Push push = {element->base.facing, 1, {element}, {distance}};
    for (BattleElement *next = element->behind;
         next && push.count < MAX_RANKS && next->kind->type == element->kind->type &&
         !in_close_combat(next);
         next = next->behind) {
        push.elements[push.count] = next;
        push.distances[push.count++] = distance;
    }
    shift(battle, &push);
    tell(battle, (Event){.kind = EVENT_PURSUES, element->army, element->command, element, enemy});
}
