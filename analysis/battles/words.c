#include "analysis/battles/words.h"

#include "analysis/base/wording.h"
#include "analysis/tabletop/armies.h"

const char *variant_commanders(Arena *arena, const Variant *variant) {
    const Style *styles = variant->options.styles;
    return say_against(arena, STYLE_WORDS[styles[0]], STYLE_WORDS[styles[1]]);
}

const char *variant_words(Arena *arena, const Variant *variant) {
    const PitchedOptions *options = &variant->options;
    const char *terrain = terrain_words(arena, options->terrain);
    return arena_printf(arena, "Rules: %s; terrain: %s; deployment: %s; commanders: %s; at most %s",
                        variant->rules->name, terrain,
                        say_against(arena, variant_policy(variant, 0), variant_policy(variant, 1)),
                        variant_commanders(arena, variant),
                        say_many(arena, pitched_bounds(variant->pitched), "bound"));
}

const char *variant_title(Arena *arena, const Variant *variant) {
    return arena_printf(arena, "%s against %s", variant->options.armies[0]->name,
                        variant->options.armies[1]->name);
}
