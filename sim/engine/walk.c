#include "sim/engine/walk.h"

#include "sim/engine/forks.h"

#include <glib.h>

struct Walk {
    const Game *game;
    bool *endless;
};

Walk *walk_new(const Game *game) {
    Fork *forks = forks_new(game->chain);
    Walk *walk = g_new(Walk, 1);
    *walk = (Walk){game, forks_find_endless(forks, game->chain->position_count)};
    g_free(forks);
    return walk;
}

void walk_free(Walk *walk) {
    g_free(walk->endless);
    g_free(walk);
}

static inline int roll_both(Dice *dice) {
    int a = dice_roll(dice, 6);
    return 6 * (a - 1) + dice_roll(dice, 6) - 1;
}

void walk_play(Walk *walk, TrialId first, int trials, Ending *endings) {
    const Game *game = walk->game;
    for (int i = 0; i < trials; i++, first.number++) {
        Dice close = dice_for(first, DICE_CLOSE_COMBAT), shooting = dice_for(first, DICE_SHOOTING);
        int32_t at = 0;
        int bound = 0;
        for (; at >= 0 && bound < game->bounds && !walk->endless[at]; bound++) {
            const ChainPosition *position = &game->chain->positions[at];
            at = position->next[!position->rolls                     ? 0
                                : position->purpose == DICE_SHOOTING ? roll_both(&shooting)
                                                                     : roll_both(&close)];
        }
        endings[i] = chain_ending(game->chain, at, at < 0 ? bound : game->bounds);
    }
}
