#include "sim/rumble/rules.h"

static const Entry *needed(const Rules *rules, const char *path, GError **error) {
    const Entry *entry = entry_find(rules->entries, path);
    if (!entry) {
        bad_input(error, "for a rumble, the rules need the entry %s", path);
    }
    return entry;
}

bool rumble_rules_read(const Rules *rules, int players, RumbleRules *read, GError **error) {
    int small = 0, large = 0, few = 0, many = 0, half_minutes = 0;
    const struct {
        const char *path;
        int *value, unit;
    } numbers[] = {
        {"rumble.sets_between_entries", &read->sets_between_entries, 1},
        {"rumble.sets_after_last_entry", &read->sets_after_last_entry, 1},
        {"rumble.deepest", &read->deepest, 1},
        {"rumble.pact_sets", &read->pact_sets, 1},
        {"rumble.handicap", &read->handicap, 2},
        {"rumble.minutes_a_player", &half_minutes, 2},
        {"lists.core.least", &read->least_half_ap, 2},
        {"lists.core.most", &read->most_half_ap, 2},
        {"rumble.table.size", &read->table_size, PACE},
        {"rumble.table.bua", &read->bua, PACE},
        {"rumble.table.small.size", &small, 1},
        {"rumble.table.large.size", &large, 1},
        {"rumble.table.small.players", &few, 1},
        {"rumble.table.large.players", &many, 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        const Entry *entry = needed(rules, numbers[i].path, error);
        if (!entry) {
            return false;
        }
        *numbers[i].value = (int)(entry->number * numbers[i].unit);
    }
    read->minutes_a_player = half_minutes / 2.0;
    if (!read->table_size) {
        int size = players <= few    ? small
                   : players >= many ? large
                                     : small + (large - small) * (players - few) / (many - few);
        read->table_size = size * PACE;
    }
    if (ABS(read->handicap) > read->most_half_ap - read->least_half_ap) {
        bad_input(error, "armies are of %d to %d AP, so no handicap can be more than %d",
                  read->least_half_ap / 2, read->most_half_ap / 2,
                  (read->most_half_ap - read->least_half_ap) / 2);
        return entry_error(error, entry_find(rules->entries, "rumble.handicap"));
    }
    return read->bua <= read->table_size ||
           bad_input(error, "a BUA %dp across does not fit a table of %dp", read->bua / PACE,
                     read->table_size / PACE);
}

BattleRules *rumble_battle_rules(const Rules *rules, GError **error) {
    BattleRules *battle = battle_rules_new(rules, error);
    if (!battle) {
        return NULL;
    }
    const char *const paths[] = {"rumble.morale.lost_general_tests",
                                 "rumble.morale.demoralised_run",
                                 "rumble.morale.demoralised_attack"};
    Number *numbers[] = {&battle->lost_general_tests, &battle->demoralised_run,
                         &battle->demoralised_attack};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        const Entry *entry = needed(rules, paths[i], error);
        if (!entry) {
            g_free(battle);
            return NULL;
        }
        *numbers[i] = (Number){(int)entry->number, entry};
    }
    return battle;
}
