#include "sim/army/strength.h"

static int halves_at(const Entry *section, const char *path) {
    const Entry *entry = entry_find(section, path);
    return entry ? (int)(2 * entry->number) : 0;
}

static int added(const Rules *rules, const char *what, Drill drill) {
    return halves_at(entry_child(entry_child(rules->entries, "added_costs"), what),
                     DRILL_WORDS[drill]);
}

int element_half_ap(const Rules *rules, const Army *army, const Contingent *contingent) {
    if (contingent->troop == FORTIFICATION) {
        const Entry *costs = entry_child(rules->entries, "fortification_costs");
        if (!contingent->round_camp) {
            return halves_at(costs, "in_the_field");
        }
        return army->fortified_camp ? 0 : halves_at(costs, "round_a_camp");
    }
    Drill drill = contingent->drill;
    int cost = rules->traits[contingent->troop].half_ap[drill].value;
    if (contingent->general) {
        cost +=
            added(rules, contingent->general == GENERAL_ALLY ? "ally_general" : "general", drill);
    }
    cost += contingent->mounted_infantry ? added(rules, "mounted_infantry", drill) : 0;
    cost += contingent->chariots ? added(rules, "chariots", drill) : 0;
    cost += contingent->double_base_rear ? added(rules, "double_base_rear", drill) : 0;
    return MAX(cost, 0);
}

int element_half_ee(const Rules *rules, const Contingent *contingent) {
    return contingent->troop == FORTIFICATION
               ? 0
               : rules->traits[contingent->troop].half_ee[contingent->drill].value;
}

static gint64 break_point(const Rules *rules, const char *of, gint64 half_ee) {
    int one_in = halves_at(entry_child(rules->entries, "breaks_at_one_in"), of) / 2;
    return half_ee_to_break(half_ee, one_in);
}

Strength troops_strength(const Rules *rules, const Army *army, const GArray *contingents) {
    Strength sum = {0};
    for (guint i = 0; i < contingents->len; i++) {
        const Contingent *contingent = contingent_at(contingents, i);
        gint64 count = contingent->count;
        sum.elements += count;
        sum.half_ap += count * element_half_ap(rules, army, contingent);
        sum.half_ee += count * element_half_ee(rules, contingent);
    }
    sum.half_break = break_point(rules, "command", sum.half_ee);
    return sum;
}

Strength army_strength(const Rules *rules, const Army *army) {
    Strength sum = {.half_ap = troops_strength(rules, army, army->train).half_ap};
    for (guint i = 0; i < army->commands->len; i++) {
        Strength part = troops_strength(rules, army, army_command(army, i)->contingents);
        sum.elements += part.elements;
        sum.half_ap += part.half_ap;
        sum.half_ee += part.half_ee;
    }
    sum.half_break = break_point(rules, "army", sum.half_ee);
    return sum;
}

gint64 least_half_ee_to_beat(const Rules *rules, const Army *army) {
    // least[n] is the fewest losses that count as n or more. Any loss counts as itself at least.
    gint64 needed = army_strength(rules, army).half_break;
    gint64 *least = g_new(gint64, needed + 1);
    for (gint64 n = 0; n <= needed; n++) {
        least[n] = n;
    }
    for (guint i = 0; i < army->commands->len; i++) {
        Strength command = troops_strength(rules, army, army_command(army, i)->contingents);
        for (gint64 n = needed; n > 0; n--) {
            least[n] = MIN(least[n], command.half_break + least[MAX(n - command.half_ee, 0)]);
        }
    }
    gint64 fewest = least[needed];
    g_free(least);
    return fewest;
}

gint64 core_half_ap(const Rules *rules, const Army *army) {
    gint64 sum = 0;
    for (guint i = 0; i < army->core->len; i++) {
        Contingent plain = *contingent_at(army->core, i);
        plain.general = GENERAL_NONE;
        sum += (gint64)plain.count * element_half_ap(rules, army, &plain);
    }
    return sum;
}

gint64 package_half_ap(const Rules *rules, const Army *army, const Package *package) {
    gint64 sum = 0;
    for (guint i = 0; i < package->swaps->len; i++) {
        sum += troops_strength(rules, army, package_swap(package, i)->in).half_ap -
               troops_strength(rules, army, package_swap(package, i)->out).half_ap;
    }
    return sum;
}

int list_limit(const Rules *rules, const char *path) {
    return halves_at(entry_child(rules->entries, "lists"), path) / 2;
}

int camp_baggage(const Rules *rules, const Army *army) {
    bool large = army_strength(rules, army).elements >= list_limit(rules, "camp.large_from");
    return list_limit(rules, large ? "camp.large" : "camp.small");
}

// The shipped rules leave these entries out, since more entries would change their checksum, and
// saved runs could then not be resumed.
SizeLimits size_limits(const Rules *rules) {
    enum { STATED_LEAST = 16, STATED_MOST = 30 };
    int least = list_limit(rules, "elements.least"), most = list_limit(rules, "elements.most");
    return (SizeLimits){least ? least : STATED_LEAST, most ? most : STATED_MOST};
}
