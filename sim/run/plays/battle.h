// What a whole battle records, and what can be asked of its scenario.
#pragma once

#include "sim/commander/pitched.h"
#include "sim/resize/resize.h"
#include "sim/run/plays/plays.h"
#include "sim/run/tally.h"

// Pairs are of A and B.
typedef struct {
    BattleCounts counts; // these are the play's counters
    uint64_t bounds, half_ap_lost[2];
    uint64_t attacked[2], half_points[2];
    uint64_t decided, attacker_won;
    uint64_t by_baggage, won_by_baggage[2]; // the loser would have stood if it had lost no Bg
} BattleRecord;

// Fills in all but the counts, from how the trial of that number ended.
void battle_record(const PitchedEnding *ending, uint64_t number, BattleRecord *record);

// No battle of the scenario lasts longer.
int scenario_bounds(const Scenario *scenario);

// The sizes at which army A or B plays. The scenario's own `armies` are the lists as written.
const ArmyMix *scenario_mix(const Scenario *scenario, int side);

// The counters of a tally of battles, BEFORE or AFTER.
static inline const BattleCounts *battle_counts(const Tally *tally, Stage stage) {
    return (const BattleCounts *)tally->counters[stage];
}
