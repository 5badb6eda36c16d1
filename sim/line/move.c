// The moves of one bound, while the PIPs last: flank attacks, then the groups that bring most files
// to bear, then the wings.
#include "sim/line/step.h"

typedef struct {
    int wanted;  // paces forward
    int unasked; // paces that it goes without an order
    int speed;
} Move;

typedef struct {
    Front *front;
    int side, pips;
    Lanes ordered;   // files that need a PIP to advance, or to be held back
    Lanes charging;  // those of them that are chargers, and near enough to reach the enemy
    Lanes planned;   // the rest of them, which have a Move
    Lanes advancing; // those of them that want to advance
    Lanes impetuous; // those of them that move if they get none
    Lanes joined;    // files that are in one group with the file below, if both are ordered
    Lanes far;       // files with no enemy in their own lane or the next
    Lanes upward;    // files that move on an enemy in a higher lane
    Lanes closing, shifting;
    Move *moves; // by lane, for the planned files
} Orders;

// For a file with no enemy in its own lane.
static INLINE LaneNumber nearest_enemy(const Front *front, int side, LaneNumber lane) {
    Lanes enemies = front->held[!side], lower = enemies & (lane_bit(lane) - 1),
          higher = enemies ^ lower;
    if (!lower || !higher) {
        return lower ? lanes_take(&lower, 1) : lanes_take(&higher, 0);
    }
    LaneNumber below = lanes_take(&lower, 1), above = lanes_take(&higher, 0);
    if (lane - below != above - lane) {
        return lane - below < above - lane ? below : above;
    }
    // Given two enemies, it chooses the one that a friend is fighting in front.
    LaneNumber left = side ? above : below, right = side ? below : above;
    return lanes_have(front->contact, right) && !lanes_have(front->contact, left) ? right : left;
}

// An enemy that has fled is caught in the rear, and turns to face.
static INLINE void make_contact(Front *front, int side, Lanes lanes) {
    front->contact |= lanes;
    front->charged |= lanes;
    Lanes caught = front->fled[!side] & lanes;
    if (G_UNLIKELY(caught)) {
        front->fled[!side] ^= caught;
        front->turned[!side] |= caught;
        front->outflanked |= caught;
    }
}

static INLINE void advance(Front *front, int side, LaneNumber lane, int paces) {
    if (!paces) {
        return;
    }
    Lanes bit = lane_bit(lane);
    front->forward[side].at[lane] += paces;
    front->moved |= bit;
    if (front->held[!side] & bit && !front_ahead(front, side, lane, lane)) {
        make_contact(front, side, bit);
    }
}

static INLINE void consider(Orders *orders, LaneNumber lane, LaneNumber enemy) {
    Front *front = orders->front;
    int side = orders->side;
    Lanes bit = lane_bit(lane);
    const Advance *how = front_advance(front, side, lane, enemy);
    const Approach *approach = &how->approach;
    int ahead = front_ahead(front, side, lane, enemy), move = approach->move;
    int unasked = how->impetuous ? CLAMP(ahead, 0, move) : 0;
    int wanted = ahead > 0 ? ahead - approach_gap(approach, ahead) : 0;
    bool fled = front->fled[side] & bit;
    if (fled) {
        wanted = unasked = 0; // turning about takes its whole move
    }
    if (enemy != lane) {
        bool mobile = !fled && approach->stance != STANCE_HOLD && move > 0;
        bool attacks = mobile && approach->stance != STANCE_SHOOT, far = ABS(enemy - lane) > 1;
        if (attacks && !far && ahead <= 0 && ahead >= -move) {
            orders->closing |= bit;
        } else if (attacks && ahead < 0) {
            wanted = MAX(ahead, -move); // it has gone past, and turns back
        }
        orders->upward |= enemy > lane ? bit : 0;
        orders->far |= far ? bit : 0;
        orders->shifting |= far && mobile && ABS(wanted) < move ? bit : 0;
    }
    if (fled || wanted != unasked) {
        orders->ordered |= bit;
        orders->planned |= bit;
        orders->advancing |= wanted > 0 ? bit : 0;
        orders->impetuous |= unasked ? bit : 0;
        orders->moves[lane] = (Move){wanted, unasked, move};
    } else {
        advance(front, side, lane, unasked);
    }
}

// From the lane of a file that has no enemy in it, to the next on the way to its enemy.
static INLINE int towards_enemy(const Orders *orders, LaneNumber lane) {
    return lanes_have(orders->upward, lane) ? 1 : -1;
}

static INLINE void change_lane(Front *front, int side, LaneNumber from, LaneNumber to) {
    front_place(front, side, to, front->columns[side][from], front->forward[side].at[from]);
    front_remove(front, side, from);
    front->moved |= lane_bit(to);
}

// On an enemy that a friend is fighting, it makes a flank attack. One that has no file facing it
// turns to face, and the two then share that lane.
static INLINE bool close_on_flank(Front *front, int side, LaneNumber lane, LaneNumber enemy) {
    Lanes target = lane_bit(enemy);
    if (front->held[side] & target & ~front->contact) {
        return false;
    }
    front->forward[side].at[lane] = -front->forward[!side].at[enemy];
    front->outflanked |= target;
    if (front->contact & target) {
        front->closed[side][enemy > lane] |= lane_bit(lane);
        return true;
    }
    change_lane(front, side, lane, enemy);
    make_contact(front, side, target);
    front->turned[!side] |= target;
    front->closed[!side][0] &= ~target;
    front->closed[!side][1] &= ~target;
    return true;
}

// Finds the files that are within the charge range of an enemy in their lane, and those that are
// level with the file in the lane below.
static INLINE void measure_lanes(Orders *orders) {
    const Front *front = orders->front;
    int side = orders->side;
    int too_far = front->field->charge_ranges[side] + 1;
    LaneNumber lane = 0;
    do {
        Quad forward = row_quad(&front->forward[side], lane);
        Quad past = forward + row_quad(&front->forward[!side], lane);
        Quad beside = row_quad(&front->forward[side], lane - 1);
        orders->charging |= (Lanes)quad_signs(past > -too_far) << lane;
        orders->joined |= (Lanes)quad_signs(forward == beside) << lane;
    } while ((lane += QUAD) < front->field->width);
}

// The lowest lane of each group.
static INLINE Lanes group_starts(const Orders *orders) {
    return orders->ordered & ~(orders->joined & orders->ordered << 1);
}

// The one with the most of those files, and of several such the leftmost.
static INLINE Lanes largest_group(const Orders *orders, Lanes counted) {
    Lanes starts = group_starts(orders), rest = orders->ordered ^ starts, largest = 0;
    if (!rest) {
        counted &= starts;
        return lane_bit(lanes_take(&counted, orders->side));
    }
    int most = 0;
    for (; starts; starts &= starts - 1) {
        // The carry runs from the group's second lane to its last.
        Lanes start = starts & -starts, group = start | (rest & ~(rest + (start << 1)));
        int size = __builtin_popcountll(group & counted);
        if (orders->side ? size >= most : size > most) {
            largest = group;
            most = size;
        }
    }
    return largest;
}

// A group keeps to the pace of its slowest file.
static INLINE void keep_pace(Orders *orders, Lanes group) {
    const Front *front = orders->front;
    int side = orders->side, pace = INT_MAX;
    for (Lanes left = group & orders->advancing; left;) {
        LaneNumber lane = lanes_take(&left, 0);
        pace = MIN(pace, lanes_have(orders->charging, lane)
                             ? front_advance(front, side, lane, lane)->approach.move
                             : orders->moves[lane].speed);
    }
    for (Lanes left = group & orders->planned; left;) {
        Move *move = &orders->moves[lanes_take(&left, 0)];
        move->wanted = MIN(move->wanted, pace);
    }
}

static INLINE void move_files(Orders *orders, Lanes files) {
    Front *front = orders->front;
    int side = orders->side;
    for (Lanes left = files & orders->charging; left;) {
        LaneNumber lane = lanes_take(&left, 0);
        front->forward[side].at[lane] = -front->forward[!side].at[lane];
    }
    front->moved |= files & orders->charging;
    make_contact(front, side, files & orders->charging);
    for (Lanes left = files & orders->planned; left;) {
        LaneNumber lane = lanes_take(&left, 0);
        advance(front, side, lane, orders->moves[lane].wanted);
    }
    Lanes turning = front->fled[side] & files & orders->planned;
    front->moved |= turning;
    front->fled[side] ^= turning;
}

static INLINE void close_on_flanks(Orders *orders) {
    for (Lanes left = orders->closing; left && orders->pips;) {
        LaneNumber lane = lanes_take(&left, orders->side);
        if (close_on_flank(orders->front, orders->side, lane, lane + towards_enemy(orders, lane))) {
            orders->closing ^= lane_bit(lane);
            orders->pips--;
        }
    }
}

// A file with room goes one lane towards the enemy, and those level beside it follow as a group.
static INLINE void shift_inwards(Orders *orders) {
    Front *front = orders->front;
    int side = orders->side;
    orders->shifting &= ~front->moved;
    for (Lanes left = orders->shifting; left && orders->pips;) {
        LaneNumber lane = lanes_take(&left, side);
        int step = towards_enemy(orders, lane);
        if (!lanes_have(orders->shifting, lane) || lanes_have(front->held[side], lane + step)) {
            continue;
        }
        int level = front->forward[side].at[lane];
        for (; lanes_have(orders->shifting, lane) && front->forward[side].at[lane] == level &&
               towards_enemy(orders, lane) == step;
             lane -= step) {
            change_lane(front, side, lane, lane + step);
            orders->shifting &= ~lane_bit(lane);
            orders->ordered &= ~lane_bit(lane);
        }
        orders->pips--;
    }
}

// Moves the groups that have any of those files.
static INLINE void move_groups(Orders *orders, Lanes counted) {
    const Front *front = orders->front;
    Lanes before = orders->ordered;
    for (; orders->ordered & counted && orders->pips; orders->pips--) {
        Lanes group =
            front->advanced[orders->side] ? largest_group(orders, counted) : orders->ordered;
        if (group & orders->advancing & orders->planned && group & (group - 1)) {
            keep_pace(orders, group);
        }
        orders->ordered ^= group;
    }
    move_files(orders, before ^ orders->ordered);
}

static INLINE bool spend_pips(Orders *orders) {
    Front *front = orders->front;
    // A group is of adjacent, level files that all want to advance, or all do not.
    orders->joined &= ~(orders->advancing ^ orders->advancing << 1);
    close_on_flanks(orders);
    move_groups(orders, ~orders->far);
    close_on_flanks(orders); // on enemies that those moves have pinned
    if (orders->far) {
        shift_inwards(orders);
        move_groups(orders, orders->far);
    }
    front->advanced[orders->side] = true;
    for (Lanes left = orders->ordered & orders->impetuous; left;) {
        LaneNumber lane = lanes_take(&left, orders->side);
        advance(front, orders->side, lane, orders->moves[lane].unasked);
    }
    return front->moved || orders->ordered ||
           (!orders->pips && (orders->closing | orders->shifting));
}

static INLINE bool move(Front *front, int side) {
    Move moves[MOST_FILES];
    Orders orders = {.front = front,
                     .side = side,
                     .moves = moves,
                     .pips = dice_roll(&front->dice[DICE_PIPS], (uint32_t)front->field->pip_die)};
    Lanes busy = front->contact | front->closed[side][0] | front->closed[side][1];
    Lanes idle = front->held[side] & ~busy;
    measure_lanes(&orders);
    orders.charging &= idle & front->chargers[side] & ~front->fled[side];
    orders.ordered = orders.advancing = orders.charging;
    if (idle == orders.charging) {
        return spend_pips(&orders); // the compiler leaves most of the rules out of this copy
    }
    for (Lanes left = idle & ~orders.charging; left;) {
        LaneNumber lane = lanes_take(&left, side);
        consider(&orders, lane,
                 lanes_have(front->held[!side], lane) ? lane : nearest_enemy(front, side, lane));
    }
    return spend_pips(&orders);
}

DEFINE_STEP(MOVE_STEPS, move);
