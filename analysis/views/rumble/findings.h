// What the figures of rumbles mean to an organiser, in sentences.
#pragma once

#include "analysis/views/rumble/rumble.h"

// Where a whole interval lies, against a margin on each side of the fair share.
typedef enum { ABOVE_FAIR, BELOW_FAIR, NEAR_FAIR, FAIRNESS_UNSURE, FAIRNESS_COUNT } Fairness;

Fairness fairness_of(Estimate times_fair, double margin);

// The sentences that name armies, ways or gates by their fairness, from their wins as times the
// fair share.
const char *fairness_words(Arena *arena, const char *const *labels, const Estimate *times_fair,
                           guint count, double margin);

// With its interval.
const char *say_figure(Arena *arena, Rumbles rumbles, int figure);

// "the 8th to enter wins 2.10 (1.90 to 2.31) times his fair share", of the place that is furthest
// from it; and the same in brief: "8th, 2.10 (1.90 to 2.31)".
const char *finding_furthest(Arena *arena, Rumbles rumbles);
const char *say_furthest(Arena *arena, Rumbles rumbles);

// Whether the order of entry is fair, in a few words.
const char *verdict_on_entry(Rumbles rumbles, double margin);

// On the wins of the array that starts there. Armies, ways and gates are named only as far as their
// intervals, corrected for their number, allow.
const char *finding_on_wins(Arena *arena, Rumbles rumbles, int first, double margin);

const char *finding_on_out(Arena *arena, Rumbles rumbles);
const char *finding_on_length(Arena *arena, Rumbles rumbles);
const char *finding_on_winner(Arena *arena, Rumbles rumbles);
