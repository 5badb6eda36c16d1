// A stretch of a series, shared among the threads. For analysis/battles alone.
#pragma once

#include "analysis/battles/series.h"

typedef struct {
    Series *series;
    const SeriesOptions *options;
    uint64_t most_battles; // roughly: it always plays a unit, if any is left
    bool whole_units;      // leave an odd last trial unfought
} Round;

static inline uint64_t pairing_done(const Pairing *pairing) {
    return pairing_variant(pairing, 0)->tally.battles;
}

// Of the whole series, under all variants.
typedef struct {
    uint64_t done, left;
} RoundBattles;

RoundBattles round_battles(const Round *round);

// Goes on from what the tallies hold, finishing each pairing before the next. After a failure the
// tallies mean nothing.
bool round_play(const Round *round, GError **error);
