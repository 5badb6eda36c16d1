// What a playsheet says of whole battles: PIPs, moving and break points. A rule set for duels alone
// may lack any of these entries.
#include "analysis/rulebook/sheet_parts.h"

static const Entry *battle_entry(const Sheet *sheet, const char *path) {
    return entry_find(entry_child(sheet->rules->entries, "battle"), path);
}

static const char *battle_value(Sheet *sheet, const char *path, const char *unit) {
    return sheet_value(sheet, battle_entry(sheet, path), unit);
}

static const char *followed(const Sheet *sheet, const char *start, const char *rest) {
    return rest ? HTML(sheet, "%s %s", start, rest) : NULL;
}

// One of two phrases for an entry that is yes or no.
static const char *say_either(Sheet *sheet, const Entry *entry, const char *yes, const char *no) {
    return entry ? sheet_marked(sheet, entry->number != 0 ? yes : no, ENTRIES(entry)) : NULL;
}

static void put_pip_change(Sheet *sheet, const char *name, const char *text) {
    const Entry *add = battle_entry(sheet, HTML(sheet, "pips.%s.add", name));
    if (add && add->number != 0 && text) {
        PUT(sheet, "<tr><td class=\"add\">%s</td><td>%s</td></tr>\n", sheet_value(sheet, add, ""),
            text);
    }
}

static void put_pip_clause(Sheet *sheet, const char *name, const char *start) {
    put_pip_change(
        sheet, name,
        followed(sheet, start, sheet_battle_clauses(sheet, HTML(sheet, "pips.%s", name))));
}

void sheet_pips(Sheet *sheet) {
    const Entry *die = sheet->rules->pip_die.entry,
                *ally = battle_entry(sheet, "ally_unreliable_on");
    sheet_line(sheet, "Each command rolls",
               sheet_marked(sheet, HTML(sheet, "a d%s", die->value), ENTRIES(die)));
    sheet_line(sheet, "Generals who may share out their dice, allies apart",
               sheet_battle_clauses(sheet, "shares_dice"));
    if (ally && ally->number != 0) {
        // The value that it replaced, 0, would mean nothing to a player.
        Entry alone = *ally;
        alone.replaced.value = NULL;
        sheet_line(sheet, "An ally general is unreliable",
                   sheet_marked(sheet,
                                HTML(sheet, "on a first roll of %s%s", ally->value,
                                     ally->number > 1 ? " or less" : ""),
                                ENTRIES(&alone)));
    }
    sheet_line(sheet, "To move or halt an element or group costs",
               battle_value(sheet, "pips.move", ""));
    const char *far = followed(sheet, "its general is fighting or lost, or further off than",
                               battle_value(sheet, "pips.far.beyond", "p"));
    PUT(sheet, "<table>\n");
    put_pip_change(sheet, "chief", "the C-in-C is with it, once a bound");
    put_pip_change(sheet, "far",
                   sheet_join(sheet, far, ", or ",
                              battle_value(sheet, "pips.far.unseen_beyond", "p if out of sight")));
    put_pip_clause(sheet, "clumsy",
                   "it does not go straight ahead, or stops short by choice, and includes");
    put_pip_clause(sheet, "mixed", "generals apart, the group mixes foot with");
    put_pip_clause(sheet, "artillery", "it includes");
    put_pip_change(sheet, "mounting", "it mounts or dismounts");
    put_pip_clause(sheet, "halting", "to halt");
    PUT(sheet, "</table>\n");
    sheet_line(sheet, "Impetuous, so advance unless moved or halted",
               sheet_clauses(sheet, sheet->rules->impetuous, NULL));
}

// "mounted through Ps; Ps through any troops".
static const char *say_pairs(Sheet *sheet, const char *path, const char *between) {
    const Entry *section = battle_entry(sheet, path);
    const char *all = NULL;
    for (int i = 0; i < entry_count(section); i++) {
        const Entry *row = entry_at(section, i);
        const char *text =
            HTML(sheet, "<b>%s</b> %s %s",
                 sheet_escaped(sheet, say_entry(sheet->words, entry_child(row, "who"))), between,
                 sheet_escaped(sheet, say_entry(sheet->words, entry_child(row, "whom"))));
        all = sheet_join(sheet, all, "; ", sheet_marked(sheet, text, ENTRIES(row)));
    }
    return all;
}

void sheet_moving(Sheet *sheet) {
    sheet_line(sheet, "A column on a road moves at least", battle_value(sheet, "road_move", "p"));
    sheet_line(sheet, "March, for more PIPs, further from known enemy than",
               battle_value(sheet, "march_beyond", "p"));
    sheet_line(sheet, "Groups cross difficult going only in column, except",
               sheet_battle_clauses(sheet, "line_in_difficult_going"));
    sheet_line(sheet, "Pass through friends", say_pairs(sheet, "passes_through", "through"));
    sheet_line(sheet, "Zone of control",
               battle_value(sheet, "zone_of_control", "p ahead of a front edge"));
    sheet_line(sheet, "No front edge and no zone of control",
               sheet_battle_clauses(sheet, "no_front"));
    sheet_line(sheet, "Never move into contact", sheet_battle_clauses(sheet, "never_attacks"));
    sheet_line(sheet, "Never move into frontal contact",
               say_pairs(sheet, "no_frontal_attack", "with"));
    sheet_line(sheet, "Do not turn to face a flank or rear attack",
               sheet_battle_clauses(sheet, "never_turns"));
    sheet_line(sheet, "May stand on their own baggage to defend it",
               sheet_battle_clauses(sheet, "defends_camp"));
    sheet_line(sheet, "Troops that dismount",
               say_either(sheet, entry_find(sheet->rules->entries, "dismounting.remount"),
                          "may mount again", "stay on foot"));
}

static const char *say_equivalents(Sheet *sheet, Number half_ee) {
    return half_ee.entry ? sheet_value(sheet, half_ee.entry, "") : "1";
}

static const char *say_worth(Sheet *sheet, int troop) {
    const Number *half_ee = sheet->rules->traits[troop].half_ee;
    const char *regular = say_equivalents(sheet, half_ee[DRILL_REGULAR]);
    const char *irregular = say_equivalents(sheet, half_ee[DRILL_IRREGULAR]);
    return g_str_equal(regular, irregular)
               ? regular
               : HTML(sheet, "%s if regular, %s if irregular", regular, irregular);
}

static const char *say_break(Sheet *sheet, const char *path) {
    const Entry *entry = entry_find(sheet->rules->entries, path);
    return entry
               ? sheet_marked(
                     sheet, HTML(sheet, "1/%s of its EE, rounded up to the next 0.5", entry->value),
                     ENTRIES(entry))
               : NULL;
}

void sheet_morale(Sheet *sheet) {
    sheet_line(sheet, "Element equivalents (EE)", sheet_by_troop(sheet, say_worth));
    sheet_line(sheet, "A command breaks on losing", say_break(sheet, "breaks_at_one_in.command"));
    sheet_line(sheet, "An army breaks on losing, with its broken commands wholly lost",
               say_break(sheet, "breaks_at_one_in.army"));

    sheet_line(sheet, "Each baggage element lost costs the C-in-C&#39;s command",
               battle_value(sheet, "baggage_lost", " EE"));
    sheet_line(sheet, "A command whose general is lost",
               say_either(sheet, battle_entry(sheet, "lost_general_tests"),
                          "breaks if its next PIP roll is no more than the EE that it has lost",
                          "takes no test"));
    sheet_line(sheet, "A broken command&#39;s elements",
               sheet_join(sheet,
                          say_either(sheet, battle_entry(sheet, "demoralised_run"),
                                     "run unless halted", "do not run"),
                          ", and ",
                          say_either(sheet, battle_entry(sheet, "demoralised_attack"),
                                     "may move into contact", "may not move into contact")));
    sheet_line(sheet, "A command starts with at least",
               sheet_value_at(sheet, "lists.least_command", " elements"));
}
