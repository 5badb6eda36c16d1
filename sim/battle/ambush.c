#include "sim/battle/ambush.h"

#include "sim/battle/links.h"
#include "sim/battle/path.h"
#include "sim/battle/tell.h"

enum { LOOKS_A_MOVE = 4, SEEN_IN_COVER = 1200 * PACE };

// Whatever the rules say, an ambush is found before it is walked into.
static int32_t found_within(const Battle *battle) {
    return MAX(battle->rules->ambush_found_within.value, 2 * SHORT_OF_CONTACT);
}

static void end_marches_near(Battle *battle, const BattleElement *revealed) {
    int32_t beyond = battle->rules->march_beyond.value;
    FOR_NEAR(enemy, &battle->strips, battle->friends[!revealed->side],
             box_grown(revealed->box, beyond)) {
        enemy->this_bound.marching =
            enemy->this_bound.marching && !bases_within(&enemy->base, &revealed->base, beyond);
    }
}

void ambush_reveal(Battle *battle, BattleElement *element) {
    if (element->presence == IN_AMBUSH) {
        element->presence = IN_VIEW;
        battle->in_ambush--;
        element_enrol(battle, element);
        element_relink(battle, element);
        end_marches_near(battle, element);
        tell(battle, (Event){.kind = EVENT_REVEALED, element->army, element->command, element});
    }
}

// Thick cover hides it from all who are outside. Elsewhere it lies low until they are close.
static bool is_found(const Battle *battle, const BattleElement *hidden, const Base *from) {
    return bases_within(from, &hidden->base, found_within(battle)) ||
           (surface_at(battle->surface, hidden->centre) & surface_at(battle->surface, from->front) &
                SQUARE_THICK &&
            ground_sight(battle->ground, from->front, hidden->centre));
}

static bool find_hidden(const Battle *battle, int side, ElementSet *hidden) {
    uint64_t any = 0;
    for (int i = 0; battle->in_ambush && i < battle->strips.words_used; i++) {
        any |= hidden[i] = battle->friends[!side][i] & ~battle->enemies[side][i];
    }
    return any;
}

bool ambush_look(Battle *battle, int side, const Base *from) {
    ElementSet hidden[MOST_IN_BATTLE / 64];
    bool found = false;
    if (!find_hidden(battle, side, hidden)) {
        return false;
    }
    bool in_cover = surface_at(battle->surface, from->front) & SQUARE_THICK;
    int32_t reach = found_within(battle) + (in_cover ? SEEN_IN_COVER : 0);
    FOR_NEAR(enemy, &battle->strips, hidden, box_grown(base_box(from), reach)) {
        if (is_found(battle, enemy, from)) {
            ambush_reveal(battle, enemy);
            found = true;
        }
    }
    return found;
}

void ambush_look_everywhere(Battle *battle) {
    for (int i = 0; battle->in_ambush && i < battle->element_count; i++) {
        if (battle->elements[i].presence != LOST) {
            ambush_look(battle, battle->elements[i].side, &battle->elements[i].base);
        }
    }
}

static bool any_hidden_near(const Battle *battle, const ElementSet *hidden, const Step *step,
                            int32_t distance) {
    int32_t reach = distance + found_within(battle) + step->to.width;
    FOR_NEAR(enemy, &battle->strips, hidden, box_grown(step->element->box, reach)) {
        return true;
    }
    return false;
}

// It stops at the first find, since the move may then end there.
static bool look_along(Battle *battle, int side, Base base, Point from, Point to) {
    Point along = point_less(to, from), lead = point_less(base.front, base_centre(&base));
    int32_t length = length_of(point_dot(along, along));
    int32_t stride = MIN(base.width, base.depth + 2 * found_within(battle));
    bool found = false;
    int64_t looks = length ? LOOKS_A_MOVE + length / stride : 0;
    for (int64_t i = 1; i <= looks && !found; i++) {
        Point gone = {(int32_t)(along.x * i / looks), (int32_t)(along.y * i / looks)};
        base.front = point_add(point_add(from, gone), lead);
        found = ambush_look(battle, side, &base);
    }
    return found;
}

static Point turning_point(const Battle *battle, const Move *move, const Step *step) {
    Point turn = step->element->centre;
    if (move->kind != ORDER_ADVANCE) {
        ElementSet others[MOST_IN_BATTLE / 64];
        set_copy(&battle->strips, others, battle->known[step->element->side]);
        for (int i = 0; i < move->count; i++) {
            set_put(others, move->steps[i].element->index, false);
        }
        path_find(battle, others, step->element, base_centre(&step->to), &turn);
    }
    return turn;
}

bool ambush_spring(Battle *battle, const Move *move) {
    ElementSet hidden[MOST_IN_BATTLE / 64];
    int side = move->steps[0].element->side;
    bool found = false;
    if (!find_hidden(battle, side, hidden)) {
        return false;
    }
    for (const Step *step = move->steps; step < move->steps + move->count && !found; step++) {
        if (any_hidden_near(battle, hidden, step, move->distance)) {
            Point turn = turning_point(battle, move, step);
            found = look_along(battle, side, step->to, step->element->centre, turn) ||
                    look_along(battle, side, step->to, turn, base_centre(&step->to));
        }
        found = found || ambush_look(battle, side, &step->to);
    }
    return found;
}
