#include "sim/run/armies.h"

#include "sim/base/shipped.h"
#include "sim/commander/weights.h"

Armies *armies_new(Arena *arena) {
    Armies *armies = ARENA_NEW(arena, Armies, 1);
    *armies = (Armies){arena, .read = arena_index(arena), .priced = arena_index(arena),
                       .weights = arena_index(arena)};
    return armies;
}

const char *side_spec_label(Arena *arena, const char *name, const SideSpec *army) {
    for (const char *const *package = army->packages; package && *package; package++) {
        name = arena_printf(arena, "%s + %s", name, *package);
    }
    return name;
}

static char *priced_key(Arena *arena, const Rules *rules, const SideSpec *army) {
    return arena_printf(arena, "%p %s", (const void *)rules,
                        side_spec_label(arena, arena_printf(arena, "%s\n", army->text), army));
}

const Army *armies_load(Arena *arena, Armies *armies, const Rules *rules, const Setup *setup,
                        const SideSpec *army, GError **error) {
    char *key = priced_key(arena, rules, army);
    Army *loaded = g_hash_table_lookup(armies->priced, key);
    if (loaded) {
        return loaded;
    }
    const Army *first = g_hash_table_lookup(armies->read, army->text);
    loaded = first ? army_reread(rules, first, army->packages, error)
                   : army_load(rules, army->text, setup->beside, army->packages, setup->encoding,
                               armies->last_read, error);
    if (!loaded) {
        error_at(error, army->place);
        return NULL;
    }
    // Rules that end sooner than the run may leave their address to other rules.
    if (arena == armies->arena) {
        g_hash_table_insert(armies->priced, key, loaded);
    }
    if (!first) {
        armies->last_read = loaded;
        g_hash_table_insert(armies->read, arena_printf(armies->arena, "%s", army->text), loaded);
    }
    return arena_own(first ? arena : armies->arena, loaded, (GDestroyNotify)army_free);
}

const Army *armies_add(Armies *armies, const Rules *rules, const char *name, const char *text,
                       GError **error) {
    Arena *arena = armies->arena;
    Army unread = {.path = arena_printf(arena, "%s", name),
                   .text = (char *)text,
                   .patterns = armies->last_read ? armies->last_read->patterns : NULL};
    Army *army =
        arena_own(arena, army_reread(rules, &unread, NULL, error), (GDestroyNotify)army_free);
    if (army) {
        armies->last_read = army;
        g_hash_table_insert(armies->read, unread.path, army);
        g_hash_table_insert(armies->priced, priced_key(arena, rules, &(SideSpec){.text = name}),
                            army);
    }
    return army;
}

bool armies_weights(Armies *armies, const Setup *setup, Evaluation *evaluation, GError **error) {
    char *key = arena_printf(armies->arena, "%s", setup->weights ? setup->weights : "");
    Evaluation *known = g_hash_table_lookup(armies->weights, key);
    if (!known) {
        known = ARENA_NEW(armies->arena, Evaluation, 1);
        if (!evaluation_load(setup->weights, setup->beside, known, error)) {
            return false;
        }
        g_hash_table_insert(armies->weights, key, known);
    }
    *evaluation = *known;
    return true;
}

const SideSpec *armies_shipped(Arena *arena, int *count) {
    GStrv names = arena_shipped(arena, "armies");
    *count = (int)MIN(g_strv_length(names), MOST_ARMIES);
    SideSpec *armies = ARENA_NEW(arena, SideSpec, *count);
    for (int i = 0; i < *count; i++) {
        armies[i].text = arena_printf(arena, SHIPPED "%s", names[i]);
    }
    return armies;
}
