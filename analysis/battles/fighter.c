#include "analysis/battles/fighter.h"

#include "analysis/tabletop/armies.h"

void fighter_clear(Fighter *fighter) {
    g_clear_pointer(&fighter->field, battlefield_free);
    g_clear_pointer(&fighter->audit, battle_audit_free);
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
    const Army *unplaced =
        variant->options.armies[pitched_attacker(number) ^ (laying.side == DEFENDER)];
    if (laying_check(&laying, unplaced->name, "less terrain", error) &&
        (!breach || failed(error, "this battle fails its audit: %s", breach))) {
        return true;
    }
    g_prefix_error(
        error, "%s against %s under %s, seed %" G_GUINT64_FORMAT ", trial %" G_GUINT64_FORMAT ": ",
        variant->options.armies[0]->name, variant->options.armies[1]->name, variant->rules->name,
        seed, number);
    return false;
}
