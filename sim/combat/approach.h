// How a column moves towards an enemy in its lane.
#pragma once

#include "sim/combat/reasons.h"

typedef struct {
    Stance stance; // never the default
    int move;
    int range;
    int stalks_to; // just outside the enemy's range
} Approach;

Approach approach_of(const Rules *rules, const Situation *own, const Situation *enemy,
                     GArray *reasons);

// The gap that is left after its move.
static inline int approach_gap(const Approach *approach, int gap) {
    int nearest = 0;
    if (approach->stance == STANCE_HOLD) {
        nearest = gap;
    } else if (approach->stance == STANCE_SHOOT) {
        nearest = approach->range;
    } else if (approach->stance == STANCE_STALK && approach->move < gap &&
               approach->move >= approach->stalks_to) {
        nearest = approach->stalks_to;
    }
    return MAX(gap - approach->move, MIN(gap, nearest));
}
