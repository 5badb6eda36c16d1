#include "analysis/report/blocks/battle/parts.h"

#include "analysis/rulebook/question.h"
#include "analysis/views/table/armies.h"
#include "sim/rules/patch.h"
#include "sim/run/plays/sizes.h"

#include <math.h>

const char *say_terms(Arena *arena, const Terms *terms, bool with_commander) {
    const Setup *setup = &terms->setup;
    const char *terrain = terrain_words(arena, setup->terrain);
    const char *words =
        arena_printf(arena, "Rules: %s. Terrain: %s.", say_rules(arena, terms->rules), terrain);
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
    return patch->number ? arena_printf(arena, "rule %d", patch->number)
                         : arena_printf(arena, "“%s”", say_rule_in_full(arena, patch));
}

// One part of a rule set's name, as change_spelling writes it. Anything else is left as it is.
static const char *say_change(Arena *arena, const Rules *rules, const char *spelt) {
    int length = (int)strcspn(spelt, " =");
    if (spelt[length] == '=') {
        const char *path = arena_printf(arena, "%.*s", length, spelt);
        return arena_printf(arena, "with the %s at %s", say_number_at(arena, rules, path),
                            spelt + length + 1);
    }
    const Patch *patch = spelt[length] && g_str_has_prefix(spelt, "with")
                             ? patch_find(rules, spelt + length + 1)
                             : NULL;
    return patch ? arena_printf(arena, "%.*s %s", length, spelt, say_rule(arena, patch)) : spelt;
}

const char *say_rules(Arena *arena, const Rules *rules) {
    g_auto(GStrv) parts = g_strsplit(rules->name, ", ", -1);
    const char *words = arena_printf(arena, "%s", parts[0]);
    for (int i = 1; parts[i]; i++) {
        words = arena_printf(arena, "%s, %s", words, say_change(arena, rules, parts[i]));
    }
    return words;
}

ChartPoint battle_point(Estimate estimate, double scale) {
    return estimate_point(estimate_inexact(estimate), scale);
}
