// Runs comparisons until their intervals are narrow enough.
#pragma once

#include "analysis/matchup/probe.h"

// Stopping at the first narrow interval would favour lucky runs and lose coverage. So a pilot on
// other dice fixes each probe's trials, with room to spare, before any that count are played.
// `width` bounds the whole interval of the measure's difference, and of each outcome's.
bool runner_run_to(Runner *runner, Probe *probes, size_t count, const Measure *measure,
                   double width, GError **error);

// The trials that a pilot calls for.
uint64_t trials_for_width(const Pool *pilot, const Outcomes *outcomes, const Measure *measure,
                          double width);
