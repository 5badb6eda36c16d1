// Finds the elements near a place. The table is cut into strips both ways, and each strip keeps the
// sets of elements that begin and that end beyond it, so a search takes four look-ups.
#pragma once

#include "sim/battle/element.h"
#include "sim/geometry/edges.h"

enum { STRIP_COUNT = 64 }; // each way

// A bit for each element, by its index.
typedef uint64_t ElementSet;

enum { LOW_X, LOW_Y, HIGH_X, HIGH_Y, BOX_SIDES };

// One word of each set.
typedef struct {
    ElementSet placed;
    // A set for each side of a box and each strip: those whose low side is past that strip, or
    // whose high side is in it or past it. One that has been lifted stays in these until it is put
    // down.
    ElementSet past[BOX_SIDES][STRIP_COUNT];
    uint8_t passed[64][BOX_SIDES]; // by element: how many strips have it in that side's set
} StripWord;

typedef struct {
    BattleElement *elements;
    int words;      // in a set
    int words_used; // by the elements that have entered
    int shift;      // from a length to a strip
    StripWord *by_word;
} Strips;

Strips strips_make(BattleElement *elements, int most_elements, int32_t table_size);
void strips_release(Strips *strips);
void strips_clear(Strips *strips);

// Both must have been made with the same room.
void strips_copy(Strips *to, const Strips *from);

// By its box.
void strips_put(Strips *strips, const BattleElement *element);

static inline void set_put(ElementSet *set, int index, bool present) {
    uint64_t bit = UINT64_C(1) << (index & 63);
    set[index >> 6] = present ? set[index >> 6] | bit : set[index >> 6] & ~bit;
}

static inline bool set_has(const ElementSet *set, int index) {
    return set[index >> 6] >> (index & 63) & 1;
}

// Most battles have only one word.
static inline void set_copy(const Strips *strips, ElementSet *to, const ElementSet *from) {
    *to = *from;
    if (G_UNLIKELY(strips->words_used > 1)) {
        memcpy(to, from, strips->words_used * sizeof *to);
    }
}

static inline void strips_lift(Strips *strips, const BattleElement *element) {
    set_put(&strips->by_word[element->index >> 6].placed, element->index & 63, false);
}

// The strip that each side of the box is in, or is nearest to.
static inline Box strips_of(const Strips *strips, Box box) {
    int shift = strips->shift;
    Box in = {{box.low.x >> shift, box.low.y >> shift}, {box.high.x >> shift, box.high.y >> shift}};
    if (G_LIKELY((uint32_t)(in.low.x | in.low.y | in.high.x | in.high.y) < STRIP_COUNT)) {
        return in;
    }
    return (Box){{CLAMP(in.low.x, 0, STRIP_COUNT - 1), CLAMP(in.low.y, 0, STRIP_COUNT - 1)},
                 {CLAMP(in.high.x, 0, STRIP_COUNT - 1), CLAMP(in.high.y, 0, STRIP_COUNT - 1)}};
}

// Those of one word whose strips the box reaches.
static inline ElementSet strips_reached(const Strips *strips, int word, Box box) {
    const StripWord *sets = &strips->by_word[word];
    Box in = strips_of(strips, box);
    return sets->placed & sets->past[HIGH_X][in.low.x] & sets->past[HIGH_Y][in.low.y] &
           ~(sets->past[LOW_X][in.high.x] | sets->past[LOW_Y][in.high.y]);
}

typedef struct {
    Window window;
    const Strips *strips;
    const ElementSet *among;
    int word;
    BattleElement *first; // of that word
    ElementSet left;
} Search;

__attribute__((always_inline)) static inline Search search_begin(const Strips *strips,
                                                                 const ElementSet *among, Box box) {
    return (Search){window_of(box),
                    strips,
                    among,
                    0,
                    strips->elements,
                    *among & strips_reached(strips, 0, box)};
}

__attribute__((always_inline)) static inline bool search_next(Search *search,
                                                              BattleElement **element) {
    for (;;) {
        while (!search->left) {
            if (G_LIKELY(++search->word >= search->strips->words_used)) {
                return false;
            }
            ElementSet among = search->among[search->word];
            search->first += 64;
            search->left = among ? among & strips_reached(search->strips, search->word,
                                                          window_box(search->window))
                                 : 0;
        }
        *element = search->first + (unsigned)__builtin_ctzll(search->left);
        search->left &= search->left - 1;
        if (box_meets(&(*element)->box, search->window)) {
            return true;
        }
    }
}

// Runs over the elements of a set whose boxes meet `area`, in order. `break` and `continue` work.
#define FOR_NEAR(element, index, set, area)                                                        \
    for (Search search_##element = search_begin(index, set, area); search_##element.word >= 0;     \
         search_##element.word = -1)                                                               \
        for (BattleElement * (element); search_next(&search_##element, &(element));)

// By centres. NULL if the set is empty.
const BattleElement *nearest_of(const Strips *strips, const ElementSet *among, Point point);
