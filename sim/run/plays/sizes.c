#include "sim/run/plays/sizes.h"

#include "sim/run/plays/battle.h"

#include <math.h>

enum { BUDGET_STEP = 25 };

bool sizes_raise_budget(Armies *armies, const Rules *rules, GArray *setups, double *raised,
                        GError **error) {
    double least = 0;
    for (guint i = 0; i < 2 * setups->len; i++) {
        const Setup *setup = &g_array_index(setups, Setup, i / 2);
        if (setup->play != &PLAY_BATTLE || setup->fit.equal != EQUAL_AP || setup->fit.budget > 0) {
            return true;
        }
        const Army *army =
            armies_load(armies->arena, armies, rules, setup, &setup->sides[i % 2], error);
        if (!army) {
            return false;
        }
        least = fmax(least, (double)army_least_half_ap(rules, army) / 2);
    }
    for (guint i = 0; least > USUAL_BATTLE_BUDGET && i < setups->len; i++) {
        *raised = g_array_index(setups, Setup, i).fit.budget =
            ceil(least / BUDGET_STEP) * BUDGET_STEP;
    }
    return true;
}

bool sizes_fit(Arena *arena, Scenario *scenario, ArmyMix mixes[2], GError **error) {
    Fit *fit = &scenario->setup.fit;
    if (fit->equal == EQUAL_NOTHING) {
        for (int side = 0; side < 2; side++) {
            mixes[side] = (ArmyMix){.sizes = {(Army *)scenario->armies[side]}};
        }
        return fit->budget == 0 ||
               bad_input(error, "a budget needs the armies to be equal in AP; add --equal ap (in "
                                "a study, 'equal: ap')");
    }
    if (fit->equal != EQUAL_AP) {
        return bad_input(error, "armies can be made equal in ap, but not in %s",
                         EQUAL_WORDS[fit->equal]);
    }
    fit->budget = fit->budget > 0 ? fit->budget : USUAL_BATTLE_BUDGET;
    for (int side = 0; side < 2; side++) {
        if (!army_fit(scenario->rules, scenario->armies[side], llround(2 * fit->budget),
                      &mixes[side], error)) {
            return false;
        }
        for (int size = 0; size < 2 && mixes[side].sizes[size]; size++) {
            arena_own(arena, mixes[side].sizes[size], (GDestroyNotify)army_free);
        }
    }
    return true;
}
