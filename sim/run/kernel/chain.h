// A duel as a table: for each position at the start of a bound, where each of the 36 rolls leads.
#pragma once

#include "sim/run/kernel/game.h"

#include <stdbool.h>
#include <string.h>

enum { ROLLS = 36, MAX_ENDINGS = 16 };

typedef struct {
    bool rolls;          // if not, nobody fights this bound and every `next` is the same
    DicePurpose purpose; // DICE_CLOSE_COMBAT or DICE_SHOOTING: A's die is drawn, then B's
    // By 6 * (A's die - 1) + (B's die - 1): the next bound's position, or ~(an ending's index).
    int32_t next[ROLLS];
} ChainPosition;

static inline bool chain_positions_match(const ChainPosition *a, const ChainPosition *b) {
    return a->rolls == b->rolls && a->purpose == b->purpose &&
           memcmp(a->next, b->next, sizeof a->next) == 0;
}

// Play starts at position 0. A single exchange is one position and one bound.
struct Chain {
    ChainPosition *positions;
    int position_count;
    // Their `bounds` is unused. A trial still going after the game's last bound has ending 0.
    Ending endings[MAX_ENDINGS];
    int ending_count;
    bool played_out; // the chance of outlasting the game's bounds is too small to count
};

// The ending of a trial that has come to `next` after `bounds` bounds and goes no further.
static inline Ending chain_ending(const Chain *chain, int32_t next, int bounds) {
    Ending ending = chain->endings[~next > 0 ? ~next : 0];
    ending.bounds = bounds;
    return ending;
}
