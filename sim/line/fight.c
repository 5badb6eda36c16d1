// Close combat along the line, each with its neighbours as they stand at that moment.
#include "sim/line/front.h"

// An enemy corner to corner and not fighting to its own front, or side to side.
static bool overlaps(const Front *front, int side, int lane, int beside) {
    if (!lanes_have(front->held[!side], beside)) {
        return false;
    }
    int ahead = front_ahead(front, side, lane, beside);
    if (ahead >= 0) {
        return ahead == 0 && !lanes_have(front->contact, beside);
    }
    return -ahead <
           front_column(front, side, lane)->base + front_column(front, !side, beside)->depth;
}

uint32_t front_state_in_combat(const Front *front, int side, int lane) {
    bool from_below = lanes_have(front->closed[!side][1], lane - 1);
    bool from_above = lanes_have(front->closed[!side][0], lane + 1);
    // A file that has closed is level, so it is among these; the first is the flank attack.
    uint32_t count = overlaps(front, side, lane, lane - 1) + overlaps(front, side, lane, lane + 1);
    uint32_t state = front_state(front, side, lane);
    if (count && (from_below || from_above)) {
        return state | IS_FLANKED | (count - 1);
    }
    return state | (lanes_have(front->turned[side], lane) ? IS_TURNED : 0) | count;
}

void front_fight(Front *front) {
    for (Lanes left = front->contact; left;) {
        int lane = lanes_take(&left, front->bound);
        Odds spare;
        const Odds *odds = memo_odds(front->field, front_state_in_combat(front, 0, lane),
                                     front_state_in_combat(front, 1, lane), &spare);
        front_resolve(front, (const int[]){lane, lane}, odds, DICE_CLOSE_COMBAT);
    }
}
