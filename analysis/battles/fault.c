#include "analysis/battles/fault.h"

void fault_offer(Fault *fault, uint64_t place, GError *error) {
    if (!error) {
        return;
    }
#pragma omp critical(fault)
    if (place < fault->at) {
        g_clear_error(&fault->error);
        fault->error = g_steal_pointer(&error);
        fault->at = place;
    }
    g_clear_error(&error);
}

bool fault_check(Fault *fault, GError **error) {
    if (!fault->error) {
        return true;
    }
    g_propagate_error(error, g_steal_pointer(&fault->error));
    return false;
}
