// One rumble of a run, played again to be told or watched.
#pragma once

#include "analysis/rumbles/card.h"

typedef struct {
    uint64_t number;
    RumbleEnding ending;
    const char *words; // how it ended, as a sentence
    const char *html;  // its replay, if that was wanted
} Film;

// Fills in the film of the trial that has its number. It has its page even if the rumble then
// fails the audit.
bool film_make(Arena *arena, const RumbleVariant *variant, const SeriesOptions *options,
               bool with_page, Film *film, GError **error);
