// What the figures of rumbles mean to an organiser, in sentences.
#pragma once

#include "analysis/rumbles/figures.h"

// Where a whole interval lies, against a margin on each side of the fair share.
typedef enum { LEANS_HIGH, LEANS_LOW, LEANS_NEITHER, LEANS_UNSURE, LEANINGS } Leaning;

Leaning leaning_of(Estimate times_fair, double margin);

// Armies, ways or gates, sorted by that; and the sentences that name them.
typedef struct {
    GPtrArray *labels[LEANINGS];
} Leanings;

Leanings leanings_new(Arena *arena);
const char *leanings_words(Arena *arena, const Leanings *leanings, double margin);

// "a fifth", or else "25%".
const char *say_margin(Arena *arena, double margin);

// "the 8th to enter wins 2.10 (1.90 to 2.31) times his fair share", of the place that is
// furthest from it; and the same in brief: "8th, 2.10 (1.90 to 2.31)".
const char *finding_furthest(Arena *arena, const RumbleVariant *variant);
const char *say_furthest(Arena *arena, const RumbleVariant *variant);

// Whether the order of entry is fair, in a few words.
const char *verdict_on_entry(const RumbleVariant *variant, double margin);

const char *finding_on_entry(Arena *arena, const RumbleVariant *variant, double margin);

// Of armies, ways or gates: those that lean either way, corrected for their number.
const char *finding_on_group(Arena *arena, const RumbleVariant *variant, const FigureGroup *group,
                             double margin);

const char *finding_on_out(Arena *arena, const RumbleVariant *variant);
const char *finding_on_length(Arena *arena, const RumbleVariant *variant);
const char *finding_on_winner(Arena *arena, const RumbleVariant *variant);
