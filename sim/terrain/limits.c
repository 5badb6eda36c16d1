#include "sim/terrain/limits.h"

#include "sim/rules/schema.h"

static bool in_order(const Entry *least, const Entry *most, GError **error) {
    if (least->number > most->number) {
        bad_input(error, "the least, %s, is above the most, %s", least->value, most->value);
        return entry_error(error, least->origin.status == STATUS_HOUSE ? least : most);
    }
    return true;
}

bool span_read(const Entry *entry, Span *span, GError **error) {
    if (!entry) {
        return true;
    }
    const Entry *least = entry_child(entry, "least"), *most = entry_child(entry, "most");
    *span = (Span){(int32_t)least->number * PACE, (int32_t)most->number * PACE};
    return in_order(least, most, error);
}

bool limits_read(const Rules *rules, Limits *limits, GError **error) {
    const struct {
        const char *path;
        int32_t *value;
    } numbers[] = {
        {"size", &limits->size},
        {"pieces_each", &limits->pieces_each},
        {"most_roads", &limits->most_roads},
        {"river.within", &limits->river_within},
        {"river.least_span", &limits->river_span},
        {"sizes.huge.over", &limits->huge.threshold},
        {"sizes.huge.most", &limits->huge.most},
        {"sizes.large.over", &limits->large.threshold},
        {"sizes.large.most", &limits->large.most},
        {"sizes.small.under", &limits->small.threshold},
        {"sizes.small.most", &limits->small.most},
        {"sizes.most_proportion", &limits->most_proportion},
        {"sizes.few", &limits->few},
        {"widths.least_road", &limits->road_width.least},
        {"widths.most_road", &limits->road_width.most},
        {"widths.least_river", &limits->river_width.least},
        {"widths.most_river", &limits->river_width.most},
        {"defender_camp.from_farthest", &limits->farthest_edge},
        {"attacker_camp.margin", &limits->camp_margin},
        {"zone.within", &limits->zone_within},
        {"zone.from_enemy", &limits->zone_from_enemy},
    };
    const Entry *table = entry_child(rules->entries, "table");
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        const Entry *entry = entry_find(table, numbers[i].path);
        if (!entry) {
            return bad_input(error, "the rules need the entry table.%s", numbers[i].path);
        }
        *numbers[i].value =
            (int32_t)entry->number * (entry->schema->kind == VALUE_PACES ? PACE : 1);
    }
    const Entry *widths = entry_child(table, "widths");
    return in_order(entry_child(widths, "least_road"), entry_child(widths, "most_road"), error) &&
           in_order(entry_child(widths, "least_river"), entry_child(widths, "most_river"), error) &&
           span_read(entry_child(table, "defender_camp"), &limits->defender_camp, error) &&
           span_read(entry_child(table, "attacker_camp"), &limits->attacker_camp, error);
}
