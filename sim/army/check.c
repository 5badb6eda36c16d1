// Holds a list against its own sums, and against what DBM24 allows.
#include "sim/army/reader.h"

static int limit(const Reader *reader, const char *path) {
    const Entry *entry = entry_find(entry_child(reader->rules->entries, "lists"), path);
    return entry ? (int)entry->number : 0;
}

static double measure(Strength strength, Role role) {
    gint64 halves = role == ROLE_COUNT   ? 2 * strength.elements
                    : role == ROLE_EE    ? strength.half_ee
                    : role == ROLE_BREAK ? strength.half_break
                                         : strength.half_ap;
    return (double)halves / 2;
}

// A number without a unit is right if it is any of the sums.
static bool holds(const Claim *claim, Strength strength) {
    for (Role role = ROLE_COUNT; role <= ROLE_BREAK; role++) {
        if ((claim->role == role || (!claim->role && (role != ROLE_BREAK || claim->scope))) &&
            measure(strength, role) == claim->number) {
            return true;
        }
    }
    return false;
}

static void refute(Reader *reader, const Claim *claim, const char *whose, Strength strength) {
    static const char *const units[] = {"AP", "elements", "AP", "AP each", "EE", "EE to break"};
    add_remark(reader, REMARK_MISTAKE, claim->line,
               "the list says %.15g%s%s, but it is %.15g %s for %s", claim->number,
               claim->role ? " " : "", claim->role ? units[claim->role] : "",
               measure(strength, claim->role), units[claim->role], whose);
}

static void check_troops_claim(Reader *reader, const Claim *claim, bool has_header) {
    g_autoptr(GArray) troops = g_array_new(FALSE, TRUE, sizeof(Contingent));
    g_array_append_vals(troops, claim->of, claim->of[1].count ? 2 : 1);
    Strength line = troops_strength(reader->rules, reader->army, troops);
    Strength each = {line.elements, element_half_ap(reader->rules, reader->army, claim->of),
                     element_half_ee(reader->rules, claim->of), 0};
    bool of_each = claim->role == ROLE_AP_EACH;
    // A column headed "AP" or "EE" may be for one element or for the row.
    bool either = !claim->role || has_header;
    if (!holds(claim, of_each ? each : line) && !(either && holds(claim, each))) {
        g_autofree char *whose = troops_spelling(reader->rules, troops);
        refute(reader, claim, whose, of_each ? each : line);
    }
}

// Lists count the Bg and TF that they name either way.
static bool holds_with_train(const Reader *reader, const Claim *claim, Strength strength, int from,
                             int to) {
    Strength more = strength;
    for (guint i = 0; i < reader->army->train->len; i++) {
        const Contingent *stores = contingent_at(reader->army->train, i);
        gint64 count = stores->line >= from && stores->line < to ? stores->count : 0;
        more.elements += stores->troop == FORTIFICATION ? 0 : count;
        more.half_ap += from ? count * element_half_ap(reader->rules, reader->army, stores) : 0;
    }
    return holds(claim, strength) || holds(claim, more);
}

void check_totals(Reader *reader) {
    const Army *army = reader->army;
    Strength whole = army_strength(reader->rules, army);
    for (guint i = 0; i < reader->claims->len; i++) {
        const Claim *claim = &g_array_index(reader->claims, Claim, i);
        if (claim->scope == SCOPE_TROOPS) {
            check_troops_claim(reader, claim, claim->in_row);
            continue;
        }
        bool of_army = claim->scope == SCOPE_ARMY ||
                       (claim->scope == SCOPE_EITHER && claim->line > reader->troops_line);
        if (of_army && holds_with_train(reader, claim, whole, 0, G_MAXINT)) {
            continue;
        }
        if (claim->scope == SCOPE_ARMY) {
            refute(reader, claim, "the army", whole);
            continue;
        }
        const ArmyCommand *command = army_command(army, claim->command);
        int end = claim->command + 1 < (int)army->commands->len ? command[1].line : G_MAXINT;
        Strength part = troops_strength(reader->rules, army, command->contingents);
        // A lone total at the foot is the army's; after one for each command it may be the last's.
        bool may_be_part = !of_army || claim->command == 0;
        for (guint j = 0; j < i; j++) {
            const Claim *earlier = &g_array_index(reader->claims, Claim, j);
            may_be_part |= earlier->scope == SCOPE_EITHER && earlier->command < claim->command;
        }
        if (!may_be_part || !holds_with_train(reader, claim, part, command->line, end)) {
            double stated = claim->number;
            bool nearer_part = may_be_part && ABS(measure(part, claim->role) - stated) <
                                                  ABS(measure(whole, claim->role) - stated);
            bool blame_army = of_army && !nearer_part;
            refute(reader, claim, blame_army ? "the army" : command->name,
                   blame_army ? whole : part);
        }
    }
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
    int least = limit(reader, "core.least"), most = limit(reader, "core.most");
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
    int least = limit(reader, "least_command");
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
    bool large = army_strength(reader->rules, army).elements >= limit(reader, "camp.large_from");
    army->baggage = limit(reader, large ? "camp.large" : "camp.small");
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
