// A sweep of duels or lines: a point for each setting.
#pragma once

#include "cli/show/duels/matrix.h"
#include "cli/show/settings.h"

// In the format that was asked for. A matrix is summed up, except as data.
void sweep_show(const Request *request, const Sweep *sweep);

// Lines for one number, and a heat map for two.
Chart sweep_chart(Arena *arena, const Sweep *sweep);
