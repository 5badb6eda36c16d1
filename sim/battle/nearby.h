// Finds the elements near a place. The table is cut into strips both ways, and each strip keeps the
// set of elements that reach into it, so a search costs much the same however many there are.
#pragma once

#include "sim/battle/element.h"
#include "sim/geometry/edges.h"

enum { STRIP_SHIFT = 12 }; // 64 paces

// A bit for each element, by its index.
typedef uint64_t ElementSet;

typedef struct {
    BattleElement *elements;
    int words;       // in a set
    int words_used;  // by the elements that have entered
    int strips;      // each way
    uint64_t *bands; // for each word: the strips across x, and then those across y
} Strips;

static inline void set_put(ElementSet *set, int index, bool present) {
    uint64_t bit = UINT64_C(1) << (index & 63);
    set[index >> 6] = present ? set[index >> 6] | bit : set[index >> 6] & ~bit;
}

static inline bool set_has(const ElementSet *set, int index) {
    return set[index >> 6] >> (index & 63) & 1;
}

static inline int strip_of(const Strips *strips, int32_t at) {
    return at < 0 ? 0 : MIN(at >> STRIP_SHIFT, strips->strips - 1);
}

// Adds an element by its box, or takes it out again.
static inline void strips_flip(Strips *strips, const BattleElement *element) {
    uint64_t *across = strips->bands + (ptrdiff_t)(element->index >> 6) * 2 * strips->strips;
    uint64_t *along = across + strips->strips, bit = UINT64_C(1) << (element->index & 63);
    Box box = element->box;
    for (int i = strip_of(strips, box.low.x), last = strip_of(strips, box.high.x); i <= last; i++) {
        across[i] ^= bit;
    }
    for (int i = strip_of(strips, box.low.y), last = strip_of(strips, box.high.y); i <= last; i++) {
        along[i] ^= bit;
    }
}

typedef struct {
    const Strips *strips;
    const ElementSet *among;
    Box box;
    int word;
    uint64_t left;
} Search;

// Those of one word of a set whose strips the box reaches.
uint64_t strips_word(const Strips *strips, int word, uint64_t among, const Box *box);

static inline BattleElement *search_next(Search *search) {
    for (;;) {
        while (!search->left) {
            if (++search->word == search->strips->words_used) {
                return NULL;
            }
            uint64_t among = search->among[search->word];
            search->left =
                among ? strips_word(search->strips, search->word, among, &search->box) : 0;
        }
        BattleElement *element =
            &search->strips->elements[search->word * 64 + __builtin_ctzll(search->left)];
        search->left &= search->left - 1;
        if (boxes_near(element->box, search->box, 0)) {
            return element;
        }
    }
}

// Runs over the elements of a set whose boxes meet `area`, in order. `break` and `continue` work.
#define FOR_NEAR(element, index, set, area)                                                        \
    for (Search search_##element = {index, set, area, -1, 0}; search_##element.strips;             \
         search_##element.strips = NULL)                                                           \
        for (BattleElement * (element); ((element) = search_next(&search_##element));)

// By centres. NULL if the set is empty.
const BattleElement *nearest_of(const Strips *strips, const ElementSet *among, Point point);
