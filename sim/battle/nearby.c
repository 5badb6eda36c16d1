#include "sim/battle/nearby.h"

uint64_t strips_word(const Strips *strips, int word, uint64_t among, const Box *box) {
    const uint64_t *across = strips->bands + (ptrdiff_t)word * 2 * strips->strips;
    const uint64_t *along = across + strips->strips;
    uint64_t in_x = 0, in_y = 0;
    for (int i = strip_of(strips, box->low.x), last = strip_of(strips, box->high.x); i <= last;
         i++) {
        in_x |= across[i];
    }
    if (!(in_x &= among)) {
        return 0;
    }
    for (int i = strip_of(strips, box->low.y), last = strip_of(strips, box->high.y); i <= last;
         i++) {
        in_y |= along[i];
    }
    return in_x & in_y;
}

const BattleElement *nearest_of(const Strips *strips, const ElementSet *among, Point point) {
    const BattleElement *nearest = NULL;
    int64_t least = INT64_MAX;
    for (int32_t reach = 256 * PACE;; reach *= 3) {
        FOR_NEAR(other, strips, among, box_grown((Box){point, point}, reach)) {
            int64_t apart = distance_squared(point, other->centre);
            if (apart < least) {
                least = apart;
                nearest = other;
            }
        }
        if (least <= squared(reach) || reach >> STRIP_SHIFT > strips->strips) {
            return nearest;
        }
    }
}
