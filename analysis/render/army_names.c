#include "analysis/render/army_names.h"

#include "analysis/render/wording.h"

// A title goes on to say where and when.
static const char *short_title(Arena *arena, const char *title) {
    g_auto(GStrv) parts = g_regex_split_simple("(?<=\\S)(?: at |, | \\()", title, G_REGEX_RAW, 0);
    return arena_text(arena, g_strdup(*parts ? *parts : title));
}

static const char *with_packages(Arena *arena, const char *name, const Army *army) {
    GPtrArray *taken = arena_list(arena);
    for (guint i = 0; i < army->packages->len; i++) {
        const Package *package = army_package(army, i);
        if (package->taken) {
            g_ptr_array_add(taken,
                            g_strdelimit(arena_text(arena, g_strdup(package->name)), "-_", ' '));
        }
    }
    return taken->len ? arena_printf(arena, "%s with %s", name, say_list(arena, taken)) : name;
}

typedef enum { SHORT_TITLE, WHOLE_TITLE, LABEL } Length;

static const char *name_of(Arena *arena, const Army *army, const char *label, Length length) {
    if (!army || length == LABEL || g_str_equal(army->title, army->name)) {
        return label;
    }
    return with_packages(
        arena, length == SHORT_TITLE ? short_title(arena, army->title) : army->title, army);
}

const char *const *army_names(Arena *arena, const Army *const *armies, const char *const *labels,
                              int count) {
    const char **names = ARENA_NEW(arena, const char *, count + 1);
    bool *alike = ARENA_NEW(arena, bool, count);
    for (Length length = SHORT_TITLE; length <= LABEL; length++) {
        for (int i = 0; i < count; i++) {
            if (!names[i] || alike[i]) {
                names[i] = name_of(arena, armies ? armies[i] : NULL, labels[i], length);
            }
        }
        for (int i = 0; i < count; i++) {
            alike[i] = false;
            for (int j = 0; j < count; j++) {
                alike[i] |= i != j && g_str_equal(names[i], names[j]);
            }
        }
    }
    return names;
}

const char *scenario_army_name(Arena *arena, const Scenario *scenario, int army) {
    return army_names(arena, scenario->armies, scenario->labels, scenario->army_count)[army];
}
