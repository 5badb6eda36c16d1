#include "sim/run/kernel/tuned.h"

#include "sim/run/kernel/forks.h"

#include <glib.h>

G_STATIC_ASSERT((int)ROLLS <= (int)MAX_BYTE_LIMITS);

// How many trials stand in each position at the start of a bound, and where that is not 0.
typedef struct {
    uint32_t *trials;
    int32_t *held;
    int held_count;
} Occupancy;

struct Tuned {
    const Game *game;
    const LaneDriver *driver;
    Fork *forks;
    bool *endless;
    Occupancy occupancies[2]; // for even and odd bounds; empty between blocks
    Lanes lanes;
};

Tuned *tuned_new(const Game *game, const LaneDriver *driver) {
    int positions = game->chain->position_count;
    Tuned *tuned = g_new(Tuned, 1);
    *tuned = (Tuned){.game = game, .driver = driver, .forks = forks_new(game->chain)};
    // Fewer branches are fewer compares for each byte, and larger batches of trials waste fewer
    // bytes.
    forks_merge_alike(tuned->forks, positions);
    tuned->endless = forks_find_endless(tuned->forks, positions);
    for (int i = 0; i < 2; i++) {
        tuned->occupancies[i] =
            (Occupancy){g_new0(uint32_t, positions), g_new(int32_t, positions), 0};
    }
    return tuned;
}

void tuned_free(Tuned *tuned) {
    for (int i = 0; i < 2; i++) {
        g_free(tuned->occupancies[i].trials);
        g_free(tuned->occupancies[i].held);
    }
    g_free(tuned->endless);
    g_free(tuned->forks);
    g_free(tuned);
}

void tuned_roll(const LaneDriver *driver, Lanes *lanes, const uint8_t *ways, int branches,
                uint32_t trials, uint32_t *taken) {
    if (branches == 1) {
        taken[0] = trials;
        return;
    }
    uint8_t limits[ROLLS];
    for (int i = 0, rolls = 0; i < branches; i++) {
        rolls += ways[i];
        limits[i] = (uint8_t)(rolls * BYTES_A_ROLL);
        taken[i] = 0;
    }
    while (trials > 0) {
        uint32_t below[ROLLS], fair = 0;
        driver->count(lanes, trials, limits, branches, below);
        for (int i = 0; i < branches; i++) {
            taken[i] += below[i] - fair;
            fair = below[i];
        }
        trials -= fair;
    }
}

// Takes `trials` that have played `bound` bounds to a position or an ending.
static void send(Tuned *tuned, int32_t to, int bound, uint32_t trials, Result *result) {
    const Game *game = tuned->game;
    if (to < 0) {
        result_count(result, chain_ending(game->chain, to, bound), trials);
    } else if (bound == game->bounds || tuned->endless[to]) {
        result_count(result, chain_ending(game->chain, to, game->bounds), trials);
    } else if (trials > 0) {
        Occupancy *next = &tuned->occupancies[(bound + 1) % 2];
        if (next->trials[to] == 0) {
            next->held[next->held_count++] = to;
        }
        next->trials[to] += trials;
    }
}

uint64_t tuned_play(Tuned *tuned, TrialId block, uint32_t trials, Result *result) {
    tuned->lanes = lanes_for(block);
    uint64_t rolls = 0;
    send(tuned, 0, 0, trials, result);
    for (int bound = 1; tuned->occupancies[bound % 2].held_count > 0; bound++) {
        Occupancy *now = &tuned->occupancies[bound % 2];
        for (int i = 0; i < now->held_count; i++) {
            int32_t position = now->held[i];
            const Fork *fork = &tuned->forks[position];
            uint32_t taken[ROLLS];
            tuned_roll(tuned->driver, &tuned->lanes, fork->ways, fork->size, now->trials[position],
                       taken);
            rolls += fork->size > 1 ? now->trials[position] : 0;
            now->trials[position] = 0;
            for (int branch = 0; branch < fork->size; branch++) {
                send(tuned, fork->next[branch], bound, taken[branch], result);
            }
        }
        now->held_count = 0;
    }
    return rolls;
}
