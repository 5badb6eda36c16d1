// A battle or a tournament, at each setting of one or two numbers.
#pragma once

#include "cli/show/battles/change.h"
#include "cli/show/settings.h"

typedef struct {
    const Campaign *campaign;
    const Sweep *sweep; // with only its knobs and count
    guint *variants;    // by setting; the rules in force are the baseline, 0
} BattleSweep;

// In the format that was asked for.
void battle_sweep_show(const BattleSweep *swept);

Chart battle_sweep_chart(const BattleSweep *swept);
