// What it is worth to come nearer to the enemy.
#include "sim/commander/quarry.h"

enum {
    A_FILE = 30, // the worth of bringing one file 100 paces nearer
    A_REAR_RANK = 7,
    MOST_PROGRESS = 140, // paces
    LEAST_STEP = 15 * PACE,
    OUT_IN_FRONT = 200 * PACE,
    USUAL_EAGERNESS = 55, // in hundredths, as are the rest
    LEAST_EAGERNESS = 10,
    ODDS_WEIGH = 75,
    PART_OF_A_LINE = 70,
    HOPED_FOR = 120,
};

int approach_hoped_for(const Thought *thought) {
    const Rank *line = &thought->line;
    int strength = 0, averted = 0;
    for (int file = 0; file < line->count; file++) {
        strength += A_FILE + (line->depths[file] - 1) * A_REAR_RANK;
        averted -= MIN(thought->drifts[file], 0);
    }
    return averted + strength * MIN(line->move / PACE, MOST_PROGRESS) / 100 * HOPED_FOR / 100;
}

// In hundredths. It grows with the odds, and falls for those who are out ahead of the army.
static int eagerness(const Approach *approach, Point from) {
    const Mind *mind = approach->mind;
    int eager =
        CLAMP(USUAL_EAGERNESS + (approach->quarry.worth + mind->boldness) * ODDS_WEIGH / 100,
              LEAST_EAGERNESS, 200);
    int32_t lead = point_seen(mind->middle, mind->axis, from).y;
    return eager * CLAMP(100 - lead * mind->temper.cohesion / OUT_IN_FRONT, 25, 130) / 100;
}

void approach_offer(const Approach *approach, Party party, const Order *order, Heading way) {
    Mind *mind = approach->mind;
    const Rank *line = &approach->thought->line;
    const Base *from = &mind->members[0]->base, *to = &mind->move.steps[0].to;
    int32_t half = (party.count - 1) * from->width / 2;
    Point before = point_from(from->front, from->facing, half, 0),
          after = point_from(to->front, to->facing, half, 0);
    int32_t turned =
        length_between(way.facing, from->facing) - length_between(way.facing, to->facing);
    int32_t progress =
        (point_seen(before, way.facing, after).y + point_seen(before, way.direct, after).y) / 2 +
        (int32_t)((int64_t)turned * (half + from->width / 2) / FACING_ONE);
    if (mind->move.distance < LEAST_STEP && !approach->quarry.shoots) {
        return;
    }
    int strength = party.count * A_FILE + (mind->move.count - party.count) * A_REAR_RANK;
    int worth =
        strength * MIN(progress / PACE, MOST_PROGRESS) / 100 * eagerness(approach, before) / 100;
    worth = party.count < line->count ? worth * PART_OF_A_LINE / 100 : worth;
    int change =
        worth_of_standing(mind, line, party, to) - worth_of_standing(mind, line, party, from);
    change = change < 0 ? MIN(0, change + MAX(mind->boldness, 0) * party.count) : change;
    thought_offer(mind, approach->thought, party, order, worth + change + worth_of_crowding(mind));
}
