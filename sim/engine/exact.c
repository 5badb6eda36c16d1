#include "sim/engine/exact.h"

#include "sim/engine/forks.h"

#include <glib.h>
#include <math.h>

// No chance of something possible falls below this, so that none underflows to 0.
#define LEAST_CHANCE 1e-300

// The chance of being in each position at the start of a bound, and where that is not 0.
typedef struct {
    double *chances;
    int32_t *reached;
    int reached_count;
} Spread;

static void spread_add(Spread *spread, int32_t position, double chance) {
    if (spread->chances[position] == 0) {
        spread->reached[spread->reached_count++] = position;
    }
    spread->chances[position] += MAX(chance, LEAST_CHANCE);
}

// Sums are kept in 36ths and divided once, so that one exchange gives exactly n / 36.0.
static void add_ending(Result *result, Ending ending, double in_36ths) {
    result->outcomes.exact[ending.outcome] += in_36ths;
    result->bounds.exact[ending.bounds] += in_36ths;
    for (int side = 0; side < 2; side++) {
        result->half_ap_lost[side].exact[ending.half_ap_lost[side]] += in_36ths;
    }
}

// Empties `now` into `next` and the endings.
static void play_bound(const Game *game, const Fork *forks, int bound, Spread *now, Spread *next,
                       Result *result) {
    for (int i = 0; i < now->reached_count; i++) {
        int32_t position = now->reached[i];
        const Fork *fork = &forks[position];
        double chance = now->chances[position];
        now->chances[position] = 0;
        for (int branch = 0; branch < fork->size; branch++) {
            int32_t to = fork->next[branch];
            if (to < 0 || bound == game->bounds) {
                add_ending(result, chain_ending(game->chain, to, bound),
                           chance * fork->ways[branch]);
            } else {
                spread_add(next, to, chance * (fork->ways[branch] / (double)ROLLS));
            }
        }
    }
    now->reached_count = 0;
}

// Rounding must neither make a likely value certain nor leave a certain one short of 1.
static void finish(Tally *tally) {
    int possible = 0;
    for (int value = 0; value < tally->size; value++) {
        possible += tally->exact[value] > 0;
    }
    for (int value = 0; value < tally->size; value++) {
        if (tally->exact[value] > 0) {
            tally->exact[value] =
                possible == 1 ? 1 : fmin(tally->exact[value] / ROLLS, nextafter(1, 0));
        }
    }
}

void exact_solve(const Game *game, Result *result) {
    Tally *tallies[] = RESULT_TALLIES(result);
    for (size_t i = 0; i < G_N_ELEMENTS(tallies); i++) {
        tallies[i]->exact = g_new0(double, tallies[i]->size);
    }
    int positions = game->chain->position_count;
    Fork *forks = forks_new(game->chain);
    Spread spreads[2];
    for (int i = 0; i < 2; i++) {
        spreads[i] = (Spread){g_new0(double, positions), g_new(int32_t, positions), 0};
    }

    spread_add(&spreads[1], 0, 1);
    for (int bound = 1; bound <= game->bounds; bound++) {
        play_bound(game, forks, bound, &spreads[bound % 2], &spreads[1 - bound % 2], result);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(tallies); i++) {
        finish(tallies[i]);
    }

    for (int i = 0; i < 2; i++) {
        g_free(spreads[i].chances);
        g_free(spreads[i].reached);
    }
    g_free(forks);
}
