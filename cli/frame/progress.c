#include "cli/frame/progress.h"

#include <stdio.h>
#include <unistd.h>

enum { QUIET_START = G_USEC_PER_SEC / 2, BETWEEN_UPDATES = G_USEC_PER_SEC / 5, BAR = 30 };

typedef struct {
    gint64 started, next_update;
    bool shown;
} Meter;

static void update(void *context, double share_done) {
    Meter *meter = context;
    gint64 now = g_get_monotonic_time();
    if (now < meter->next_update || share_done <= 0) {
        return;
    }
    meter->next_update = now + BETWEEN_UPDATES;
    meter->shown = true;
    double left = (double)(now - meter->started) / G_USEC_PER_SEC * (1 - share_done) / share_done;
    const char *unit = left < 100 ? "s" : left < 6000 ? "min" : "h";
    left /= left < 100 ? 1 : left < 6000 ? 60 : 3600;
    g_autofree char *bar = g_strnfill((gsize)(share_done * BAR), '#');
    (void)fprintf(stderr, "\r[%-*s] %3.0f%%, about %.0f %s left\033[K", BAR, bar, 100 * share_done,
                  MAX(left, 1), unit);
}

Progress progress_new(Arena *arena) {
    Meter *meter = ARENA_NEW(arena, Meter, 1);
    meter->started = g_get_monotonic_time();
    meter->next_update = meter->started + QUIET_START;
    return (Progress){isatty(STDERR_FILENO) ? update : NULL, meter};
}

void progress_end(Progress progress) {
    Meter *meter = progress.context;
    if (meter->shown) {
        (void)fputs("\r\033[K", stderr);
        meter->shown = false;
    }
}
