// What a saved series must have in common with the run that resumes it.
#pragma once

#include "analysis/battles/series.h"

// For Saved's `run`. It fights a few battles, to know a release that plays them differently.
json_t *series_identity(const Series *series, const SeriesOptions *options);

// These add to a text all that play depends on in a list, and in an array of Contingent.
void identity_add_army(GString *text, const Army *army);
void identity_add_troops(GString *text, const GArray *contingents);

// Sets a member of `run` to a text's checksum.
void identity_set(json_t *run, const char *key, const GString *text);
