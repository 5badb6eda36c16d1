// Holds a list against what DBM24 allows.
#include "sim/load/army/reader.h"

// A core is drawn from the army as it was before it took any option.
static gint64 count_given_up(const Army *army, const Contingent *like) {
    gint64 count = 0;
    for (guint p = 0; p < army->packages->len; p++) {
        const Package *package = army_package(army, p);
        for (guint i = 0; package->taken && i < package->swaps->len; i++) {
            count += count_alike(package_swap(package, i)->out, like);
        }
    }
    return count;
}

void check_core(Reader *reader) {
    const Army *army = reader->army;
    if (!army->core->len) {
        return;
    }
    int line = contingent_at(army->core, 0)->line;
    gint64 generals = 0;
    for (guint i = 0; i < army->core->len; i++) {
        Contingent *troops = contingent_at(army->core, i);
        gint64 listed = 0;
        for (guint c = 0; c < army->commands->len; c++) {
            listed += count_alike(army_command(army, c)->contingents, troops);
        }
        listed += count_given_up(army, troops);
        troops->general = troops->general ? GENERAL_IN_CHIEF : GENERAL_NONE;
        generals += troops->general ? troops->count : 0;
        if (listed < count_alike(army->core, troops)) {
            g_autofree char *name = contingent_spelling(reader->rules, troops);
            add_remark(reader, REMARK_MISTAKE, troops->line, "the core has more %s than the army",
                       name);
        }
    }
    if (generals != 1) {
        add_remark(reader, REMARK_FORBIDDEN, line, "the core must have one general");
    }
    double ap = (double)core_half_ap(reader->rules, army) / 2;
    int least = list_limit(reader->rules, "core.least"),
        most = list_limit(reader->rules, "core.most");
    if (ap < least || ap > most) {
        add_remark(reader, REMARK_FORBIDDEN, line,
                   "the core is %.15g AP, and must be from %d to %d", ap, least, most);
    }
}

static void check_command(Reader *reader, const ArmyCommand *command) {
    gint64 generals = 0, elements = 0;
    for (guint i = 0; i < command->contingents->len; i++) {
        const Contingent *troops = command_contingent(command, i);
        generals += troops->general ? troops->count : 0;
        elements += troops->count;
    }
    int least = list_limit(reader->rules, "least_command");
    if (elements < least) {
        add_remark(reader, REMARK_FORBIDDEN, command->line,
                   "%s has %d element%s, and a command needs at least %d", command->name,
                   (int)elements, elements == 1 ? "" : "s", least);
    }
    if (generals != 1) {
        add_remark(reader, REMARK_FORBIDDEN, command->line, "%s has %s general", command->name,
                   generals ? "more than one" : "no");
    }
}

// If none is called so, the first general who is no ally is the C-in-C.
static void check_chief(Reader *reader) {
    Contingent *chief = NULL, *first = NULL, *ally = NULL;
    for (guint c = 0; c < reader->army->commands->len; c++) {
        const ArmyCommand *command = army_command(reader->army, c);
        for (guint i = 0; i < command->contingents->len; i++) {
            Contingent *troops = command_contingent(command, i);
            if (troops->general == GENERAL_IN_CHIEF && chief) {
                add_remark(reader, REMARK_FORBIDDEN, troops->line,
                           "the army has a C-in-C already, on line %d", chief->line);
            }
            chief = !chief && troops->general == GENERAL_IN_CHIEF ? troops : chief;
            first = !first && troops->general == GENERAL_SUB ? troops : first;
            ally = troops->general == GENERAL_ALLY ? troops : ally;
        }
    }
    if (!chief && first) {
        first->general = GENERAL_IN_CHIEF;
    } else if (!chief && ally) {
        add_remark(reader, REMARK_FORBIDDEN, ally->line,
                   "the army has an ally general, but no C-in-C");
    }
}

static void check_camp(Reader *reader) {
    Army *army = reader->army;
    army->baggage = camp_baggage(reader->rules, army);
    double listed = 0;
    int line = 0;
    for (guint i = 0; i < army->train->len; i++) {
        const Contingent *stores = contingent_at(army->train, i);
        if (stores->troop != FORTIFICATION) {
            listed += stores->count;
            line = stores->line;
        }
    }
    if (line && listed != army->baggage) {
        add_remark(reader, REMARK_FORBIDDEN, line,
                   "the list has %.0f Bg, and the camp of an army of this size has %d", listed,
                   army->baggage);
    }
}

static int by_line(const void *a, const void *b) {
    return ((const Remark *)a)->line - ((const Remark *)b)->line;
}

void check_army(Reader *reader) {
    GArray *commands = reader->army->commands;
    for (guint i = 0; i < commands->len; i++) {
        check_command(reader, army_command(reader->army, i));
    }
    check_chief(reader);
    check_camp(reader);
    g_array_sort(reader->army->problems, by_line);
    g_array_sort(reader->army->asides, by_line);
}

void army_check_size(const Rules *rules, Army *army) {
    SizeLimits limits = size_limits(rules);
    gint64 elements = army_strength(rules, army).elements;
    if (elements < limits.least || elements > limits.most) {
        add_remark(
            &(Reader){.rules = rules, .army = army}, REMARK_FORBIDDEN,
            army->commands->len ? army_command(army, 0)->line : 1,
            "the army has %d element%s, and outside a Royal Rumble it must have from %d to %d",
            (int)elements, elements == 1 ? "" : "s", limits.least, limits.most);
        g_array_sort(army->problems, by_line);
    }
}
