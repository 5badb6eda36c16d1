// What a verdict on duels rests on: each reading, and each recalled or inferred entry a little
// different, is tried alone with the exact solver.
#pragma once

#include "analysis/report/study/verdict.h"
#include "analysis/rulebook/plausible.h"

typedef struct {
    Alternative alternative;
    double shift;      // of the verdict's value
    const char *words; // the verdict that it then gives, if that is another
    bool empties;      // the rule in question then changes nothing
} Lever;

// An array of the Lever that move the verdict, the strongest first. It is empty unless the grid has
// exact answers. With `via`, the rule in question is the step from there.
GArray *levers_of(StudyContext *context, const Criteria *criteria, const Grid *grid,
                  const Grid *via);
