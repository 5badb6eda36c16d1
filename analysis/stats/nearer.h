// Which of two scores is nearer to a target, when all were measured on the same dice. The method is
// in docs/statistics.md, under "Decisions".
#pragma once

#include "analysis/stats/interval.h"

// The first's lead over the second, whose interval is above 0 only if the trials show that it is
// the nearer. It takes each less the target, and the second less the first.
Estimate nearer_by(Estimate first, Estimate second, Estimate difference);

// Whether the first is clearly the nearer, as if their errors had nothing in common. It takes each
// less the target.
static inline bool is_clearly_nearer(Estimate first, Estimate second) {
    return nearer_by(first, second, estimate_less(second, first)).low > 0;
}

// How many times as many fresh trials are likely to show such a lead, from 1 to `most`.
int times_to_confirm(Estimate lead, int most);
