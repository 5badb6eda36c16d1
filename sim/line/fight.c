// Close combat along the line, each with its neighbours as they stand at that moment.
#include "sim/line/outcome.h"

// A lane's four possible overlaps go in this order: on A from below and from above, then on B.

// For each, the row's number for the file that would be overlapped.
static INLINE Quad of_own(const Row rows[2], LaneNumber lane) {
    Quad a = row_quad(&rows[0], lane), b = row_quad(&rows[1], lane);
    return (Quad){a[0], a[0], b[0], b[0]};
}

// The same for the enemy that would overlap it.
static INLINE Quad of_enemy(const Row rows[2], LaneNumber lane) {
    Quad a = row_quad(&rows[0], lane - 1), b = row_quad(&rows[1], lane - 1);
    return (Quad){b[0], b[2], a[0], a[2]};
}

// A bit for each enemy that is side to side, or corner to corner and not fighting to its own front.
// If it is so fighting, the friend that faces it has come level too.
static INLINE unsigned find_overlaps(const Front *front, LaneNumber lane) {
    Quad past = of_own(front->forward, lane) + of_enemy(front->forward, lane);
    Quad friend_past = {past[2], past[3], past[0], past[1]};
    Quad clear_at = of_own(front->base, lane) + of_enemy(front->depth, lane);
    // Signs stand for truth. Even elements of no depth touch when they are level.
    Quad has_come = ~past, is_not_clear = (past - clear_at) | (past - 1);
    return quad_signs(has_come & is_not_clear & friend_past);
}

// A file that has fled overlaps nobody.
static unsigned find_fled(const Front *front, LaneNumber lane) {
    return lanes_have(front->fled[1], lane - 1) | lanes_have(front->fled[1], lane + 1) << 1 |
           lanes_have(front->fled[0], lane - 1) << 2 | lanes_have(front->fled[0], lane + 1) << 3;
}

// A file that has closed is level, so it is among the overlaps; the first is the flank attack.
static uint32_t with_flank_attacks(const Front *front, int side, Lanes lane, uint32_t state) {
    if (state & HELPERS && (front->closed[!side][1] << 1 | front->closed[!side][0] >> 1) & lane) {
        return (state - 1) | IS_FLANKED;
    }
    return front->turned[side] & lane ? state | IS_TURNED : state;
}

// For each side, how many of its two bits are set.
static INLINE MemoKey count_overlaps(unsigned overlaps) {
#define WITH_ON_B(count)                                                                           \
    MEMO_KEY(0, count), MEMO_KEY(1, count), MEMO_KEY(1, count), MEMO_KEY(2, count)
    static const MemoKey counts[] = {WITH_ON_B(0), WITH_ON_B(1), WITH_ON_B(1), WITH_ON_B(2)};
#undef WITH_ON_B
    return counts[overlaps];
}

// The lanes in which a flank attack, or a neighbour that has fled, may alter the overlaps.
static INLINE Lanes find_unusual(const Front *front) {
    Lanes fled = front->fled[0] | front->fled[1];
    return front->outflanked | fled << 1 | fled >> 1;
}

// It is seldom needed, and inlined it would take registers from the rest.
__attribute__((cold, noinline)) static MemoKey count_unusual(const Front *front, LaneNumber lane,
                                                             unsigned overlaps) {
    MemoKey counts = count_overlaps(overlaps & ~find_fled(front, lane));
    return MEMO_KEY(with_flank_attacks(front, 0, lane_bit(lane), memo_state(counts, 0)),
                    with_flank_attacks(front, 1, lane_bit(lane), memo_state(counts, 1)));
}

static INLINE MemoKey key_of(const Front *front, int bound, LaneNumber lane, Lanes unusual) {
    unsigned overlaps = find_overlaps(front, lane);
    MemoKey neighbours = G_UNLIKELY(lanes_have(unusual, lane))
                             ? count_unusual(front, lane, overlaps)
                             : count_overlaps(overlaps);
    return neighbours + front->columns[0][lane]->key + front->columns[1][lane]->key +
           memo_key_of(bound, HAS_BOUND + (front->charged >> lane & 1) * HAS_MOVED);
}

uint32_t front_state_in_combat(const Front *front, int side, LaneNumber lane) {
    return memo_state(key_of(front, front->bound, lane, find_unusual(front)), side);
}

static INLINE bool fight(Front *front, int bound) {
    Memo *memo = front->field->memo;
    Lanes left = front->contact;
    if (!left) {
        return false;
    }
    for (Lanes unusual = find_unusual(front); left;) {
        LaneNumber lane = lanes_take(&left, bound);
        Odds spare;
        const Odds *odds = memo_odds(memo, key_of(front, bound, lane, unusual), &spare);
        if (front_resolve(front, (const LaneNumber[]){lane, lane}, odds, DICE_CLOSE_COMBAT)) {
            unusual = find_unusual(front);
        }
    }
    return true;
}

DEFINE_STEP(FIGHT_STEPS, fight);
