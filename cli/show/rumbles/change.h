// Rumbles before and after a change, and over the settings of a sweep.
#pragma once

#include "cli/show/rumbles/rumble.h"
#include "cli/show/settings.h"

void rumble_change_show(const Rumbling *rumbling);

typedef struct {
    const Rumbling *rumbling;
    const Sweep *sweep; // its knobs and count
    guint *variants;    // by setting; 0 for the rules in force
    int figure;         // that is measured
} RumbleSweep;

void rumble_sweep_show(const RumbleSweep *swept);
Chart rumble_sweep_chart(const RumbleSweep *swept);
