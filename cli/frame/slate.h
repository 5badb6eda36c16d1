// The match-ups that a command plays: one, or with `matrix` every troop against every other.
#pragma once

#include "analysis/matchup/matchup.h"
#include "analysis/matchup/measure.h"
#include "cli/frame/request.h"

extern const Option OPTION_PLAY, OPTION_TROOPS, OPTION_AGAINST, OPTION_DEPTH;

#define MATRIX_OPTIONS &OPTION_PLAY, &OPTION_TROOPS, &OPTION_AGAINST, &OPTION_DEPTH

typedef struct {
    bool is_matrix;
    GPtrArray *sides[2]; // a match-up for each of A's against each of B's
    Setup setup;
    Measure measure;
} Slate;

// `command` is "matrix" or one of PLAY_WORDS.
bool slate_read(const Arguments *arguments, Request *request, const char *command, Slate *slate,
                GError **error);

static inline size_t slate_size(const Slate *slate) {
    return (size_t)slate->sides[0]->len * slate->sides[1]->len;
}

// A (0) or B (1) of one match-up.
static inline const char *slate_side(const Slate *slate, size_t index, int side) {
    guint columns = slate->sides[1]->len;
    return slate->sides[side]->pdata[side ? index % columns : index / columns];
}

bool slate_matchup(const Slate *slate, size_t index, const Rules *rules, Matchup *matchup,
                   GError **error);
