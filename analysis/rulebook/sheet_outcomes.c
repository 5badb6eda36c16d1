// A playsheet's outcomes, and what follows from them.
#include "analysis/rulebook/sheet_parts.h"

// "in close combat with" opens most clauses, so the sheet says once that "by" or "from" means it.
static const char *shortened(const Sheet *sheet, const char *when, Fate fate) {
    static const char WITH[] = "in close combat with ";
    return g_str_has_prefix(when, WITH)
               ? HTML(sheet, "%s %s", fate == FATE_DESTROYED ? "by" : "from", when + strlen(WITH))
               : when;
}

// "destroyed by El; or when shot at by Art", or NULL if no clause can hold.
static const char *say_fate(Sheet *sheet, const Clause *clauses, Fate fate) {
    const char *all = NULL;
    for (const Clause *clause = clauses; clause; clause = clause->next) {
        const char *when = sheet_escaped(sheet, say_condition(sheet->words, clause->when));
        if (when) {
            when = *when ? shortened(sheet, when, fate) : "always";
            all =
                sheet_join(sheet, all, "; or ", sheet_marked(sheet, when, ENTRIES(clause->entry)));
        }
    }
    return all ? HTML(sheet, "<b>%s</b> %s", FATE_WORDS[fate], all) : NULL;
}

static const char *say_margin(Sheet *sheet, const OutcomeRule *rule) {
    const char *all = NULL;
    for (Fate fate = FATE_RECOILS; fate < FATE_COUNT; fate++) {
        // A clause for the usual fate says something only if it overrides a lesser one.
        if (all || (int)fate != rule->otherwise.value) {
            all = sheet_join(sheet, say_fate(sheet, rule->clauses[fate], fate), ". Else ", all);
        }
    }
    return sheet_join(sheet, all, ". Else ", sheet_value(sheet, rule->otherwise.entry, ""));
}

static const char *say_outcomes(Sheet *sheet, int troop) {
    const OutcomeRule *rules = sheet->rules->traits[troop].outcomes;
    return HTML(sheet, "<td>%s.</td><td>%s.</td>", say_margin(sheet, &rules[MARGIN_BEATEN]),
                say_margin(sheet, &rules[MARGIN_DOUBLED]));
}

static const char *say_equal(Sheet *sheet, int troop) {
    return say_margin(sheet, &sheet->rules->traits[troop].outcomes[MARGIN_EQUAL]);
}

void sheet_outcomes(Sheet *sheet) {
    PUT(sheet, "<p>‘By’ or ‘from’ some troops means in close combat, unless shooting is "
               "named. ‘It’ is the loser.</p>\n<table "
               "class=\"outcomes\">\n"
               "<thead><tr><th>Loser</th><th>Beaten</th><th>Doubled</th></tr></thead>\n");
    const GArray *rows = sheet_alike(sheet, say_outcomes);
    for (guint i = 0; i < rows->len; i++) {
        const Alike *row = &g_array_index(rows, Alike, i);
        PUT(sheet, "<tr><th><b>%s</b></th>%s</tr>\n", sheet_troops(sheet, &row->troops), row->text);
    }
    PUT(sheet, "</table>\n");
    sheet_line(sheet, "Equal totals",
               sheet_join(sheet, "no effect", ", but ", sheet_by_troop(sheet, say_equal)));
    sheet_line(sheet, "Stands, and is not destroyed, if it would recoil",
               sheet_clauses(sheet, sheet->rules->stands_firm, NULL));
    sheet_line(sheet, "Destroyed if it would recoil or flee",
               sheet_clauses(sheet, sheet->rules->trapped, NULL));
    sheet_line(sheet, "When destroyed, also loses the element behind",
               sheet_clauses(sheet, sheet->rules->rear_rank_lost, NULL));
}

static const char *say_depth(Sheet *sheet, int troop) {
    return sheet_value(sheet, sheet->rules->traits[troop].depth.entry, "p");
}

static const char *say_river(Sheet *sheet) {
    const Entry *blocks = entry_find(sheet->rules->entries, "battle.river_blocks_recoil");
    return blocks && blocks->number != 0 ? sheet_marked(sheet, "a river", ENTRIES(blocks)) : NULL;
}

void sheet_recoil(Sheet *sheet) {
    const Rules *rules = sheet->rules;
    sheet_line(sheet, "Recoil",
               HTML(sheet, "straight back by the base depth, %s",
                    sheet_value(sheet, rules->most_recoil.entry, "p at most")));
    sheet_line(sheet, "A recoiler is destroyed if it meets",
               sheet_join(sheet,
                          sheet_unchecked(sheet, "enemy, the table&#39;s edge, or friends that "
                                                 "face another way or cannot be pushed"),
                          "; or ", say_river(sheet)));
    sheet_line(sheet, "Cannot be pushed back", sheet_battle_clauses(sheet, "blocks_recoil"));
    sheet_line(sheet, "Destroy what they recoil into", sheet_battle_clauses(sheet, "tramples"));
    sheet_line(sheet, "Flight", sheet_unchecked(sheet, "a recoil, a turn about and a full move"));
    sheet_line(sheet, "Pursue a recoil from close combat",
               sheet_clauses(sheet, rules->pursues, NULL));
    sheet_line(sheet, "Do not pursue", sheet_clauses(sheet, rules->never_pursues, NULL));
    sheet_line(sheet, "Pursuit",
               HTML(sheet, "the pursuer&#39;s base depth, %s",
                    sheet_value(sheet, rules->most_pursuit.entry, "p at most")));
    sheet_line(sheet, "Base width", sheet_value_at(sheet, "width", "p"));
    sheet_line(sheet, "Base depths", sheet_by_troop(sheet, say_depth));
}
