#include "analysis/report/blocks/battle/impact.h"

#include <math.h>

// The stage of a pairing that has the rule, and the sign that turns its difference the right way.
static Stage stage_with(const RuleImpact *rule) {
    return rule->patch->on ? BEFORE : AFTER;
}

static double sign_of(const RuleImpact *rule) {
    return rule->patch->on ? -1 : 1;
}

static void count(ArmyImpact *impact, const RuleImpact *rule, const Pairing *pairing) {
    const Tally *tally = pairing->comparison->tally;
    impact->battles += tally_trials(tally);
    impact->altered += tally->totals->differed;
    impact->arose += patch_arose(rule->patch, tally, stage_with(rule));
}

static ArmyImpact find_army(const Impacts *impacts, const RuleImpact *rule, guint army) {
    g_autoptr(Tally) tally = tally_new(&PLAY_BATTLE, true);
    ArmyImpact impact = {0};
    double fought = 0, met = 0;
    for (guint i = 0; i < rule->pairings->len; i++) {
        const Pairing *pairing = pairing_at(rule->pairings, i);
        if (pairing->lists[0] == army || pairing->lists[1] == army) {
            (pairing->lists[0] == army ? tally_add : tally_add_swapped)(tally,
                                                                        pairing->comparison->tally);
            count(&impact, rule, pairing);
            fought++;
        }
    }
    for (guint other = 0; other < rule->lists->len; other++) {
        met += other != army && effort_meets(rule->effort, army, other, rule->lists->len);
    }
    if (impact.battles) {
        double factor = sign_of(rule) * fought / met;
        impact.change = estimate_times(score_of(tally, DIFFERENCE), factor);
        impact.corrected =
            estimate_times(score_among(tally, DIFFERENCE, impacts->army_tests), factor);
    }
    bool left_out = !impact.battles && met < rule->lists->len - 1;
    impact.shift =
        left_out ? SHIFT_UNTRIED
                 : shift_of_rule(impact.corrected, impacts->margin, impact.arose, impact.altered);
    return impact;
}

static Killing killing_of(const KillImpact *kill) {
    return (Killing){kill->by < 0 ? ANY_TYPE : UINT64_C(1) << kill->by, UINT64_C(1) << kill->lost};
}

static void list_kills(Arena *arena, RuleImpact *rule) {
    rule->kills = arena_array(arena, sizeof(KillImpact));
    for (int lost = 0; lost < rule->catalogue->type_count; lost++) {
        for (int by = -1; by < rule->catalogue->type_count; by++) {
            KillImpact kill = {.by = by, .lost = lost};
            for (Stage stage = BEFORE; stage <= AFTER; stage++) {
                kill.rates[stage == stage_with(rule)] =
                    kills_rate(rule->pairings, killing_of(&kill), stage);
            }
            g_array_append_vals(rule->kills, &kill, kill.rates[0] + kill.rates[1] > 0);
        }
    }
}

static int by_change(const void *a, const void *b) {
    double x = fabs(((const KillImpact *)a)->change.value);
    double y = fabs(((const KillImpact *)b)->change.value);
    return (x < y) - (x > y);
}

static void find_whole(const Impacts *impacts, RuleImpact *rule) {
    g_autoptr(Arena) arena = arena_new();
    const Tally *tally = pairings_tally(arena, rule->pairings);
    for (guint i = 0; i < rule->pairings->len; i++) {
        count(&rule->all, rule, pairing_at(rule->pairings, i));
    }
    rule->overturned = tally_overturned(tally);
    rule->bounds = battle_estimate(tally, "mean_bounds", rule->patch->on ? AFTER : BEFORE).value;
    rule->length = estimate_times(battle_estimate(tally, "mean_bounds", DIFFERENCE), sign_of(rule));
    rule->length_corrected = estimate_among(rule->length, (int)impacts->rules->len);
    for (guint i = 0; i < rule->kills->len; i++) {
        KillImpact *kill = &g_array_index(rule->kills, KillImpact, i);
        kill->change = estimate_times(
            kills_change(rule->pairings, killing_of(kill), impacts->kill_tests), sign_of(rule));
    }
    g_array_sort(rule->kills, by_change);
}

void impacts_find(StudyContext *context, Impacts *impacts) {
    impacts->army_tests = (int)(impacts->rules->len * impacts->lists->len);
    for (guint i = 0; i < impacts->rules->len; i++) {
        list_kills(context->arena, impact_at(impacts, i));
        impacts->kill_tests += (int)impact_at(impacts, i)->kills->len;
    }
    for (guint i = 0; i < impacts->rules->len; i++) {
        RuleImpact *rule = impact_at(impacts, i);
        find_whole(impacts, rule);
        rule->armies = ARENA_NEW(context->arena, ArmyImpact, rule->lists->len);
        rule->all.shift = SHIFT_NEVER;
        for (guint army = 0; army < rule->lists->len; army++) {
            rule->armies[army] = find_army(impacts, rule, army);
            rule->all.shift = MIN(rule->all.shift, rule->armies[army].shift);
        }
    }
}
