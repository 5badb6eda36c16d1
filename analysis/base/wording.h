// Numbers and lists as people read them. Each string belongs to the arena.
#pragma once

#include "analysis/base/arena.h"
#include "analysis/stats/interval.h"

#include <stdbool.h>
#include <stdint.h>

// "12.5%". Rare is not impossible: "0" and "100%" are kept for a share that is known `exactly`.
const char *say_share(Arena *arena, double share, bool exactly);

// A difference of shares in percentage points: "+3.2". Only a difference of nothing is "0".
const char *say_points(Arena *arena, double difference);

// An estimate of a share or, `in_points`, of a difference, to as many places as its interval needs.
const char *say_estimate(Arena *arena, Estimate estimate, bool in_points);
const char *say_interval(Arena *arena, Estimate estimate, bool in_points); // "16.61% to 16.75%"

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
