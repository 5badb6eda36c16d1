// Options, which DBM24 allows only as whole packages.
#include "sim/base/words.h"
#include "sim/load/army/reader.h"

Package *find_package(const Army *army, const char *name) {
    for (guint i = 0; i < army->packages->len; i++) {
        if (same_word(army_package(army, i)->name, name)) {
            return army_package(army, i);
        }
    }
    return NULL;
}

static bool read_side(Reader *reader, const GMatchInfo *match, const char *group, GArray *into,
                      GError **error) {
    g_autofree char *text = g_match_info_fetch_named(match, group);
    if (text && *text && !read_troops_text(reader, text, into, error)) {
        return false;
    }
    for (guint i = 0; i < into->len; i++) {
        if (is_train(reader, contingent_at(into, i))) {
            return bad_input(error,
                             "an option changes the troops of a command, not the camp or TF");
        }
    }
    return true;
}

bool read_package(Reader *reader, const char *name, const char *text, GError **error) {
    Army *army = reader->army;
    const GRegex *pattern =
        pattern_of(reader->patterns,
                   "(?J)^(?:replace (?<out>.+?) (?:with|by) (?!bows?\\b|slings?\\b)(?<in>.+)|add "
                   "(?<in>.+)|remove (?<out>.+))$");
    g_autoptr(GMatchInfo) match = NULL;
    if (!*name || !g_regex_match(pattern, text, 0, &match)) {
        return bad_input(error, "write an option as 'Option NAME: replace TROOPS with TROOPS', or "
                                "with 'add TROOPS' or 'remove TROOPS'");
    }
    Swap swap = {reader->place.line, MAX((int)army->commands->len - 1, 0),
                 keep_array(army, sizeof(Contingent)), keep_array(army, sizeof(Contingent))};
    if (!read_side(reader, match, "out", swap.out, error) ||
        !read_side(reader, match, "in", swap.in, error)) {
        return false;
    }
    if (!find_package(army, name)) {
        Package package = {.name = keep_text(army, g_strdup(name)),
                           .swaps = keep_array(army, sizeof(Swap))};
        g_array_append_val(army->packages, package);
    }
    g_array_append_val(find_package(army, name)->swaps, swap);
    return true;
}

// The first may have flags that the second does not name.
static bool alike(const Contingent *a, const Contingent *b) {
    return a->troop == b->troop && a->drill == b->drill && !a->general == !b->general &&
           a->mounted_infantry == b->mounted_infantry && a->chariots == b->chariots &&
           a->double_base_rear == b->double_base_rear && !(b->flags & ~a->flags);
}

gint64 count_alike(const GArray *contingents, const Contingent *like) {
    gint64 count = 0;
    for (guint i = 0; i < contingents->len; i++) {
        count +=
            alike(contingent_at(contingents, i), like) ? contingent_at(contingents, i)->count : 0;
    }
    return count;
}

bool has_all(const GArray *contingents, const GArray *wanted) {
    for (guint i = 0; i < wanted->len; i++) {
        if (count_alike(contingents, contingent_at(wanted, i)) <
            count_alike(wanted, contingent_at(wanted, i))) {
            return false;
        }
    }
    return true;
}

// Those of a command that the list marks with "(option NAME)".
static void add_marked(const GArray *contingents, const char *name, GArray *marked) {
    for (guint i = 0; i < contingents->len; i++) {
        const Contingent *troops = contingent_at(contingents, i);
        if (troops->option && same_word(troops->option, name)) {
            g_array_append_val(marked, *troops);
        }
    }
}

// A swap is for the command that it is written under, unless that has none of its troops and
// another has, as when the options are all at the foot of the list.
static void place_swap(const Army *army, Swap *swap) {
    swap->command = MIN(swap->command, (int)army->commands->len - 1);
    const GArray *own = army_command(army, swap->command)->contingents;
    if (!swap->out->len || count_alike(own, contingent_at(swap->out, 0)) ||
        (swap->in->len && has_all(own, swap->in))) {
        return;
    }
    for (guint i = army->commands->len; i-- > 0;) {
        swap->command =
            has_all(army_command(army, i)->contingents, swap->out) ? (int)i : swap->command;
    }
}

// A list may have taken a package itself: its troops are marked so, or stand in place of those that
// it takes out.
static void check_package(Reader *reader, Package *package) {
    g_autoptr(GArray) marked = g_array_new(FALSE, TRUE, sizeof(Contingent));
    g_autoptr(GArray) brought = g_array_new(FALSE, TRUE, sizeof(Contingent));
    const Swap *begun = NULL;
    bool whole = true;
    for (guint i = 0; i < reader->army->commands->len; i++) {
        add_marked(army_command(reader->army, i)->contingents, package->name, marked);
    }
    for (guint i = 0; i < package->swaps->len; i++) {
        Swap *swap = package_swap(package, i);
        place_swap(reader->army, swap);
        const GArray *troops = army_command(reader->army, swap->command)->contingents;
        bool open = has_all(troops, swap->out);
        begun = begun || open ? begun : swap;
        whole &= has_all(troops, swap->in) && (!open || !swap->out->len);
        g_array_append_vals(brought, swap->in->data, swap->in->len);
    }
    package->taken =
        marked->len ? has_all(marked, brought) && has_all(brought, marked) : begun && whole;
    if (!package->taken && marked->len) {
        g_autofree char *all = troops_spelling(reader->rules, brought);
        add_remark(reader, REMARK_FORBIDDEN, contingent_at(marked, 0)->line,
                   "option '%s' is taken in part: the whole of it brings %s", package->name, all);
    } else if (!package->taken && begun) {
        g_autofree char *out = troops_spelling(reader->rules, begun->out);
        add_remark(reader, REMARK_FORBIDDEN, begun->line,
                   "option '%s' is taken in part: the list has neither the %s that it takes out "
                   "nor all that it brings",
                   package->name, out);
    }
}

// Troops with just the flags that are named go before those with more.
static void withdraw(GArray *contingents, const Contingent *like) {
    int left = like->count;
    for (int may_have_more = 0; may_have_more < 2; may_have_more++) {
        for (guint i = contingents->len; left && i-- > 0;) {
            Contingent *troops = contingent_at(contingents, i);
            int taken = alike(troops, like) && (may_have_more || troops->flags == like->flags)
                            ? MIN(left, troops->count)
                            : 0;
            left -= taken;
            troops->count -= taken;
            if (!troops->count) {
                g_array_remove_index(contingents, i);
            }
        }
    }
}

static bool take(Reader *reader, Package *package, GError **error) {
    for (guint i = 0; !package->taken && i < package->swaps->len; i++) {
        const Swap *swap = package_swap(package, i);
        const ArmyCommand *command = army_command(reader->army, swap->command);
        if (!has_all(command->contingents, swap->out)) {
            g_autofree char *out = troops_spelling(reader->rules, swap->out);
            bad_input(error, "option '%s' cannot be taken whole: %s does not have %s",
                      package->name, command->name, out);
            return error_on_line(reader, swap->line, error);
        }
        for (guint j = 0; j < swap->out->len; j++) {
            withdraw(command->contingents, contingent_at(swap->out, j));
        }
        for (guint j = 0; j < swap->in->len; j++) {
            Contingent troops = *contingent_at(swap->in, j);
            troops.option = package->name;
            g_array_append_vals(command->contingents, &troops, troops.count > 0);
        }
    }
    package->taken = true;
    return true;
}

bool take_packages(Reader *reader, const char *const *names, GError **error) {
    const Army *army = reader->army;
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (guint i = 0; i < army->packages->len; i++) {
        g_ptr_array_add(known, (void *)army_package(army, i)->name);
        if (!army_package(army, i)->taken) {
            check_package(reader, army_package(army, i));
        }
    }
    g_ptr_array_add(known, NULL);
    for (guint c = 0; c < army->commands->len; c++) {
        for (guint i = 0; i < army_command(army, c)->contingents->len; i++) {
            const Contingent *troops = command_contingent(army_command(army, c), i);
            if (troops->option && !find_package(army, troops->option)) {
                add_remark(reader, REMARK_MISTAKE, troops->line, "the list declares no option '%s'",
                           troops->option);
            }
        }
    }
    for (const char *const *name = names; name && *name; name++) {
        if (!find_package(army, *name)) {
            return unknown_word(error, "army option", *name, (const char *const *)known->pdata);
        }
    }
    // In the list's order, so that the order asked for cannot matter.
    for (guint i = 0; names && i < army->packages->len; i++) {
        if (word_index(known->pdata[i], names) >= 0 &&
            !take(reader, army_package(army, i), error)) {
            return false;
        }
    }
    return true;
}
