#include "sim/battle/nearby.h"

#include <string.h>

enum { LEAST_SHIFT = 12 }; // 64 paces

Strips strips_make(BattleElement *elements, int most_elements, int32_t table_size) {
    Strips strips = {elements, most_elements / 64 + 1, .shift = LEAST_SHIFT};
    while (table_size >> strips.shift >= STRIP_COUNT) {
        strips.shift++;
    }
    strips.by_word = g_new0(StripWord, strips.words);
    return strips;
}

void strips_release(Strips *strips) {
    g_free(strips->by_word);
}

void strips_clear(Strips *strips) {
    memset(strips->by_word, 0, strips->words_used * sizeof(StripWord));
    strips->words_used = 0;
}

void strips_copy(Strips *to, const Strips *from) {
    memcpy(to->by_word, from->by_word, MAX(to->words_used, from->words_used) * sizeof(StripWord));
    to->words_used = from->words_used;
}

void strips_put(Strips *strips, const BattleElement *element) {
    Box in = strips_of(strips, element->box);
    const int now[BOX_SIDES] = {in.low.x, in.low.y, in.high.x + 1, in.high.y + 1};
    StripWord *sets = &strips->by_word[element->index >> 6];
    uint8_t *passed = sets->passed[element->index & 63];
    ElementSet bit = UINT64_C(1) << (element->index & 63);
    for (int side = 0; side < BOX_SIDES; side++) {
        for (int i = passed[side]; i != now[side];) {
            sets->past[side][i < now[side] ? i++ : --i] ^= bit;
        }
        passed[side] = (uint8_t)now[side];
    }
    sets->placed |= bit;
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
        if (least <= squared(reach) || reach >> strips->shift > STRIP_COUNT) {
            return nearest;
        }
    }
}
