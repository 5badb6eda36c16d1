// OpenMP for one thread, which is all that a browser gives a page that is opened from disk.
#pragma once

#include <glib.h>

static inline int omp_get_max_threads(void) {
    return 1;
}

static inline int omp_get_thread_num(void) {
    return 0;
}

static inline double omp_get_wtime(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}
