// Shooting along the line. A file shoots straight ahead if it can, and otherwise into the next
// lane.
#include "sim/line/outcome.h"

enum { NO_TARGET = -1 };

typedef struct {
    Front *front;
    Lanes ready[2];   // files that may have a target, and have not shot this bound
    Lanes exposed[2]; // files that have not been shot at
    bool fired;
} Volley;

static INLINE bool in_range(const Volley *volley, int side, LaneNumber lane, LaneNumber target) {
    const Front *front = volley->front;
    if (!lanes_have(volley->exposed[!side] & front->held[!side], target)) {
        return false;
    }
    int ahead = front_ahead(front, side, lane, target);
    return ahead > 0 && ahead <= front->columns[side][lane]->range;
}

static INLINE LaneNumber target_of(const Volley *volley, int side, LaneNumber lane) {
    if (!lanes_have(volley->ready[side] & volley->front->held[side] & ~volley->front->fled[side],
                    lane)) {
        return NO_TARGET;
    }
    LaneNumber choices[] = {lane, lane - to_the_right(side), lane + to_the_right(side)};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        if (in_range(volley, side, lane, choices[i])) {
            return choices[i];
        }
    }
    return NO_TARGET;
}

// `more` is added to each side's state.
static const Odds *odds_of(const Front *front, const LaneNumber lanes[2], const uint32_t more[2],
                           Odds *spare) {
    uint32_t moved = lanes_have(front->moved, lanes[front->bound]) ? HAS_MOVED : 0;
    MemoKey key = memo_key_of(front->bound, HAS_BOUND | moved);
    for (int side = 0; side < 2; side++) {
        key |= front->columns[side][lanes[side]]->key | memo_key_of(side, IS_APART | more[side]);
    }
    return memo_odds(front->field->memo, key, spare);
}

// Whether the rules let it shoot at that target without being shot at.
static bool would_shoot(const Volley *volley, int side, LaneNumber lane, LaneNumber target) {
    LaneNumber lanes[2] = {side ? target : lane, side ? lane : target};
    uint32_t more[2] = {side ? 0 : HAS_RANGE, side ? HAS_RANGE : 0};
    Odds spare;
    return target_of(volley, side, lane) == target &&
           odds_of(volley->front, lanes, more, &spare)->shoots[side];
}

// The other files that shoot at the same target.
static Lanes aid_for(const Volley *volley, int side, LaneNumber lane, LaneNumber target) {
    Lanes aid = 0;
    for (LaneNumber other = target - 1; other <= target + 1; other++) {
        if (other != lane && would_shoot(volley, side, other, target)) {
            aid |= lane_bit(other);
        }
    }
    return aid;
}

static void exchange(Volley *volley, const LaneNumber lanes[2]) {
    uint32_t more[2] = {0};
    Lanes aid[2] = {0};
    for (int side = 0; side < 2; side++) {
        if (target_of(volley, side, lanes[side]) == lanes[!side]) {
            aid[side] = aid_for(volley, side, lanes[side], lanes[!side]);
            // There are at most two, and a general count of bits is a call on some processors.
            more[side] = HAS_RANGE | ((aid[side] != 0) + ((aid[side] & (aid[side] - 1)) != 0));
        }
    }
    Odds spare;
    const Odds *odds = odds_of(volley->front, lanes, more, &spare);
    if (odds->shoots[0] != (more[0] != 0) || odds->shoots[1] != (more[1] != 0)) {
        // A file that the rules keep from shooting has nobody aiding it.
        for (int side = 0; side < 2; side++) {
            more[side] = odds->shoots[side] ? more[side] : 0;
        }
        odds = odds_of(volley->front, lanes, more, &spare);
    }
    for (int side = 0; side < 2; side++) {
        if (odds->shoots[side]) {
            volley->ready[side] &= ~(aid[side] | lane_bit(lanes[side]));
            volley->exposed[!side] &= ~lane_bit(lanes[!side]);
        }
    }
    if (odds->shoots[0] || odds->shoots[1]) {
        volley->fired = true;
        front_resolve(volley->front, lanes, odds, DICE_SHOOTING);
    }
}

// The files with an enemy, ahead or in the next lane, that is no further off than the side's
// longest range. Shooting brings nobody nearer, so no other file will have a target this bound.
static Lanes find_near(const Front *front, int side) {
    int too_far = front->field->longest_ranges[side] + 1;
    Lanes near = 0;
    for (LaneNumber lane = 0; too_far > 1 && lane < front->field->width; lane += QUAD) {
        Quad own = row_quad(&front->forward[side], lane), any = {0};
        for (int step = -1; step <= 1; step++) {
            any |= own + row_quad(&front->forward[!side], lane + step) > -too_far;
        }
        near |= (Lanes)quad_signs(any) << lane;
    }
    return near;
}

bool front_shoot(Front *front) {
    Volley volley = {.front = front};
    for (int side = 0; side < 2; side++) {
        Lanes fighting = front->contact | front->closed[side][0] | front->closed[side][1];
        volley.exposed[side] = front->held[side] & ~fighting;
        volley.ready[side] = volley.exposed[side] & find_near(front, side);
    }
    // Those with a target straight ahead go first, so that their neighbours aid them.
    for (int round = 0; round < 4 && volley.ready[0] | volley.ready[1]; round++) {
        int side = front->bound ^ round % 2;
        for (Lanes left = volley.ready[side]; left;) {
            LaneNumber lane = lanes_take(&left, side), target = target_of(&volley, side, lane);
            if (target != NO_TARGET && (target == lane) == (round < 2)) {
                exchange(&volley, (const LaneNumber[]){side ? target : lane, side ? lane : target});
            }
        }
    }
    return volley.fired;
}
