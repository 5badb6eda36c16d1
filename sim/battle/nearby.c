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
