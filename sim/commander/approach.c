// Moves towards the enemy that stop short of contact.
#include "sim/commander/quarry.h"

enum {
    A_FILE = 36, // the worth of bringing one file 100 paces nearer
    A_REAR_RANK = 12,
    ROOM_TO_MANOEUVRE = 30 * PACE,
    SQUARE_UP_WITHIN = 320 * PACE,
    OUT_IN_FRONT = 200 * PACE,
    PATIENCE = 10, // the bounds for which troops in ambush or behind works wait to be attacked
};

typedef struct {
    Mind *mind;
    Thought *thought;
    Quarry quarry;
} Approach;

// In hundredths. It grows with the odds, and falls for those who are out ahead of the army.
static int eagerness(const Approach *approach, Point from) {
    const Mind *mind = approach->mind;
    int eager = CLAMP(70 + (approach->quarry.worth + mind->boldness) / 2, 15, 200);
    int32_t lead = point_seen(mind->middle, mind->axis, from).y;
    return eager * CLAMP(100 - lead * mind->temper.cohesion / OUT_IN_FRONT, 25, 130) / 100;
}

// Of the move last tried, which was meant to go that way.
static int appraise(const Approach *approach, Party party, Facing way) {
    Mind *mind = approach->mind;
    const Rank *line = &approach->thought->line;
    const Base *from = &mind->members[0]->base, *to = &mind->move.steps[0].to;
    int32_t half = (party.count - 1) * from->width / 2;
    Point before = point_from(from->front, from->facing, half, 0),
          after = point_from(to->front, to->facing, half, 0);
    int32_t turned = length_of(distance_squared(way, from->facing)) -
                     length_of(distance_squared(way, to->facing));
    int32_t progress = MAX(0, point_seen(before, way, after).y) +
                       (int32_t)((int64_t)turned * (half + from->width) / FACING_ONE);
    int strength = party.count * A_FILE + (mind->move.count - party.count) * A_REAR_RANK;
    int worth = strength * MIN(progress / PACE, 160) / 100 * eagerness(approach, before) / 100;
    if (element_is(mind->members[0], TRAIT_IMPETUOUS) && !mind->members[0]->this_bound.moves &&
        same_facing(way, from->facing)) {
        worth /= 3;
    }
    int danger = worth_of_standing(mind, line, party, to);
    if (danger < 0) {
        danger = MIN(0, danger - worth_of_standing(mind, line, party, from) +
                            mind->boldness * party.count);
    }
    return worth + danger / 2;
}

// Shooters stop at their range, and others with room to line up.
static int32_t distance_wanted(const Approach *approach, Party party, Facing way) {
    const Rank *line = &approach->thought->line;
    const BattleElement *enemy = approach->quarry.foe->element,
                        *head = line->files[party.first].element;
    Base front = party_front(line, party);
    Stretch stretch;
    front.facing = way;
    front.width += approach->quarry.shoots ? head->base.width : 0;
    if (!base_in_line(&front, enemy->corners, &stretch) || stretch.far < 0) {
        return FULL_MOVE;
    }
    int32_t range = line->files[party.first + party.count / 2].element->kind->range;
    return MAX(0, stretch.near -
                      (approach->quarry.shoots && range ? range * 9 / 10 : ROOM_TO_MANOEUVRE));
}

// True if it goes at least half of a full move.
static bool try_way(const Approach *approach, Party party, Facing way) {
    Mind *mind = approach->mind;
    const Rank *line = &approach->thought->line;
    bool straight = same_facing(way, line->files[party.first].element->base.facing);
    Order order = {straight ? ORDER_ADVANCE : ORDER_WHEEL,
                   .distance = distance_wanted(approach, party, way), .facing = way};
    if (straight && !order.distance) {
        return approach->quarry.shoots;
    }
    if (!party_try(mind, line, party, &order)) {
        return false;
    }
    thought_offer(mind, approach->thought, party, &order, appraise(approach, party, way));
    return mind->move.distance >= MIN(order.distance, line->move / 2);
}

// One element need not wheel: it goes straight there, and faces its enemy.
static void try_alone(const Approach *approach, int file, Facing way) {
    Mind *mind = approach->mind;
    const Rank *line = &approach->thought->line;
    const BattleElement *element = line->files[file].element;
    Party party = party_alone(element, file);
    Order order = {ORDER_MOVE, .facing = way};
    int32_t move = element->kind->moves[element->going];
    for (int32_t distance = MIN(move, distance_wanted(approach, party, way)), tries = 0;
         distance >= 0 && tries < 2; distance -= MAX(move / 4, PACE)) {
        Base to = {point_from(element->centre, way, 0, distance + element->base.depth / 2), way,
                   element->base.width, element->base.depth};
        order.front = to.front;
        if (base_move_length(&element->base, &to) > move) {
            continue;
        }
        if (party_try(mind, line, party, &order)) {
            thought_offer(mind, approach->thought, party, &order, appraise(approach, party, way));
            return;
        }
        tries++;
    }
}

// Near an enemy's front it turns to be square with it, so that the whole line can go in together.
static Facing way_for(const Approach *approach, Party party) {
    const Rank *line = &approach->thought->line;
    const BattleElement *enemy = approach->quarry.foe->element;
    Base front = party_front(line, party);
    Facing square = facing_of_edge(enemy->base.facing, edge_looking(&enemy->base, front.facing));
    Point seen = point_seen(front.front, square, approach->quarry.aim);
    if (party.count > 1 && seen.y > 0 && seen.y < SQUARE_UP_WITHIN &&
        ABS(seen.x) < front.width / 2 && !approach->quarry.shoots) {
        return facings_agree(square, front.facing) >= 99 && party.count < 4 ? front.facing : square;
    }
    return route_choose(approach->mind, line, party, approach->quarry.aim);
}

static bool try_party(const Approach *approach, Party party) {
    const Rank *line = &approach->thought->line;
    Facing way = way_for(approach, party), facing = line->files[party.first].element->base.facing;
    bool went = try_way(approach, party, way);
    if (!same_facing(way, facing) && party.count == 1 && line->depths[party.first] == 1 &&
        (!went || facings_agree(way, facing) < 80)) {
        try_alone(approach, party.first, way);
    }
    if (!went && !same_facing(way, facing) && facings_agree(way, facing) > 70) {
        Order order = {ORDER_ADVANCE, .distance = distance_wanted(approach, party, facing)};
        if (party_try(approach->mind, line, party, &order)) {
            thought_offer(approach->mind, approach->thought, party, &order,
                          appraise(approach, party, way));
            went = approach->mind->move.distance >= line->move / 2;
        }
    }
    return went;
}

// The longest run of files that have open ground and no friend ahead.
static Party clear_run(const Approach *approach) {
    const Rank *line = &approach->thought->line;
    const BattleView *view = approach->mind->view;
    Party best = {0};
    for (int file = 0, first = 0; file < line->count; file++) {
        const BattleElement *head = line->files[file].element;
        Base lane = base_lane(&head->base, line->move / 2);
        bool clear = head->going != GOING_DIFFICULT &&
                     route_clear(approach->mind, &head->base, lane.depth) == lane.depth;
        FOR_NEAR(other, view->strips, view->everyone, base_box(&lane)) {
            clear = clear && (other == head || !base_overlaps(&lane, other->corners));
        }
        first = clear ? first : file + 1;
        best = file + 1 - first > best.count ? party_of_files(first, file + 1 - first) : best;
    }
    return best;
}

static bool waits(const Mind *mind, const BattleElement *head) {
    return (head->defends && camp_raider(mind)) ||
           ((head->presence == IN_AMBUSH || head->behind_works) &&
            mind->view->bound <= PATIENCE * (head->behind_works ? 2 : 1));
}

void think_of_approach(Mind *mind, Thought *thought) {
    const Rank *line = &thought->line;
    if (!line->move || waits(mind, line->files[0].element)) {
        return;
    }
    Approach approach = {mind, thought, quarry_choose(mind, line)};
    if (!approach.quarry.foe || try_party(&approach, party_of_files(0, line->count)) ||
        line->count == 1 || (line->files[0].element->this_bound.moves && thought->choice.worth)) {
        return;
    }
    // The line is held up, so part of it goes on: what is clear, or else the file nearest the
    // enemy.
    Party run = clear_run(&approach);
    if (run.count && run.count < line->count && try_party(&approach, run)) {
        return;
    }
    if (line->files[0].element->this_bound.moves && run.count == line->count) {
        return;
    }
    const Base *first = &line->files[0].element->base;
    int32_t aside = point_seen(first->front, first->facing, approach.quarry.aim).x;
    int nearest = CLAMP((aside + first->width / 2) / first->width, 0, line->count - 1);
    if (!try_party(&approach, party_of_files(nearest, 1))) {
        try_party(&approach, party_of_files(nearest ? 0 : line->count - 1, 1));
    }
}
