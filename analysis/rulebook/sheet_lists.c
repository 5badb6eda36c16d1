// Lists of troops and of clauses, as a playsheet gives them.
#include "analysis/rulebook/sheet_parts.h"

const char *sheet_join(const Sheet *sheet, const char *left, const char *between,
                       const char *right) {
    if (left && *left && right && *right) {
        return HTML(sheet, "%s%s%s", left, between, right);
    }
    return right && (*right || !left) ? right : left;
}

const char *sheet_troops(const Sheet *sheet, const TroopSet *troops) {
    const char *list = sheet_escaped(sheet, say_troops(sheet->words, troops, NULL));
    if (!list) {
        return NULL;
    }
    // "Pk(not X)" is hard to read over two lines.
    GString *unbroken = g_string_new(list);
    g_string_replace(unbroken, "(not ", "(not&nbsp;", 0);
    return arena_text(sheet->arena, g_string_free(unbroken, FALSE));
}

const char *sheet_circumstance(const Sheet *sheet, const Condition *condition) {
    Circumstance said = say_circumstance(sheet->words, condition, NULL);
    if (!said.when) {
        return NULL;
    }
    const char *who = said.who ? HTML(sheet, "<b>%s</b>", sheet_escaped(sheet, said.who)) : NULL;
    return sheet_join(sheet, who, " ", sheet_escaped(sheet, said.when));
}

// For a circumstance that names no troops.
static const char *with_subject(const Sheet *sheet, const char *text) {
    static const char IF[] = "if it ";
    if (g_str_has_prefix(text, IF) && !strstr(text, ", or ")) {
        return HTML(sheet, "any that %s", text + strlen(IF));
    }
    return g_str_has_prefix(text, "<b>") ? text : sheet_join(sheet, "any element", " ", text);
}

const char *sheet_clauses(Sheet *sheet, const Clause *clauses, const Entry *under) {
    const char *all = NULL;
    for (const Clause *clause = clauses; clause; clause = clause->next) {
        const char *text = sheet_circumstance(sheet, clause->when);
        if (text && (!under || clause->entry == under || clause->entry->parent == under)) {
            text = with_subject(sheet, text);
            all = sheet_join(sheet, all, "; ", sheet_marked(sheet, text, ENTRIES(clause->entry)));
        }
    }
    return all;
}

const char *sheet_battle_clauses(Sheet *sheet, const char *path) {
    const Entry *under = entry_find(entry_child(sheet->rules->entries, "battle"), path);
    return under ? sheet_clauses(sheet, sheet->rules->battle_conditions, under) : NULL;
}

void sheet_line(Sheet *sheet, const char *label, const char *text) {
    if (text) {
        PUT(sheet, "<p><i>%s:</i> %s.</p>\n", label, text);
    }
}

GArray *sheet_alike(Sheet *sheet, const char *(*say)(Sheet *sheet, int troop)) {
    GArray *groups = arena_array(sheet->arena, sizeof(Alike));
    for (int troop = 0; troop < sheet->rules->catalogue->troop_count; troop++) {
        Alike alone = {.text = sheet->rules->traits[troop].plays_as == troop ? say(sheet, troop)
                                                                             : NULL};
        if (!alone.text) {
            continue;
        }
        guint i = 0;
        while (i < groups->len && !g_str_equal(g_array_index(groups, Alike, i).text, alone.text)) {
            i++;
        }
        if (i == groups->len) {
            g_array_append_val(groups, alone);
        }
        troop_set_put(&g_array_index(groups, Alike, i).troops, troop, true);
    }
    return groups;
}

// Whether those are most of the troops in play, and the groups have all the rest.
static bool are_the_rest(const Rules *rules, const GArray *groups, const TroopSet *troops) {
    int in_play = 0, grouped = 0, those = 0;
    for (int troop = 0; troop < rules->catalogue->troop_count; troop++) {
        in_play += rules->traits[troop].plays_as == troop;
        those += troop_set_has(troops, troop);
        for (guint i = 0; i < groups->len; i++) {
            grouped += troop_set_has(&g_array_index(groups, Alike, i).troops, troop);
        }
    }
    return groups->len > 1 && grouped == in_play && 2 * those > in_play;
}

const char *sheet_by_troop(Sheet *sheet, const char *(*say)(Sheet *sheet, int troop)) {
    const GArray *groups = sheet_alike(sheet, say);
    const char *all = NULL, *rest = NULL;
    for (guint i = 0; i < groups->len; i++) {
        const Alike *group = &g_array_index(groups, Alike, i);
        if (are_the_rest(sheet->rules, groups, &group->troops)) {
            rest = HTML(sheet, "<b>all others</b>&nbsp;%s", group->text);
        } else {
            all = sheet_join(
                sheet, all, "; ",
                HTML(sheet, "<b>%s</b>&nbsp;%s", sheet_troops(sheet, &group->troops), group->text));
        }
    }
    return sheet_join(sheet, all, "; ", rest);
}
