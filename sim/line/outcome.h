// Carries out a combat's outcome on the lines. Most only move the two files, so that is inlined.
#pragma once

#include "sim/line/step.h"

// All that the fates do besides moving the files in A's lane and B's.
void front_suffer(Front *front, LaneNumber a, LaneNumber b, const Odds *odds, size_t fates);

// Rolls for a combat between A's file and B's in those lanes, and carries out the outcome. Returns
// false if that did no more than move them.
static INLINE bool front_resolve(Front *front, const LaneNumber lanes[2], const Odds *odds,
                                 DicePurpose purpose) {
    size_t fates = odds->fates[dice_roll(&front->dice[purpose], ROLLS) - 1];
    front->contact ^= (Lanes)odds->movements[fates].ends_contact << lanes[0];
    for (int side = 0; side < 2; side++) {
        front->forward[side].at[lanes[side]] += odds->movements[fates].paces[side];
    }
    if (G_UNLIKELY(fates & FLEES_OR_IS_DESTROYED || lanes_have(front->outflanked, lanes[0]) ||
                   front->forward[0].at[lanes[0]] < front->edges[0] ||
                   front->forward[1].at[lanes[1]] < front->edges[1])) {
        front_suffer(front, lanes[0], lanes[1], odds, fates);
        return true;
    }
    return false;
}
