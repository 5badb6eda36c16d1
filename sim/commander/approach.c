// Moves towards the enemy that stop short of contact.
#include "sim/commander/quarry.h"

enum {
    GETTING_FREE = 10,
    ROOM_TO_MANOEUVRE = 45 * PACE,
    SQUARE_UP_WITHIN = 320 * PACE,
    PATIENCE = 10, // the bounds that troops in ambush wait to be attacked; twice that behind works
};

// Shooters stop at their range, and others with room to line up.
static int32_t distance_wanted(const Approach *approach, Party party, Facing way) {
    const Rank *line = &approach->thought->line;
    const BattleElement *head = line->files[party.first + party.count / 2].element;
    Base front = party_front(line, party);
    Stretch stretch;
    front.facing = way;
    if (!approach->quarry.foe) {
        return MAX(0, point_seen(front.front, way, approach->quarry.aim).y);
    }
    front.width += approach->quarry.shoots ? head->base.width : 0;
    if (!base_in_line(&front, approach->quarry.foe->element->corners, &stretch) ||
        stretch.far < 0) {
        return FULL_MOVE;
    }
    int32_t range = approach->quarry.shoots ? head->kind->range : 0;
    return MAX(0, stretch.near - (range ? range * 9 / 10 : ROOM_TO_MANOEUVRE));
}

// True if it goes at least half as far as it might.
static bool try_facing(const Approach *approach, Party party, Heading way, Facing facing) {
    Mind *mind = approach->mind;
    const Rank *line = &approach->thought->line;
    bool straight = same_facing(facing, line->files[party.first].element->base.facing);
    Order order = {straight ? ORDER_ADVANCE : ORDER_WHEEL,
                   .distance = distance_wanted(approach, party, facing), .facing = facing};
    if (straight && !order.distance) {
        return approach->quarry.shoots;
    }
    if (!party_try(mind, line, party, &order)) {
        return false;
    }
    approach_offer(approach, party, &order, way);
    return mind->move.distance >= MIN(order.distance, line->move / 2);
}

// One element need not wheel: it goes straight there, and faces its enemy.
static bool try_alone(const Approach *approach, int file, Heading way) {
    const Rank *line = &approach->thought->line;
    const BattleElement *element = line->files[file].element;
    Party party = party_alone(element, file);
    Order order = {ORDER_MOVE, .facing = way.facing};
    int32_t move = element->kind->moves[element->going];
    for (int32_t distance = MIN(move, distance_wanted(approach, party, way.facing)), tries = 0;
         distance >= 0 && tries < 2; distance -= MAX(move / 4, PACE)) {
        Base to = {point_from(element->centre, way.facing, 0, distance + element->base.depth / 2),
                   way.facing, element->base.width, element->base.depth};
        order.front = to.front;
        if (base_move_length(&element->base, &to) > move) {
            continue;
        }
        if (party_try(approach->mind, line, party, &order)) {
            approach_offer(approach, party, &order, way);
            return true;
        }
        tries++;
    }
    return false;
}

// One that is hemmed in steps aside, or back, to where it has room to face its way and go on.
static void try_sidestep(const Approach *approach, int file, Heading way) {
    static const Point STEPS[] = {{-7, 7}, {7, 7},   {-10, 0},
                                  {10, 0}, {-7, -7}, {7, -7}}; // in tenths
    Mind *mind = approach->mind;
    const Rank *line = &approach->thought->line;
    const BattleElement *element = line->files[file].element;
    Party party = party_alone(element, file);
    int32_t move = element->kind->moves[element->going];
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(STEPS); i++) {
        Facing facing = i % 2 ? element->base.facing : way.direct;
        Base to = {point_from(element->centre, facing, 0, element->base.depth / 2), facing,
                   element->base.width, element->base.depth};
        int32_t left = (move - base_move_length(&element->base, &to)) / 10 - 1;
        to.front = point_from(to.front, way.direct, STEPS[i / 2].x * left, STEPS[i / 2].y * left);
        Base onward = to;
        onward.facing = way.direct;
        Order order = {ORDER_MOVE, .front = to.front, .facing = facing};
        if (left > PACE && party_may_afford(mind, line, party, &order) &&
            (STEPS[i / 2].y > 0 || lane_is_open(mind, element, &onward, onward.width)) &&
            party_try(mind, line, party, &order)) {
            int change = worth_of_standing(mind, line, party, &to) -
                         worth_of_standing(mind, line, party, &element->base);
            thought_offer(mind, approach->thought, party, &order,
                          GETTING_FREE + MIN(change, 0) + worth_of_crowding(mind));
            return;
        }
    }
}

// Near an enemy's front it turns to be square with it, so that the whole line can go in together.
static Heading way_for(const Approach *approach, Party party) {
    const Rank *line = &approach->thought->line;
    if (party.count > 1 && approach->quarry.foe && !approach->quarry.shoots) {
        const Base *enemy = &approach->quarry.foe->element->base;
        Base front = party_front(line, party);
        Facing square = facing_of_edge(enemy->facing, edge_looking(enemy, front.facing));
        Point seen = point_seen(front.front, square, approach->quarry.aim);
        if (seen.y > 0 && seen.y < SQUARE_UP_WITHIN && ABS(seen.x) < front.width / 2) {
            return (Heading){square, facings_agree(square, front.facing) >= 99 && party.count < 4
                                         ? front.facing
                                         : square};
        }
    }
    return route_choose(approach->mind, line, party, approach->quarry.aim);
}

static bool try_party(const Approach *approach, Party party) {
    const Rank *line = &approach->thought->line;
    const BattleElement *head = line->files[party.first].element;
    Heading way = way_for(approach, party);
    int agreement = facings_agree(way.facing, head->base.facing);
    bool alone = party.count == 1 && line->depths[party.first] == 1;
    bool went = alone && agreement < 80 && try_alone(approach, party.first, way);
    went = went || try_facing(approach, party, way, way.facing);
    bool turns = !same_facing(way.facing, head->base.facing);
    went = went || (turns && alone && agreement >= 80 && try_alone(approach, party.first, way));
    // Straight on may be nearly as good, and for irregulars is cheaper.
    if (turns && agreement > 70 && (!went || element_is(head, TRAIT_CLUMSY))) {
        went |= try_facing(approach, party, way, head->base.facing);
    }
    bool arrived = distance_squared(head->centre, approach->quarry.aim) <
                   squared(2 * (int64_t)head->base.width);
    if (!went && party.count == 1 && !arrived && !approach->thought->choice.worth &&
        !head->this_bound.moves && (alone || !try_alone(approach, party.first, way))) {
        try_sidestep(approach, party.first, way);
    }
    return went;
}

// The longest run of files that have open ground and nobody ahead.
static Party clear_run(const Approach *approach) {
    const Rank *line = &approach->thought->line;
    Party best = {0};
    for (int file = 0, first = 0; file < line->count; file++) {
        const BattleElement *head = line->files[file].element;
        int32_t distance = line->move * 2 / 3;
        bool clear = head->going != GOING_DIFFICULT &&
                     route_is_clear(approach->mind, &head->base, distance) &&
                     lane_is_open(approach->mind, head, &head->base, distance);
        first = clear ? first : file + 1;
        best = file + 1 - first > best.count ? party_of_files(first, file + 1 - first) : best;
    }
    return best;
}

static bool waits(const Mind *mind, const BattleElement *head) {
    return (head->defends && mind->raider) ||
           ((head->presence == IN_AMBUSH || head->behind_works) &&
            mind->view->bound <= PATIENCE * (head->behind_works ? 2 : 1));
}

void think_of_approach(Mind *mind, Thought *thought) {
    const Rank *line = &thought->line;
    Approach approach = {.mind = mind, .thought = thought};
    if (!line->move || waits(mind, line->files[0].element) || !line_may_afford(mind, line) ||
        !quarry_choose(mind, line, &approach.quarry) ||
        try_party(&approach, party_of_files(0, line->count)) || line->count == 1 ||
        line->files[0].element->this_bound.moves) {
        return;
    }
    // The line is held up, so part of it goes on: what is clear, or else the file nearest the
    // enemy.
    Party run = clear_run(&approach);
    if (run.count && run.count < line->count && try_party(&approach, run)) {
        return;
    }
    const Base *first = &line->files[0].element->base;
    int32_t aside = point_seen(first->front, first->facing, approach.quarry.aim).x;
    int nearest = CLAMP((aside + first->width / 2) / first->width, 0, line->count - 1);
    if (!try_party(&approach, party_of_files(nearest, 1))) {
        try_party(&approach, party_of_files(nearest ? 0 : line->count - 1, 1));
    }
}
