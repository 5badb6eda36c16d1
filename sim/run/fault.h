// The first fault among jobs that threads do in any order, so that every run tells of the same one.
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdint.h>

typedef struct {
    atomic_uint_fast64_t at; // jobs before this one must still be done
    GError *error;
} EarliestFault;

// Takes the error if its job is the earliest to have failed.
static inline void earliest_fault_offer(EarliestFault *fault, uint64_t at, GError **error) {
#pragma omp critical(earliest_fault)
    if (at < fault->at) {
        g_clear_error(&fault->error);
        fault->error = g_steal_pointer(error);
        fault->at = at;
    }
}
