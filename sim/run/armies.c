#include "sim/run/armies.h"

#include "sim/base/shipped.h"
#include "sim/commander/weights.h"

static void clear_lock(void *armies) {
    g_mutex_clear(&((Armies *)armies)->lock);
}

Armies *armies_new(Arena *arena) {
    Armies *armies = ARENA_NEW(arena, Armies, 1);
    *armies = (Armies){arena, .read = arena_index(arena), .priced = arena_index(arena),
                       .weights = arena_index(arena)};
    g_mutex_init(&armies->lock);
    return arena_own(arena, armies, clear_lock);
}

const char *side_spec_label(Arena *arena, const char *name, const SideSpec *army) {
    for (const char *const *package = army->packages; package && *package; package++) {
        name = arena_printf(arena, "%s + %s", name, *package);
    }
    return name;
}

static char *priced_key(Arena *arena, const Arena *owner, const Rules *rules,
                        const SideSpec *army) {
    return arena_printf(arena, "%p %p %s", (const void *)owner, (const void *)rules,
                        side_spec_label(arena, arena_printf(arena, "%s\n", army->text), army));
}

typedef struct {
    GHashTable *priced;
    char *key;
} Pricing;

static void forget_pricing(void *data) {
    const Pricing *pricing = data;
    g_hash_table_remove(pricing->priced, pricing->key);
}

// It is forgotten when the arena ends, since other rules may then have the same address.
static void keep_pricing(Arena *arena, Armies *armies, char *key, Army *army) {
    Pricing *pricing = ARENA_NEW(arena, Pricing, 1);
    *pricing = (Pricing){armies->priced, key};
    g_hash_table_insert(armies->priced, key, army);
    arena_own(arena, pricing, forget_pricing);
}

const Army *armies_load(Arena *arena, Armies *armies, const Rules *rules, const Setup *setup,
                        const SideSpec *army, GError **error) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&armies->lock);
    char *key = priced_key(arena, arena, rules, army);
    Army *loaded = g_hash_table_lookup(armies->priced, key);
    if (loaded || (loaded = g_hash_table_lookup(armies->priced,
                                                priced_key(arena, armies->arena, rules, army)))) {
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
    keep_pricing(arena, armies, key, loaded);
    if (!first) {
        armies->last_read = loaded;
        g_hash_table_insert(armies->read, arena_printf(armies->arena, "%s", army->text), loaded);
    }
    return arena_own(first ? arena : armies->arena, loaded, (GDestroyNotify)army_free);
}

bool armies_have_read(const Armies *armies, const Setup *setup) {
    bool read = !setup->weights || g_hash_table_contains(armies->weights, setup->weights);
    for (int i = 0; i < 2 + setup->hat_count; i++) {
        const char *name = i < 2 ? setup->sides[i].text : setup->hat[i - 2].text;
        read &= !name || g_hash_table_contains(armies->read, name);
    }
    return read;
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
        g_hash_table_insert(armies->priced,
                            priced_key(arena, arena, rules, &(SideSpec){.text = name}), army);
    }
    return army;
}

bool armies_weights(Armies *armies, const Setup *setup, Evaluation *evaluation, GError **error) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&armies->lock);
    const char *key = setup->weights ? setup->weights : "";
    Evaluation *known = g_hash_table_lookup(armies->weights, key);
    if (!known) {
        known = ARENA_NEW(armies->arena, Evaluation, 1);
        if (!evaluation_load(setup->weights, setup->beside, known, error)) {
            return false;
        }
        g_hash_table_insert(armies->weights, arena_printf(armies->arena, "%s", key), known);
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
