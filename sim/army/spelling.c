#include "sim/army/spelling.h"

#include "sim/base/shipped.h"

char *contingent_spelling(const Rules *rules, const Contingent *contingent) {
    static const char *const generals[] = {"", "C-in-C ", "Sub-general ", "Ally general "};
    if (contingent->troop == FORTIFICATION) {
        return g_strdup(contingent->round_camp ? "TF round the camp" : "TF");
    }
    const char *drill = contingent->drill == DRILL_REGULAR ? "Reg " : "Irr ";
    bool has_drill = rules->traits[contingent->troop].half_ap[contingent->drill].entry;
    return g_strconcat(generals[contingent->general], has_drill ? drill : "",
                       contingent->mounted_infantry ? "Mtd " : "",
                       rules->catalogue->troops[contingent->troop].name,
                       contingent->chariots ? " chariots" : "",
                       contingent->double_base_rear ? " double-based rear" : "", NULL);
}

static void add_flags(const Rules *rules, uint32_t flags, const char *before, GString *text) {
    for (int flag = 0; flag < rules->flag_count; flag++) {
        if (flags >> flag & 1) {
            g_string_append_printf(text, "%swith %s", before, rules->flags[flag].names[0]);
        }
    }
}

char *base_spelling(const Rules *rules, const Side *side, bool mounted_infantry) {
    GString *text = g_string_new(mounted_infantry ? "Mtd " : "");
    uint32_t flags = 0;
    for (int rank = 0; rank < side->depth; rank++) {
        g_string_append_printf(text, "%s%s", rank ? "/" : "",
                               rules->catalogue->troops[side->troops[rank]].name);
    }
    for (int flag = 0; flag < MAX_FLAGS; flag++) {
        flags |= (uint32_t)(side->flags[flag] != 0) << flag;
    }
    add_flags(rules, flags, " ", text);
    return g_string_free(text, FALSE);
}

static char *spell_troops(const Rules *rules, const GArray *contingents, bool in_full) {
    GString *text = g_string_new("");
    for (guint i = 0; i < contingents->len; i++) {
        const Contingent *contingent = contingent_at(contingents, i);
        g_autofree char *troop = contingent_spelling(rules, contingent);
        g_autofree char *special = in_full ? special_spelling(rules, contingent) : NULL;
        g_string_append_printf(text, "%s%d %s", i ? ", " : "", contingent->count, troop);
        add_flags(rules, in_full ? 0 : contingent->flags, " ", text);
        if (special) {
            g_string_append_printf(text, " (%s)", special);
        }
    }
    return g_string_free(text, FALSE);
}

char *troops_spelling(const Rules *rules, const GArray *contingents) {
    return spell_troops(rules, contingents, false);
}

char *troops_in_full(const Rules *rules, const GArray *contingents) {
    return spell_troops(rules, contingents, true);
}

char *swap_spelling(const Rules *rules, const Package *package, const Swap *swap) {
    g_autofree char *in = troops_in_full(rules, swap->in), *out = troops_in_full(rules, swap->out);
    return *in && *out ? g_strdup_printf("Option %s: replace %s with %s", package->name, out, in)
                       : g_strdup_printf("Option %s: %s %s%s", package->name,
                                         *in ? "add" : "remove", in, out);
}

char *special_spelling(const Rules *rules, const Contingent *contingent) {
    g_autoptr(GString) text = g_string_new(contingent->bows ? ", with bows" : "");
    g_string_append(text, contingent->hedgehog ? ", hedgehog" : "");
    add_flags(rules, contingent->flags, ", ", text);
    if (contingent->dismounts) {
        g_string_append_printf(text, ", dismounts as %s",
                               rules->catalogue->troops[contingent->dismounts_as].name);
    }
    if (contingent->option) {
        g_string_append_printf(text, ", option %s", contingent->option);
    }
    return text->len ? g_strdup(text->str + strlen(", ")) : NULL;
}

char *package_spelling(const Rules *rules, const Package *package) {
    GString *text = g_string_new("");
    for (guint i = 0; i < package->swaps->len; i++) {
        g_autofree char *in = troops_spelling(rules, package_swap(package, i)->in);
        g_autofree char *out = troops_spelling(rules, package_swap(package, i)->out);
        g_string_append_printf(text, "%s%s%s%s", i ? "; " : "", *in ? in : "nothing",
                               *out ? " for " : "", out);
    }
    return g_string_free(text, FALSE);
}

static void add_lines(const Rules *rules, const GArray *contingents, GString *text) {
    for (guint i = 0; i < contingents->len; i++) {
        Contingent troops = *contingent_at(contingents, i);
        troops.option = NULL;
        g_autofree char *name = contingent_spelling(rules, &troops);
        g_autofree char *special = special_spelling(rules, &troops);
        if (!troops.general || troops.count != 1) {
            g_string_append_printf(text, "%d ", troops.count);
        }
        g_string_append_printf(text, special ? "%s (%s)\n" : "%s\n", name, special);
    }
}

static void add_options(const Rules *rules, const Army *army, int command, GString *text) {
    for (guint p = 0; p < army->packages->len; p++) {
        const Package *package = army_package(army, p);
        for (guint i = 0; !package->taken && i < package->swaps->len; i++) {
            if (package_swap(package, i)->command == command) {
                g_autofree char *line = swap_spelling(rules, package, package_swap(package, i));
                g_string_append_printf(text, "%s\n", line);
            }
        }
    }
}

char *army_spelling(const Rules *rules, const Army *army) {
    GString *text = g_string_new("");
    // "Title: 400 AP Romans" would be read as a total.
    g_string_printf(text, "%s %s\nDBM24 list format: 1\n",
                    g_ascii_isdigit(*army->title) ? "#" : "Title:", army->title);
    if (army->terrain) {
        // The list may be saved in any folder.
        g_autofree char *terrain = is_shipped_name("terrain", army->terrain)
                                       ? g_strdup(army->terrain)
                                       : g_canonicalize_filename(army->terrain, NULL);
        g_string_append_printf(text, "Terrain: %s\n", terrain);
    }
    g_string_append(text, army->fortified_camp ? "Fortified camp\n" : "");
    add_lines(rules, army->train, text);
    for (guint i = 0; i < army->commands->len; i++) {
        g_string_append_printf(text, "\nCommand %u\n", i + 1);
        add_lines(rules, army_command(army, i)->contingents, text);
        add_options(rules, army, (int)i, text);
    }
    return g_string_free(text, FALSE);
}
