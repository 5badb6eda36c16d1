// Numbers and lists as people read them. Each string belongs to the arena.
#pragma once

#include "analysis/stats/interval.h"
#include "sim/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

// "12.5%". Rare is not impossible: "0" and "100%" are kept for a share that is known `exactly`.
const char *say_share(Arena *arena, double share, bool exactly);

// A difference of shares in percentage points: "+3.2". Only a difference of nothing is "0".
const char *say_points(Arena *arena, double difference);

// An estimate of a share or, `in_points`, of a difference, to as many places as its interval needs.
// A share that few trials never showed is "none", since they cannot show it to be "<0.1%".
const char *say_estimate(Arena *arena, Estimate estimate, bool in_points);
const char *say_interval(Arena *arena, Estimate estimate, bool in_points); // "16.61% to 16.75%"

// The same to one place at most, for where no interval stands beside it.
const char *say_briefly(Arena *arena, Estimate estimate, bool in_points);

// A share as a table gives it: "0 of 6" for "none", and "6 of 6" for "all".
const char *say_counted(Arena *arena, Estimate share, uint64_t trials);

// The decimal places, up to `most`, that the interval supports. There are none from a width of 5.
int places_supported(Estimate estimate, int most);

// "1,000,000".
const char *say_count(Arena *arena, uint64_t count);

// A count that may be too large for an integer, and one rounded to two figures.
const char *say_large(Arena *arena, double count);
const char *say_about(Arena *arena, double count);

// "1 bound", "12 bounds".
const char *say_many(Arena *arena, uint64_t count, const char *noun);

// "a, b and c".
const char *say_list(Arena *arena, const GPtrArray *items);

// A name from a file, with spaces for its underscores.
const char *say_name(Arena *arena, const char *name);

// With a capital first letter.
const char *say_first(Arena *arena, const char *text);

// With a small first letter, unless its first word is a side: "A's score".
const char *say_within_sentence(Arena *arena, const char *text);

// "Rules: dbm24; seed 1, trial 7".
const char *say_trial(Arena *arena, const char *terms, uint64_t seed, uint64_t number);

// Adds a sentence to a text, which may be NULL.
void say_more(Arena *arena, const char **text, const char *format, ...) G_GNUC_PRINTF(3, 4);

// The share that `count` is of `all`.
const char *say_part(Arena *arena, uint64_t count, uint64_t all);

// Times a battle, to about two figures, and a change in that or in any other mean.
const char *say_rate(Arena *arena, double rate);
const char *say_shift(Arena *arena, double change);
const char *say_shift_within(Arena *arena, Estimate change);

// "52.5% (50.1% to 54.9%)" or, `in_points`, "+2.5 points (+0.1 to +4.9)".
const char *say_within(Arena *arena, Estimate estimate, bool in_points);

// "wary", or "forward against wary".
const char *say_against(Arena *arena, const char *a, const char *b);

// `stem`, or "stem (2)" and so on if that is among the first `count` of `taken`.
const char *say_distinct(Arena *arena, const char *stem, const char *const *taken, int count);

// With its sign, unless it rounds to 0.
const char *say_signed(Arena *arena, double number, int places);

// For wherever a battle's score is explained.
#define LUCK_IN_WORDS                                                                              \
    "A score from battles allows for the luck of the dice, so it is more precise than a plain "    \
    "count of them, and may differ from that."
