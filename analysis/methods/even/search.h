// Finds the sizes at which two armies give each other an even game. docs/games.md has the method.
#pragma once

#include "analysis/methods/experiment.h"
#include "sim/army/strength.h"

// A score is even if it is no further than this from a half.
#define EVEN_MARGIN 0.05

static inline bool score_is_even(double score) {
    return score >= 0.5 - EVEN_MARGIN && score <= 0.5 + EVEN_MARGIN;
}

// What taking one package does, against the other army at its even size.
typedef struct {
    int side;
    const Package *package;
    const Comparison *comparison; // NULL if the resized army lacks the troops that it takes out
    Estimate change;              // in its own army's score
} PackageEffect;

typedef struct {
    // The caller sets these.
    Experiment *experiment;
    const Scenario *listed; // the armies as written, and the terms of their battles
    uint64_t battles;       // that confirm the sizes; the search takes about three times as many
    SizeLimits limits;
    bool holds_a; // only B is resized
    bool ranks_packages;
    GPtrArray *comparisons; // a list, to which all that it plays are added

    GPtrArray *sizes[2]; // of Army: the legal sizes of each, rising
    // The rest are NULL until it has finished.
    const Comparison *confirmed; // on a fresh seed
    bool at_limit;               // neither army can be resized further towards an even game
    GArray *packages;            // of PackageEffect: A's and then B's, each with the best first
} EvenSearch;

// It is bad input if an army has no size within the limits, or if the battles are too many.
bool even_plan(EvenSearch *search, GError **error);

// False once the experiment has stopped.
bool even_run(EvenSearch *search);

// A's score on the fresh seed, with A as listed and B as near as can be to so many elements.
Estimate even_try(EvenSearch *search, int elements);

Estimate even_score(const Comparison *comparison);
