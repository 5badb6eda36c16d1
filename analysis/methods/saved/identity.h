// What a saved run must have in common with the run that resumes it. Files are known by what is in
// them, so that one may be renamed or its comments changed.
#pragma once

#include "sim/run/runner.h"

#include <jansson.h>

// The member of a run's identity that is a checksum of a few trials.
#define WAY_OF_PLAYING "way_of_playing"

// Keeps the checksums that it has worked out, of rules and files that must outlive it.
typedef struct Identities Identities;

Identities *identities_new(Arena *arena);

// A short text that is the same only for comparisons that play the same trials.
const char *identity_of(Identities *identities, const Comparison *comparison);

// The same for a list of Comparison, as an object with a member for each thing that may differ. A
// few trials are part of it, so that a release that plays otherwise does not add to the run.
json_t *identity_of_run(Identities *identities, const GPtrArray *comparisons);
