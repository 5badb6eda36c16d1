// One thread's means of fighting one variant's battles. For analysis/battles alone.
#pragma once

#include "analysis/battles/series.h"
#include "sim/audit/battle.h"

// Set the first three. The rest is made at the first battle.
typedef struct {
    const Pairing *pairing;
    const Variant *variant;
    const SeriesOptions *options;
    Battlefield *field;
    BattleAudit *audit; // NULL unless the options ask for it
} Fighter;

void fighter_clear(Fighter *fighter);

// An error names the trial, so that it can be fought again.
bool fighter_fight(Fighter *fighter, uint64_t number, Watcher *watcher, BattleCounts *counts,
                   PitchedEnding *ending, GError **error);
