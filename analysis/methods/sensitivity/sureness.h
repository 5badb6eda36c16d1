// In what share of plausible rulebooks an answer stands, and which question settles most of that.
#pragma once

#include "analysis/report/study/comparisons.h"
#include "analysis/rulebook/plausible.h"
#include "analysis/stats/deconvolution.h"

// An answer stands in a rulebook if a figure, played under it, truly lies in a range.
typedef struct {
    // Plays the figure. False if it cannot be played under that rulebook. It may set `instead` to
    // the answer that the figure would give, in words that belong to the study's arena.
    bool (*measure)(StudyContext *context, const void *asked, const Alteration *rulebook,
                    Estimate *figure, const char **instead);
    const void *asked;
    ValueRange range;
    bool is_slow;   // it plays tables, battles or rumbles
    bool is_normal; // the figure's true values may be taken as normal, for a range too narrow
                    // without that
} Conclusion;

// For a figure that says by how much an answer leads. Exact values may differ by rounding.
#define AT_LEAST_0 ((ValueRange){-1e-12, INFINITY})

// How an answer fares where one alternative holds, and where nothing that excludes it does.
typedef struct {
    const Alternative *alternative;
    int rulebooks; // in which it holds
    Estimate if_so, if_not;
    double explained; // the share of the doubt that settling its question would remove
} Split;

typedef struct {
    int rulebooks; // in which it could be played; 0 if there is nothing in doubt
    Estimate share;
    const char *instead; // the usual answer where it falls, or NULL
    GArray *splits;      // those that chance cannot explain, the most telling first
} Sureness;

// Tells the experiment of the work, given that of playing the answer once without and with trials.
void sureness_expect(StudyContext *context, bool is_slow, double setting_up, double playing);

// Spreads some multiple of the answer's trials over the rulebooks, each with dice of its own.
const Sureness *sureness_of(StudyContext *context, const Conclusion *conclusion);

// "Do pikes pursue foot? We assume not."
const char *doubt_words(Arena *arena, const Rules *base, Doubt doubt);

// "If it is 3", or "If so".
const char *alternative_words(Arena *arena, const Alternative *alternative);

// Sentences on the share, and on the question to look up. `sureness` is NULL for an answer that the
// trials left open.
const char *sureness_words(StudyContext *context, const Sureness *sureness);
