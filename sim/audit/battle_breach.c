// Puts the first breach of a battle into words.
#include "sim/audit/battle_parts.h"

static char *army_name(const BattleAudit *audit, int army) {
    return g_strdup_printf("army %d (%s)", army + 1, audit->battle->armies[army].list->name);
}

static char *element_name(const BattleAudit *audit, const BattleElement *element) {
    g_autofree char *army = army_name(audit, element->army);
    return g_strdup_printf("element %d, %s of %s,", element->index,
                           audit->rules->base->catalogue->troops[element->kind->troop].name, army);
}

// Takes both strings.
static void note(BattleAudit *audit, char *subject, char *words) {
    audit->breach = g_strdup_printf("bound %d: %s %s", audit->battle->bound, subject, words);
    g_free(subject);
    g_free(words);
}

bool demand(BattleAudit *audit, bool holds, const BattleElement *element, const char *format, ...) {
    if (!holds && !audit->breach) {
        va_list arguments;
        va_start(arguments, format);
        note(audit, element_name(audit, element), g_strdup_vprintf(format, arguments));
        va_end(arguments);
    }
    return holds;
}

bool demand_of_two(BattleAudit *audit, bool holds, const BattleElement *element, const char *words,
                   const BattleElement *other) {
    if (!holds && !audit->breach) {
        g_autofree char *name = element_name(audit, other);
        demand(audit, false, element, "%s %.*s", words, (int)strlen(name) - 1, name);
    }
    return holds;
}

bool demand_of_command(BattleAudit *audit, bool holds, int command, const char *format, ...) {
    if (!holds && !audit->breach) {
        const BattleCommand *subject = &audit->battle->commands[command];
        g_autofree char *army = army_name(audit, subject->army);
        va_list arguments;
        va_start(arguments, format);
        note(audit, g_strdup_printf("command %d of %s", subject->number + 1, army),
             g_strdup_vprintf(format, arguments));
        va_end(arguments);
    }
    return holds;
}

bool demand_of_army(BattleAudit *audit, bool holds, int army, const char *words) {
    if (!holds && !audit->breach) {
        note(audit, army_name(audit, army), g_strdup(words));
    }
    return holds;
}
