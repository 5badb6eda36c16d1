// What a `tournament` block holds as its plan.
#pragma once

#include "analysis/battles/league.h"
#include "analysis/report/battles/parts.h"

typedef struct {
    Terms terms;
    GArray *hosts, *fixtures;
    Effort effort;
    Answer answer;

    Standings standings;
    Estimate *ratings;
    double *ap;
    int *order; // the armies, from the highest rating
    GArray *cycles;
    Estimate *scores, *corrected; // [army * armies + enemy]
} TournamentBlock;

static inline const char *tournament_label(const TournamentBlock *tournament, int army) {
    return host_at(tournament->hosts, army)->label;
}

// "a beats b (61.0%), which beats c (70.5%), which beats a (64.0%)".
const char *tournament_cycle_words(Arena *arena, const TournamentBlock *tournament, guint index);

bool tournament_write(Page *page, const Block *block, GError **error);
