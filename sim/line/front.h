// The two lines as they stand in one trial. Lanes are numbered from A's left.
#pragma once

#include "sim/line/memo.h"
#include "sim/line/row.h"

#include <stddef.h>

typedef ptrdiff_t LaneNumber; // as wide as an address, since it indexes the arrays of every combat
typedef uint64_t Lanes;       // a bit for each

enum { NOWHERE = -(1 << 28) };

typedef struct Front Front;

// The steps of a bound are moving, shooting and fighting. Each returns false if there was nothing
// to do.
typedef bool (*BoundStep)(Front *front);

struct Front {
    const Field *field;
    // Of the file that a side has in a lane. Two fronts are level when their `forward` add up to 0.
    const Column *columns[2][MOST_FILES];
    Row forward[2];        // NOWHERE if there is none
    Row base[2], depth[2]; // its column's
    Lanes held[2];         // where each side has a file
    Lanes chargers[2];     // those of them whose column charges
    Lanes contact;         // where the two are in close combat
    Lanes turned[2];       // hit in the flank or rear alone
    Lanes fled[2];         // facing away from the enemy
    Lanes closed[2][2];    // [side][whether it is the lane above] files that have closed on a flank
    Lanes outflanked;      // at least where a file is turned, or has an enemy closed on its flank
    Lanes moved, charged;  // the files of the side whose bound it is
    int edges[2];          // the field's
    int bound;             // whose
    bool advanced[2];      // it has made its first advance
    int losses[2], half_ap_lost[2];
    BoundStep move[2], fight[2]; // by whose bound it is
    Dice dice[DICE_PIPS + 1];
};

static inline Lanes lane_bit(LaneNumber lane) {
    if (lane < 0 || lane >= MOST_FILES) {
        __builtin_unreachable(); // every lane comes from a set, which the analyser cannot see
    }
    return (Lanes)1 << lane;
}

static inline bool lanes_have(Lanes lanes, LaneNumber lane) {
    return lane >= 0 && lane < MOST_FILES && lanes >> lane & 1;
}

// Takes the leftmost of one or more lanes as that side sees them, so that neither side is favoured.
static inline LaneNumber lanes_take(Lanes *lanes, int side) {
    LaneNumber lane = side ? (MOST_FILES - 1) ^ __builtin_clzll(*lanes) : __builtin_ctzll(*lanes);
    *lanes = side ? *lanes ^ lane_bit(lane) : *lanes & (*lanes - 1);
    return lane;
}

// From a lane to the next on that side's right.
static inline int to_the_right(int side) {
    return side ? -1 : 1;
}

static inline void front_set_column(Front *front, int side, LaneNumber lane, const Column *column) {
    front->columns[side][lane] = column;
    front->base[side].at[lane] = column->base;
    front->depth[side].at[lane] = column->depth;
    front->chargers[side] &= ~lane_bit(lane);
    front->chargers[side] |= (Lanes)column->charges << lane;
}

static inline void front_place(Front *front, int side, LaneNumber lane, const Column *column,
                               int forward) {
    front_set_column(front, side, lane, column);
    front->forward[side].at[lane] = forward;
    front->held[side] |= lane_bit(lane);
}

static inline void front_remove(Front *front, int side, LaneNumber lane) {
    front->forward[side].at[lane] = NOWHERE;
    front->held[side] &= ~lane_bit(lane);
    front->fled[side] &= ~lane_bit(lane);
    front->contact &= ~lane_bit(lane);
}

// How far ahead of a file's front an enemy's is; below 0 once they have passed each other.
static inline int front_ahead(const Front *front, int side, LaneNumber lane,
                              LaneNumber enemy_lane) {
    return -front->forward[side].at[lane] - front->forward[!side].at[enemy_lane];
}

static inline const Advance *front_advance(const Front *front, int side, LaneNumber lane,
                                           LaneNumber enemy_lane) {
    return field_advance(front->field, side, front->columns[side][lane]->index,
                         front->columns[!side][enemy_lane]->index);
}

// A file's part of the key to its close combat's odds, with what its neighbours do to it.
uint32_t front_state_in_combat(const Front *front, int side, LaneNumber lane);

void front_start(Front *front, const Field *field, TrialId trial);

static inline bool front_move(Front *front) {
    return front->move[front->bound](front);
}

bool front_shoot(Front *front);

static inline bool front_fight(Front *front) {
    return front->fight[front->bound](front);
}
