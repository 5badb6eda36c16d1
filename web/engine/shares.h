// Spreads a request's battles over workers that have no memory in common and cannot wait for one
// another. Each of them answers the whole request from the start. A batch of trials that has been
// played is given as tallies; at the first that has not, a worker plays its share and stops. The
// page then asks again, with the tallies from all of them.
#pragma once

#include "sim/run/runner.h"

#include <jansson.h>

typedef struct {
    const json_t *played; // for each batch, a list of parts; a part has a record for each range
    int worker, workers;  // with no workers, it stops without playing
    void (*post_part)(void *context, json_t *part); // takes the part over
    void *context;

    size_t batch;  // how many it has come to
    json_t *sum;   // NULL, or the last played batch as one part, for the caller to free
    bool unplayed; // it stopped the request, with ERROR_CANCELLED, and not for any fault
} Shares;

// A Delegate's `play`, with Shares for its context.
bool shares_play(void *context, const GArray *ranges, Progress progress, GError **error);
