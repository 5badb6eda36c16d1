#include "analysis/battles/fighter.h"

void fighter_clear(Fighter *fighter) {
    g_clear_pointer(&fighter->field, battlefield_free);
    g_clear_pointer(&fighter->audit, battle_audit_free);
}

static bool check_laid(const Variant *variant, uint64_t number, Laying laying, GError **error) {
    if (laying.outcome == TABLE_LAID) {
        return true;
    }
    int side = pitched_attacker(number) ^ (laying.side == DEFENDER);
    const char *whose = laying.side < 0 ? "the terrain" : variant->options.armies[side]->name;
    return laying.outcome == TABLE_IMPOSSIBLE
               ? bad_input(error, "there is no legal placement for %s: %s", whose, laying.why)
               : failed(error,
                        "the placer gave up on %s, which may not fit: %s; less terrain may help",
                        whose, laying.why);
}

bool fighter_fight(Fighter *fighter, uint64_t number, Watcher *watcher, BattleCounts *counts,
                   PitchedEnding *ending, GError **error) {
    const Variant *variant = fighter->variant;
    uint64_t seed = fighter->options->run.seed;
    if (!fighter->field) {
        fighter->field = battlefield_new(variant->pitched);
        fighter->audit = fighter->options->audit ? battle_audit_new() : NULL;
    }
    if (fighter->audit) {
        battle_audit_watcher(fighter->audit)->next = watcher;
        watcher = battle_audit_watcher(fighter->audit);
    }
    Laying laying = pitched_fight(fighter->field, pairing_trial(fighter->pairing, seed, number),
                                  watcher, counts, ending);
    const char *breach = fighter->audit ? battle_audit_breach(fighter->audit) : NULL;
    if (check_laid(variant, number, laying, error) &&
        (!breach || failed(error, "this battle fails its audit: %s", breach))) {
        return true;
    }
    g_prefix_error(
        error, "%s against %s under %s, seed %" G_GUINT64_FORMAT ", trial %" G_GUINT64_FORMAT ": ",
        variant->options.armies[0]->name, variant->options.armies[1]->name, variant->rules->name,
        seed, number);
    return false;
}
