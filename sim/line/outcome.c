#include "sim/line/outcome.h"

static INLINE void lose_front(Front *front, int side, LaneNumber lane) {
    const Column *column = front->columns[side][lane];
    front->losses[side] += column->loss;
    front->half_ap_lost[side] += column->half_ap;
    if (column->next >= 0) {
        front_set_column(front, side, lane, &front->field->columns[side][column->next]);
    } else {
        front_remove(front, side, lane);
    }
}

// This is rare, and is not inlined so that it does not slow every loss.
__attribute__((cold, noinline)) static void lose_file(Front *front, int side, LaneNumber lane) {
    while (lanes_have(front->held[side], lane)) {
        lose_front(front, side, lane);
    }
}

// Any combat result in a lane cancels its flank attacks.
static void cancel_flank_attacks(Front *front, Lanes lane) {
    for (int side = 0; side < 2; side++) {
        front->closed[side][0] &= ~(lane << 1);
        front->closed[side][1] &= ~(lane >> 1);
        front->turned[side] &= ~lane;
    }
    front->outflanked &= ~lane;
}

static INLINE void suffer(Front *front, int side, LaneNumber lane, const Odds *odds, Fate fate) {
    if (fate == FATE_NO_EFFECT) {
        return;
    }
    if (fate == FATE_FLEES) {
        front->fled[side] |= lane_bit(lane);
    } else if (fate == FATE_DESTROYED) {
        lose_front(front, side, lane);
        if (odds->loses_rear_rank[side]) {
            lose_front(front, side, lane);
        }
    }
    if (lanes_have(front->held[side], lane) && front->forward[side].at[lane] < front->edges[side]) {
        lose_file(front, side, lane);
    }
    if (front->outflanked & lane_bit(lane)) {
        cancel_flank_attacks(front, lane_bit(lane));
    }
}

void front_suffer(Front *front, LaneNumber a, LaneNumber b, const Odds *odds, size_t fates) {
    suffer(front, 0, a, odds, (Fate)(fates / FATE_COUNT));
    suffer(front, 1, b, odds, (Fate)(fates % FATE_COUNT));
}
