// Battles in which every version of a decision's rules meets the same dice.
#pragma once

#include "analysis/methods/decision/decision.h"

// The variants are the rules before, as each ruling takes them, and then the values.
enum { MOST_VARIANTS = 1 + MOST_READINGS + MOST_VALUES };

// A tally for each pair of variants, with the earlier one BEFORE. It is NULL until they have met.
typedef struct {
    const Decision *decision;
    Tally *tallies[MOST_VARIANTS][MOST_VARIANTS];
} Rounds;

// Plays the `values` that have a bit, with so many times the decision's battles, and adds them to
// the rounds. False if the experiment has stopped.
bool rounds_play(StudyContext *context, unsigned values, uint64_t seed, int times, Rounds *rounds);

// That of a ruling's rules before, with a value after. Readings are numbered as the rulings are.
const Tally *rounds_tally(const Rounds *rounds, int reading, int value);

// The second value's score less the first's.
Estimate rounds_step(const Rounds *rounds, int first, int second);

// The first value's lead over the second, in nearness to the yardstick.
Estimate rounds_lead(const Rounds *rounds, Yardstick yardstick, int reading, int first, int second);

// Of the `values` that have a bit: the nearest, or -1 if there are none; and a bit for it and for
// each that it does not clearly beat.
int rounds_nearest(const Rounds *rounds, Yardstick yardstick, int reading, unsigned values);
unsigned rounds_contenders(const Rounds *rounds, Yardstick yardstick, int reading, unsigned values);
