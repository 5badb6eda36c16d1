// Battles between many pairs of random armies. They are played in batches, of which only the
// scores are kept.
#pragma once

#include "analysis/methods/experiment.h"
#include "analysis/methods/price/battles/draw.h"

// Each kind of terrain has a pair before the first batch ends, so that every run is saved alike.
enum { FEWEST_PAIRS = 8 };

typedef struct {
    const char *name; // pairs of different names or seeds have nothing in common
    uint64_t seed;
    const double *prices; // at which the dearer of a pair costs at most
    double ratio;         // this times the other
    int battles;          // of each pair: an even number from 4
    size_t count;
    ScoredPairing *pairings; // once they have been played
} RandomPairs;

// Of the first pair, which stands for the work of the rest. It fails if the set-up cannot be
// played.
const Scenario *random_pairs_sample(Arena *arena, const PriceList *list, const Setup *setup,
                                    const RandomPairs *pairs, GError **error);

// A set-up without a terrain takes each of the shipped kinds in turn. False once the experiment has
// stopped.
bool random_pairs_play(Experiment *experiment, const PriceList *list, const Setup *setup,
                       RandomPairs *pairs);
