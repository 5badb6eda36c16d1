// A batch of trials takes one roll each in turn. No trial then waits on its own last roll, and its
// end is no branch for the processor to guess.
#include "sim/engine/walk.h"

#include "sim/engine/forks.h"

#include <glib.h>

// The next position where dice are rolled, or the ending, and the bounds spent in getting there.
typedef struct {
    int32_t next;
    int bounds;
} Stride;

typedef struct {
    Dice dice[2]; // by purpose
    Stride so_far;
} Walker;

G_STATIC_ASSERT(DICE_CLOSE_COMBAT < 2 && DICE_SHOOTING < 2);

struct Walk {
    const Game *game;
    Stride *onward; // from each position
};

// Passes over the bounds in which nobody fights, and all those of a fight that cannot end.
static Stride find_onward(const Game *game, const bool *endless, int32_t from) {
    if (endless[from]) {
        return (Stride){from, game->bounds};
    }
    const ChainPosition *positions = game->chain->positions;
    Stride stride = {from, 0};
    while (stride.next >= 0 && !positions[stride.next].rolls) {
        stride = (Stride){positions[stride.next].next[0], stride.bounds + 1};
    }
    return stride;
}

Walk *walk_new(const Game *game) {
    int positions = game->chain->position_count;
    g_autofree Fork *forks = forks_new(game->chain);
    g_autofree bool *endless = forks_find_endless(forks, positions);
    // Endings go in front, so that any `next` is an index.
    Stride *onward = g_new(Stride, MAX_ENDINGS + positions) + MAX_ENDINGS;
    for (int32_t at = -MAX_ENDINGS; at < positions; at++) {
        onward[at] = at < 0 ? (Stride){at, 0} : find_onward(game, endless, at);
    }
    Walk *walk = g_new(Walk, 1);
    *walk = (Walk){game, onward};
    return walk;
}

void walk_free(Walk *walk) {
    g_free(walk->onward - MAX_ENDINGS);
    g_free(walk);
}

static bool goes_on(Stride so_far, int bounds) {
    return (so_far.next >= 0) & (so_far.bounds < bounds);
}

// Rolls once for each walker in `going`, and keeps there those that go on.
static int roll_each(const Walk *walk, Walker **going, int count) {
    const ChainPosition *positions = walk->game->chain->positions;
    const Stride *onward = walk->onward;
    int bounds = walk->game->bounds, kept = 0;
    for (int i = 0; i < count; i++) {
        Walker *walker = going[i];
        const ChainPosition *position = &positions[walker->so_far.next];
        Dice *dice = &walker->dice[position->purpose];
        int a = dice_roll(dice, 6);
        int b = dice_roll(dice, 6);
        Stride stride = onward[position->next[6 * (a - 1) + (b - 1)]];
        stride.bounds += walker->so_far.bounds + 1;
        walker->so_far = stride;
        going[kept] = walker;
        kept += goes_on(stride, bounds);
    }
    return kept;
}

void walk_play(const Walk *walk, TrialId first, int trials, Ending *endings) {
    const Game *game = walk->game;
    Walker walkers[WALK_MOST_TRIALS], *going[WALK_MOST_TRIALS];
    for (int i = 0; i < trials; i++, first.number++) {
        walkers[i].dice[DICE_CLOSE_COMBAT] = dice_for(first, DICE_CLOSE_COMBAT);
        walkers[i].dice[DICE_SHOOTING] = dice_for(first, DICE_SHOOTING);
        walkers[i].so_far = walk->onward[0];
        going[i] = &walkers[i];
    }
    for (int count = goes_on(walk->onward[0], game->bounds) ? trials : 0; count > 0;) {
        count = roll_each(walk, going, count);
    }
    for (int i = 0; i < trials; i++) {
        Stride end = walkers[i].so_far;
        int32_t next = end.bounds <= game->bounds ? end.next : 0; // or else it came too late
        endings[i] = chain_ending(game->chain, next, MIN(end.bounds, game->bounds));
    }
}
