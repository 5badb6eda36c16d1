// One match-up, or a matrix of them, before and after a change.
#pragma once

#include "cli/show/duels/matrix.h"

// In the format that was asked for.
void comparison_show(const Request *request, const Slate *slate, const Probe *probes);

// Of one match-up.
Chart comparison_chart(Arena *arena, const Probe *probe);
