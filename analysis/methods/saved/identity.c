#include "analysis/methods/saved/identity.h"

#include "sim/base/file.h"
#include "sim/base/limits.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"
#include "sim/deployment/table.h"
#include "sim/run/plays/duel.h"

#include <inttypes.h>

enum { TRIALS_TRIED = 8 };

// In the order in which a difference is best told.
typedef enum {
    GAME,
    SEED,
    AUDITING,
    RULES,
    PLAYERS,
    SIDES,
    COMMANDERS,
    POLICIES,
    TERRAIN,
    BOUNDS,
    MIX,
    SETTINGS,
    ASPECTS
} Aspect;

static const char *const ASPECT_WORDS[] = {"game",
                                           "seed",
                                           "auditing",
                                           "rules",
                                           "number_of_players",
                                           "armies_or_troops",
                                           "commanders",
                                           "policies",
                                           "terrain",
                                           "limit_of_bounds",
                                           "mix",
                                           "settings"};

struct Identities {
    Arena *arena;
    GHashTable *checksums; // of rules and of terrain files
};

Identities *identities_new(Arena *arena) {
    Identities *identities = ARENA_NEW(arena, Identities, 1);
    *identities = (Identities){arena, arena_index(arena)};
    return identities;
}

static const char *checksum_of_rules(Identities *identities, const Rules *rules) {
    char *key = arena_printf(identities->arena, "%p", (const void *)rules);
    if (!g_hash_table_contains(identities->checksums, key)) {
        g_hash_table_insert(identities->checksums, key,
                            arena_text(identities->arena, rules_checksum(rules)));
    }
    return g_hash_table_lookup(identities->checksums, key);
}

static const char *checksum_of_terrain(Identities *identities, const Setup *setup,
                                       const Army *army) {
    bool own = setup->terrain && same_word(setup->terrain, OWN_POOLS);
    const char *name = own ? army->terrain : setup->terrain;
    char *key = arena_printf(identities->arena, "%d %s", own, name ? name : COMMON_POOL);
    if (!g_hash_table_contains(identities->checksums, key)) {
        bool shipped = !name || (own && is_shipped_name("terrain", name));
        g_autofree char *meant =
            g_strconcat(shipped ? SHIPPED : "", name ? name : COMMON_POOL, NULL);
        g_autofree char *path =
            shipped_or_file("terrain", "terrain", meant, own ? NULL : setup->beside, NULL);
        g_autoptr(GString) text = path ? file_read_ordinary(path, MOST_FILE_MEGABYTES, NULL) : NULL;
        g_hash_table_insert(
            identities->checksums, key,
            arena_printf(identities->arena, "%d %u", own, text ? g_str_hash(text->str) : 0));
    }
    return g_hash_table_lookup(identities->checksums, key);
}

static void add_troops(GString *text, const GArray *contingents) {
    for (guint i = 0; i < contingents->len; i++) {
        const Contingent *c = contingent_at(contingents, i);
        g_string_append_printf(text, "%d %d %d %d %d%d%d%d%d%d %d %u,", c->count, c->troop,
                               c->drill, c->general, c->mounted_infantry, c->chariots,
                               c->double_base_rear, c->bows, c->hedgehog, c->round_camp,
                               c->dismounts ? c->dismounts_as : -1, c->flags);
    }
    g_string_append_c(text, ';');
}

static void add_army(GString *text, const Army *army) {
    g_string_append_printf(text, "%d %d:", army->fortified_camp, army->baggage);
    add_troops(text, army->train);
    add_troops(text, army->core);
    for (guint i = 0; i < army->commands->len; i++) {
        add_troops(text, army_command(army, i)->contingents);
    }
}

static void add_scenario(Identities *identities, const Scenario *scenario, GString **texts) {
    Arena *arena = identities->arena;
    const Setup *setup = &scenario->setup;
    g_string_append(texts[RULES], checksum_of_rules(identities, scenario->rules));
    g_string_append_printf(texts[AUDITING], "%d", setup->audit);
    g_string_append_printf(texts[PLAYERS], "%d;", setup->players);
    for (int i = 0; i < scenario->army_count; i++) {
        add_army(texts[SIDES], scenario->armies[i]);
        if (play_takes(setup->play, &PARAMETER_TERRAIN)) {
            g_string_append(texts[TERRAIN],
                            checksum_of_terrain(identities, setup, scenario->armies[i]));
        }
    }
    g_string_append_printf(texts[BOUNDS], "%d;", setup->bounds);
    for (Way way = 0; way < WAY_COUNT; way++) {
        g_string_append_printf(texts[MIX], "%d;", setup->mix[way]);
    }
    Setup rest = *setup;
    rest.terrain = rest.weights = NULL;
    g_string_append(texts[COMMANDERS],
                    arena_text(arena, g_compute_checksum_for_data(
                                          G_CHECKSUM_SHA256, (const guchar *)&setup->evaluation,
                                          sizeof setup->evaluation)));
    rest.hat_count = 0;
    for (int side = 0; side < 2; side++) {
        g_string_append(texts[SIDES], scenario->armies ? "" : scenario_side(arena, scenario, side));
        g_string_append_printf(texts[COMMANDERS], "%s;", STYLE_WORDS[setup->commanders[side]]);
        g_string_append(texts[POLICIES], setup->policies[side] ? setup->policies[side] : "");
        rest.sides[side] = (SideSpec){0};
    }
    g_string_append(texts[SETTINGS], setup_spelling(arena, &rest));
}

static const char *checksum(Arena *arena, const char *text) {
    return arena_text(arena, g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1));
}

// Sets a checksum for each aspect.
static void sum_up(Identities *identities, const Comparison *const *comparisons, size_t count,
                   const char *sums[ASPECTS + 1]) {
    GString *texts[ASPECTS];
    for (Aspect aspect = 0; aspect < ASPECTS; aspect++) {
        texts[aspect] = g_string_new("");
    }
    for (size_t i = 0; i < count; i++) {
        const Comparison *comparison = comparisons[i];
        g_string_assign(texts[GAME], comparison_play(comparison)->name);
        g_string_printf(texts[SEED], "%" PRIu64, comparison->seed);
        g_string_append_printf(texts[SETTINGS], "%" PRIu64 " %" PRIu64 " %d;", comparison->seed,
                               comparison->salt, comparison->tally->figure_count);
        add_scenario(identities, comparison_at(comparison, BEFORE), texts);
        add_scenario(identities, comparison->after, texts);
    }
    for (Aspect aspect = 0; aspect < ASPECTS; aspect++) {
        sums[aspect] = checksum(identities->arena, texts[aspect]->str);
        g_string_free(texts[aspect], TRUE);
    }
    sums[ASPECTS] = NULL;
}

const char *identity_of(Identities *identities, const Comparison *comparison) {
    Arena *arena = identities->arena;
    const char *sums[ASPECTS + 1];
    sum_up(identities, &comparison, 1, sums);
    return arena_printf(arena, "%.20s",
                        checksum(arena, arena_text(arena, g_strjoinv("", (char **)sums))));
}

// The whole tally of a few trials, so that a change in what is counted shows too.
static void add_trials(GString *text, const Comparison *comparison, uint64_t trials) {
    g_autoptr(Arena) arena = arena_new();
    // Only duels are played in another way when they are paired.
    const Scenario *before = comparison_play(comparison)->is_solvable ? comparison->before : NULL;
    Comparison *tried = comparison_new(arena, before, comparison->after, comparison->seed, 0,
                                       trials, comparison->tally->figure_count);
    runner_play(&tried, &trials, 1, &(RunOptions){.threads = 1}, NULL);
    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)tried->tally->totals,
                                    tried->tally->integer_count * sizeof(uint64_t));
    g_string_append(text, sum);
}

json_t *identity_of_run(Identities *identities, const GPtrArray *comparisons) {
    const char *sums[ASPECTS + 1];
    sum_up(identities, (const Comparison *const *)comparisons->pdata, comparisons->len, sums);
    json_t *run = json_object();
    for (Aspect aspect = 0; aspect < ASPECTS; aspect++) {
        if (aspect == AUDITING) {
            json_object_set_new(run, "number_of_pairings_or_variants",
                                json_integer(comparisons->len));
        }
        json_object_set_new(run, ASPECT_WORDS[aspect], json_string(sums[aspect]));
    }
    g_autoptr(GString) play = g_string_new("");
    guint tried = MIN(comparisons->len, TRIALS_TRIED);
    for (guint i = 0; i < tried; i++) {
        const Comparison *comparison = comparisons->pdata[i * comparisons->len / tried];
        uint64_t trials = comparison_play(comparison)->game ? 1000 : TRIALS_TRIED / tried;
        add_trials(play, comparison, trials);
    }
    json_object_set_new(run, WAY_OF_PLAYING, json_string(checksum(identities->arena, play->str)));
    return run;
}
