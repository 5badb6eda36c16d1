// Troops are shared out by the method of Sainte-Laguë, starting from the list as it is written.
#include "sim/resize/resize.h"

#include "sim/army/spelling.h"
#include "sim/army/strength.h"
#include "sim/deployment/depth.h"
#include "sim/deployment/layout.h"
#include "sim/load/army/reader.h"
#include "sim/load/rules/troop_list.h"

enum { SINGLE = -1 };

// Bases of a command that are all alike. A general's base is never among them.
typedef struct {
    int front, rear; // contingents; the rear is SINGLE unless it is a double base
    int listed, count;
    int group;
} Bases;

// A command's elements that stand in files together, since the same troop is in front.
typedef struct {
    int command, troop, ranks;
    int listed, count; // elements, with any general
} FileGroup;

// An army on its way from its own size to another.
typedef struct {
    const Rules *rules;
    const Army *army;
    int direction; // +1 to grow, or -1 to shrink
    GArray *bases, *groups;
    GArray *command_elements; // of int
    int open;                 // the group with a file that is partly added or removed, or -1
    gint64 elements, half_ap;
} Resizing;

static void resizing_clear(Resizing *resizing) {
    g_array_unref(resizing->bases);
    g_array_unref(resizing->groups);
    g_array_unref(resizing->command_elements);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Resizing, resizing_clear)

static FileGroup *group_at(const Resizing *resizing, guint index) {
    return &g_array_index(resizing->groups, FileGroup, index);
}

static Bases *bases_at(const Resizing *resizing, guint index) {
    return &g_array_index(resizing->bases, Bases, index);
}

static int *command_elements(const Resizing *resizing, int command) {
    return &g_array_index(resizing->command_elements, int, command);
}

static int elements_in(const Bases *bases) {
    return bases->rear == SINGLE ? 1 : 2;
}

// As deep as the troop deploys. A fault in the rules' list of troops is reported on deploying.
static int useful_ranks(const Rules *rules, int troop) {
    const Entry *entry = entry_find(rules->entries, "deployment.two_deep");
    TroopSet two_deep = {0};
    bool deep = entry && troop_list_read(rules, entry->value, &two_deep, NULL) &&
                troop_set_has(&two_deep, troop);
    return MAX(depth_usual(rules, troop), deep ? 2 : 1);
}

static int group_for(Resizing *resizing, int command, int troop) {
    for (guint i = 0; i < resizing->groups->len; i++) {
        if (group_at(resizing, i)->command == command && group_at(resizing, i)->troop == troop) {
            return (int)i;
        }
    }
    FileGroup group = {command, troop, .ranks = useful_ranks(resizing->rules, troop)};
    g_array_append_val(resizing->groups, group);
    return (int)resizing->groups->len - 1;
}

static Bases *bases_like(Resizing *resizing, Bases like) {
    for (guint i = 0; i < resizing->bases->len; i++) {
        Bases *bases = bases_at(resizing, i);
        if (bases->group == like.group && bases->front == like.front && bases->rear == like.rear) {
            return bases;
        }
    }
    g_array_append_val(resizing->bases, like);
    return bases_at(resizing, resizing->bases->len - 1);
}

// The contingent that a double base's rear came from. `unjoined` has how many each has left.
static int rear_of(const GArray *contingents, const Element *base, int *unjoined) {
    for (guint i = 0; base->is_double && i < contingents->len; i++) {
        const Contingent *troops = contingent_at(contingents, i);
        if (unjoined[i] && troops->double_base_rear && !troops->general &&
            troops->troop == base->rear_troop && troops->drill == base->rear_drill) {
            unjoined[i]--;
            return (int)i;
        }
    }
    return SINGLE;
}

static void add_command(Resizing *resizing, int command) {
    const GArray *contingents = army_command(resizing->army, command)->contingents;
    g_autoptr(GArray) elements = g_array_new(FALSE, FALSE, sizeof(Element));
    g_autoptr(GArray) unjoined = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < contingents->len; i++) {
        const Contingent *troops = contingent_at(contingents, i);
        // Here an element's `command` holds its contingent.
        Element element = element_from(resizing->rules, resizing->army, troops, (int)i);
        g_array_append_val(unjoined, troops->count);
        for (int j = 0; j < troops->count; j++) {
            g_array_append_val(elements, element);
        }
    }
    g_array_append_vals(resizing->command_elements, &(int){(int)elements->len}, 1);
    elements_join(resizing->rules, elements);
    for (guint i = 0; i < elements->len; i++) {
        const Element *base = &g_array_index(elements, Element, i);
        Bases like = {base->command, rear_of(contingents, base, (int *)unjoined->data),
                      .group = group_for(resizing, command, base->troop)};
        FileGroup *group = group_at(resizing, like.group);
        group->count = group->listed += elements_in(&like);
        if (!base->general) {
            Bases *bases = bases_like(resizing, like);
            bases->count = ++bases->listed;
        }
    }
}

static Resizing resizing_start(const Rules *rules, const Army *army, bool grows) {
    Strength strength = army_strength(rules, army);
    Resizing resizing = {rules,
                         army,
                         grows ? 1 : -1,
                         g_array_new(FALSE, FALSE, sizeof(Bases)),
                         g_array_new(FALSE, FALSE, sizeof(FileGroup)),
                         g_array_new(FALSE, FALSE, sizeof(int)),
                         -1,
                         strength.elements,
                         strength.half_ap};
    for (guint i = 0; i < army->commands->len; i++) {
        add_command(&resizing, (int)i);
    }
    return resizing;
}

// How soon a change from one count to another is due, as the whole list is scaled. Less is sooner.
static double due(const Resizing *resizing, int listed, int from, int to) {
    return resizing->direction * (from + to) / (2.0 * listed);
}

// Its elements once its next file has been added or removed.
static int next_count(const Resizing *resizing, const FileGroup *group) {
    return group->ranks * (resizing->direction > 0 ? group->count / group->ranks + 1
                                                   : (group->count - 1) / group->ranks);
}

static double group_due(const Resizing *resizing, int index) {
    const FileGroup *group = group_at(resizing, index);
    return index == resizing->open
               ? -G_MAXDOUBLE
               : due(resizing, group->listed, group->count, next_count(resizing, group));
}

// A file stays if its command cannot spare the whole of it.
static bool may_change(const Resizing *resizing, const Bases *bases) {
    const FileGroup *group = group_at(resizing, bases->group);
    int left = *command_elements(resizing, group->command) -
               MAX(elements_in(bases), group->count - next_count(resizing, group));
    return resizing->direction > 0
               ? resizing->elements + elements_in(bases) <= MOST_RESIZED
               : bases->count && left >= list_limit(resizing->rules, "least_command");
}

// NULL if the army can go no further. Of two that are due together, the one listed first is the
// first to grow and the last to shrink.
static Bases *next_bases(const Resizing *resizing) {
    Bases *next = NULL;
    double soonest[2] = {0};
    for (guint i = 0, count = resizing->bases->len; i < count; i++) {
        Bases *bases = bases_at(resizing, resizing->direction > 0 ? i : count - 1 - i);
        double group = group_due(resizing, bases->group),
               own = due(resizing, bases->listed, bases->count, bases->count + resizing->direction);
        if (may_change(resizing, bases) &&
            (!next || group < soonest[0] || (bases->group == next->group && own < soonest[1]))) {
            next = bases;
            soonest[0] = group;
            soonest[1] = own;
        }
    }
    return next;
}

static void change(Resizing *resizing, Bases *bases) {
    FileGroup *group = group_at(resizing, bases->group);
    const ArmyCommand *command = army_command(resizing->army, group->command);
    int step = resizing->direction, elements = step * elements_in(bases);
    for (int rank = 0; rank < elements_in(bases); rank++) {
        const Contingent *troops = command_contingent(command, rank ? bases->rear : bases->front);
        resizing->half_ap +=
            (gint64)step * element_half_ap(resizing->rules, resizing->army, troops);
    }
    bases->count += step;
    group->count += elements;
    *command_elements(resizing, group->command) += elements;
    resizing->elements += elements;
    resizing->open = group->count % group->ranks >= elements_in(bases) ? bases->group : -1;
}

// Adds or removes a whole file, or as much of it as can be. False if nothing can.
static bool change_file(Resizing *resizing) {
    Bases *next = next_bases(resizing);
    if (!next) {
        return false;
    }
    do {
        change(resizing, next);
        next = next_bases(resizing);
    } while (next && next->group == resizing->open);
    resizing->open = -1;
    return true;
}

static GArray *resized_contingents(const Resizing *resizing, int command, Army *owner) {
    const GArray *listed = army_command(resizing->army, command)->contingents;
    GArray *troops =
        g_array_append_vals(keep_array(owner, sizeof(Contingent)), listed->data, listed->len);
    for (guint i = 0; i < resizing->bases->len; i++) {
        const Bases *bases = bases_at(resizing, i);
        bool here = group_at(resizing, bases->group)->command == command;
        for (int rank = 0; here && rank < elements_in(bases); rank++) {
            contingent_at(troops, rank ? bases->rear : bases->front)->count +=
                bases->count - bases->listed;
        }
    }
    for (guint i = troops->len; i-- > 0;) {
        contingent_at(troops, i)->option = NULL;
        if (!contingent_at(troops, i)->count) {
            g_array_remove_index(troops, i);
        }
    }
    return troops;
}

static bool can_take(const Army *army, const Package *package) {
    bool can = !package->taken;
    for (guint i = 0; can && i < package->swaps->len; i++) {
        const Swap *swap = package_swap(package, i);
        can = has_all(army_command(army, swap->command)->contingents, swap->out);
    }
    return can;
}

static Army *resized_army(const Resizing *resizing) {
    const Army *listed = resizing->army;
    Army *army = g_memdup2(listed, sizeof *listed);
    army->memory = g_ptr_array_new_with_free_func(kept_free);
    army->patterns = listed->patterns ? g_hash_table_ref(listed->patterns) : NULL;
    army->commands = keep_array(army, sizeof(ArmyCommand));
    army->train = keep_array(army, sizeof(Contingent));
    army->packages = keep_array(army, sizeof(Package));
    army->core = keep_array(army, sizeof(Contingent));
    army->asides = keep_array(army, sizeof(Remark));
    army->problems = keep_array(army, sizeof(Remark));
    for (guint i = 0; i < listed->commands->len; i++) {
        ArmyCommand command = *army_command(listed, i);
        command.contingents = resized_contingents(resizing, (int)i, army);
        g_array_append_val(army->commands, command);
    }
    for (guint i = 0; i < listed->train->len; i++) {
        const Contingent *works = contingent_at(listed->train, i);
        g_array_append_vals(army->train, works, works->troop == FORTIFICATION);
    }
    for (guint i = 0; i < listed->packages->len; i++) {
        const Package *package = army_package(listed, i);
        g_array_append_vals(army->packages, package, can_take(army, package));
    }
    army->baggage = camp_baggage(resizing->rules, army);
    army->text = keep_text(army, army_spelling(resizing->rules, army));
    return army;
}

Army *army_resized(const Rules *rules, const Army *army, int elements) {
    g_auto(Resizing) resizing =
        resizing_start(rules, army, elements > army_strength(rules, army).elements);
    while (resizing.direction * (elements - resizing.elements) > 0) {
        Bases *next = next_bases(&resizing);
        if (!next) {
            break;
        }
        change(&resizing, next);
    }
    return resized_army(&resizing);
}

gint64 army_least_half_ap(const Rules *rules, const Army *army) {
    g_auto(Resizing) resizing = resizing_start(rules, army, false);
    while (change_file(&resizing)) {
    }
    return resizing.half_ap;
}

static bool refuse(const Resizing *resizing, gint64 half_ap, GError **error) {
    const char *name = resizing->army->given;
    double budget = (double)half_ap / 2, reached = (double)resizing->half_ap / 2;
    if (!resizing->bases->len) {
        return bad_input(error, "%s cannot be resized to %.15g AP, since it has only generals",
                         name, budget);
    }
    if (resizing->direction < 0) {
        return bad_input(error,
                         "%s cannot be cut to %.15g AP: it costs %.15g at the least, with its "
                         "generals and %d or more elements in each command",
                         name, budget, reached, list_limit(resizing->rules, "least_command"));
    }
    return bad_input(error,
                     "%s cannot be raised to %.15g AP: a list is resized to at most %d elements, "
                     "and it then costs %.15g",
                     name, budget, MOST_RESIZED, reached);
}

bool army_fit(const Rules *rules, const Army *army, gint64 half_ap, ArmyMix *mix, GError **error) {
    bool grows = half_ap > army_strength(rules, army).half_ap;
    // One goes on until it reaches the budget, and the other stays a file behind it.
    g_auto(Resizing) ahead = resizing_start(rules, army, grows);
    g_auto(Resizing) behind = resizing_start(rules, army, grows);
    for (bool first = true; ahead.direction * (half_ap - ahead.half_ap) > 0; first = false) {
        if (!change_file(&ahead)) {
            return refuse(&ahead, half_ap, error);
        }
        if (!first) {
            change_file(&behind);
        }
    }
    const Resizing *smaller = grows ? &behind : &ahead, *larger = grows ? &ahead : &behind;
    *mix = ahead.half_ap == half_ap ? (ArmyMix){.sizes = {resized_army(&ahead)}}
                                    : (ArmyMix){{resized_army(smaller), resized_army(larger)},
                                                (double)(half_ap - smaller->half_ap) /
                                                    (double)(larger->half_ap - smaller->half_ap)};
    return true;
}
