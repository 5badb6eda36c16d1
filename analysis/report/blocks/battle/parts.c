#include "analysis/report/blocks/battle/parts.h"

#include "analysis/views/table/armies.h"
#include "sim/run/plays/sizes.h"

#include <math.h>

const char *say_terms(Arena *arena, const Terms *terms, bool with_commander) {
    const Setup *setup = &terms->setup;
    const char *terrain = terrain_words(arena, setup->terrain);
    const char *words = arena_printf(arena, "Rules: %s. Terrain: %s.", terms->rules->name, terrain);
    if (setup->policies[0]) {
        say_more(arena, &words, "Deployment: %s.", setup->policies[0]);
    }
    if (with_commander) {
        say_more(arena, &words, "Commanders: %s.", STYLE_WORDS[setup->commanders[0]]);
    }
    if (setup->fit.equal) {
        say_more(arena, &words, "Each army is resized to %g AP.",
                 setup->fit.budget > 0 ? setup->fit.budget : USUAL_BATTLE_BUDGET);
    }
    return words;
}

const char *say_rule(Arena *arena, const Patch *patch) {
    return patch->number ? arena_printf(arena, "rule %d", patch->number) : patch->name;
}

const char *say_patch(Arena *arena, const Patch *patch) {
    return patch->number ? arena_printf(arena, "%d %s", patch->number, patch->name) : patch->name;
}

ChartPoint battle_point(Estimate estimate, double scale) {
    return estimate_point(estimate_inexact(estimate), scale);
}
