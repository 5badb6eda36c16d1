// What a saved series must have in common with the run that resumes it.
#pragma once

#include "analysis/battles/series.h"

// For Saved's `run`. It fights a few battles, to know a release that plays them differently.
json_t *series_identity(const Series *series, const SeriesOptions *options);
