// The earliest fault among trials that threads play in any order. Those before it are still played,
// so that every run tells of the same one.
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    atomic_uint_fast64_t at; // start at UINT64_MAX
    GError *error;
} Fault;

// Takes over the error, which may be NULL, of the trial in that place.
void fault_offer(Fault *fault, uint64_t place, GError *error);

// Once the threads have ended: true if there was none.
bool fault_check(Fault *fault, GError **error);
