#include "analysis/methods/sensitivity/effects.h"

#include "analysis/methods/roster.h"
#include "analysis/stats/notice.h"
#include "sim/load/rules/load.h"
#include "sim/rules/patch.h"
#include "sim/rules/side.h"

#include <math.h>

// Every numbered patch is switched off but the one or two named.
static bool add_variant(StudyContext *context, Effects *effects, const RuleSet *base,
                        const GPtrArray *patches, int first, int second, GError **error) {
    Change *changes = ARENA_NEW(context->arena, Change, patches->len + 1);
    PatchVariant variant = {"", "", NULL, {first + 1, second + 1}};
    for (int i = 0; i < (int)patches->len; i++) {
        const Patch *patch = patches->pdata[i];
        bool on = i == first || i == second;
        const char *joint = *variant.name ? " + " : "";
        changes[i] = (Change){on ? CHANGE_WITH : CHANGE_WITHOUT, patch->name, NULL, {0}};
        if (on) {
            variant.patch = *joint ? NULL : patch;
            variant.name = arena_printf(context->arena, "%s%s%s", variant.name, joint, patch->name);
            variant.numbers =
                arena_printf(context->arena, "%s%s%d", variant.numbers, joint, patch->number);
        }
    }
    RuleChoice choice = {
        .changes = changes, .change_count = (int)patches->len, .under = &base->choice};
    const Rules *rules = arena_rules(context->arena, &choice, error);
    g_ptr_array_add(effects->rules, (void *)rules);
    g_array_append_val(effects->variants, variant);
    return rules;
}

bool effects_plan(StudyContext *context, const char *base_name, Place place, Effects *effects,
                  GError **error) {
    Arena *arena = context->arena;
    const RuleSet *base =
        context_rules(context, base_name, place, arena_array(arena, sizeof(Change)), error);
    if (!base) {
        return false;
    }
    GPtrArray *patches = arena_list(arena);
    effects->of_battles = arena_list(arena);
    for (guint i = 0; i < base->rules->patches->len; i++) {
        Patch *patch = rules_patch(base->rules, i);
        if (patch->number) {
            g_ptr_array_add(patch_is_of_battles(patch) ? effects->of_battles : patches, patch);
        }
    }
    int count = effects->patch_count = (int)patches->len;
    if (!count) {
        return bad_input_at(error, place,
                            "these rules have no numbered patches that act in a duel");
    }
    effects->variants = arena_array(arena, sizeof(PatchVariant));
    effects->rules = arena_list(arena);
    bool loaded = add_variant(context, effects, base, patches, -1, -1, error);
    for (int first = -1; first < count; first++) {
        for (int second = first + 1; loaded && second < count; second++) {
            loaded = add_variant(context, effects, base, patches, first, second, error);
        }
    }
    return loaded;
}

// Two deep and with bows, so that the rules on ranks and skirmishers have something to act on. A
// side that the rules refuse would count as losing every duel.
static const char *column_of(Arena *arena, const Rules *rules, const char *troop) {
    const char *armed = arena_printf(arena, "%s:2,bows", troop);
    Side side;
    return side_parse(rules, armed, &side, NULL) ? armed : arena_printf(arena, "%s:2", troop);
}

void effects_run(StudyContext *context, Effects *effects) {
    Arena *arena = context->arena;
    const Rules *const *rules = (const Rules *const *)effects->rules->pdata;
    GPtrArray *sides[] = {roster_of_land(arena, *rules, false),
                          roster_of_land(arena, *rules, true)};
    guint variants = effects->variants->len, enemies = sides[1]->len,
          pairs = sides[0]->len * enemies;
    guint *types = ARENA_NEW(arena, guint, sides[0]->len),
          *grades = ARENA_NEW(arena, guint, sides[0]->len);
    effects->types = arena_list(arena);
    for (guint i = 0; i < sides[0]->len + enemies; i++) {
        void **name = i < sides[0]->len ? &sides[0]->pdata[i] : &sides[1]->pdata[i - sides[0]->len];
        Side side;
        if (i < sides[0]->len && side_parse(*rules, *name, &side, NULL)) {
            const Catalogue *catalogue = (*rules)->catalogue;
            const char *code = catalogue->types[catalogue->troops[side.troops[0]].type].code;
            if (!g_ptr_array_find(effects->types, code, &types[i])) {
                types[i] = effects->types->len;
                g_ptr_array_add(effects->types, (void *)code);
            }
            grades[types[i]]++;
        }
        *name = (void *)column_of(arena, *rules, *name);
    }
    Score *scores = ARENA_NEW(arena, Score, (size_t)pairs * variants);
#pragma omp parallel for schedule(dynamic)                                                         \
    num_threads(run_threads(&context->experiment->options, pairs))
    for (guint i = 0; i < pairs; i++) {
        if (!run_is_cancelled(&context->experiment->options)) {
            meeting_scores(rules, (int)variants, sides[0]->pdata[i / enemies],
                           sides[1]->pdata[i % enemies], effects->going,
                           scores + (size_t)i * variants);
        }
    }
    effects->scores = ARENA_NEW(arena, Score, (size_t)effects->types->len * variants);
    for (guint i = 0; i < pairs * variants; i++) {
        guint type = types[i / variants / enemies];
        Score *sum = &effects->scores[type * variants + i % variants];
        sum->mean += scores[i].mean / (grades[type] * enemies);
        sum->mean_square += scores[i].mean_square / (grades[type] * enemies);
    }
}

double effects_shift(const Effects *effects, guint type, guint variant) {
    double shift =
        effects_score(effects, type, variant).mean - effects_score(effects, type, 0).mean;
    return fabs(shift) < 1e-12 ? 0 : shift;
}

double effects_fights(const Effects *effects, guint type, guint variant) {
    Score base = effects_score(effects, type, 0), patched = effects_score(effects, type, variant);
    return fights_to_notice((FightScore){1, base.mean, base.mean_square},
                            (FightScore){1, patched.mean, patched.mean_square});
}
