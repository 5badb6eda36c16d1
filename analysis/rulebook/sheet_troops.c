// A playsheet's factors, moves and ranges.
#include "analysis/rulebook/sheet_parts.h"

static bool is_played(const Rules *rules, Going going) {
    for (Going other = 0; other < GOING_COUNT; other++) {
        if (rules->goings[other] == going) {
            return true;
        }
    }
    return false;
}

// The cells after the name. A comment keeps the types apart, so that each has a row of its own.
static const char *say_cells(Sheet *sheet, int troop) {
    const Traits *traits = &sheet->rules->traits[troop];
    const char *cells = HTML(sheet, "<!-- %d -->", sheet->rules->catalogue->troops[troop].type);
    for (Factor factor = 0; factor < FACTOR_SHOOTING; factor++) {
        cells = HTML(sheet, "%s<td class=\"factor\">%s</td>", cells,
                     sheet_value(sheet, traits->factors[factor].entry, ""));
    }
    for (Going going = 0; going < GOING_COUNT; going++) {
        if (is_played(sheet->rules, going)) {
            cells = HTML(sheet, "%s<td>%s</td>", cells,
                         sheet_value(sheet, traits->moves[going].entry, ""));
        }
    }
    return cells;
}

static const char *say_class(const Sheet *sheet, TroopClass troop_class) {
    const Catalogue *catalogue = sheet->rules->catalogue;
    const char *codes = NULL;
    for (const TroopType *type = catalogue->types; type < catalogue->types + catalogue->type_count;
         type++) {
        if (type->troop_class == troop_class) {
            codes = sheet_join(sheet, codes, ", ", sheet_escaped(sheet, type->code));
        }
    }
    return codes ? codes : "none";
}

static int first_troop(const TroopSet *troops) {
    int troop = 0;
    while (!troop_set_has(troops, troop)) {
        troop++;
    }
    return troop;
}

void sheet_factors(Sheet *sheet) {
    const Rules *rules = sheet->rules;
    const char *goings = "";
    int going_count = 0;
    for (Going going = 0; going < GOING_COUNT; going++) {
        if (is_played(rules, going)) {
            goings = HTML(sheet, "%s<th>%s</th>", goings, GOING_WORDS[going]);
            going_count++;
        }
    }
    PUT(sheet,
        "<table class=\"grid\">\n<thead>\n<tr><th></th><th colspan=\"3\">Factor</th>"
        "<th colspan=\"%d\">Move (p), by going</th></tr>\n<tr><th></th><th>v&nbsp;foot</th>"
        "<th>v&nbsp;mtd</th><th>shot&nbsp;at</th>%s</tr>\n</thead>\n",
        going_count, goings);
    const GArray *rows = sheet_alike(sheet, say_cells);
    for (guint i = 0; i < rows->len; i++) {
        const Alike *row = &g_array_index(rows, Alike, i);
        Words full = {sheet->arena, rules, NAMING_FULL};
        int type = rules->catalogue->troops[first_troop(&row->troops)].type;
        PUT(sheet, "<tr><th><b>%s</b> <span>%s</span></th>%s</tr>\n",
            sheet_troops(sheet, &row->troops), sheet_escaped(sheet, say_type(full, type)),
            strstr(row->text, "<td"));
    }
    PUT(sheet, "</table>\n");
    PUT(sheet,
        "<p>Mounted (mtd) are %s. Naval are %s, and are fought with the factor v foot. The rest "
        "are "
        "foot. Distances are in paces (p).</p>\n",
        say_class(sheet, CLASS_MOUNTED), say_class(sheet, CLASS_NAVAL));
    for (Going going = 0; going < GOING_COUNT; going++) {
        if (rules->goings[going] != going) {
            const Entry *row =
                entry_child(entry_child(rules->entries, "goings"), GOING_WORDS[going]);
            PUT(sheet, "<p>Going that is %s counts as %s.</p>\n", GOING_WORDS[going],
                sheet_value(sheet, entry_child(row, "plays_as"), ""));
        }
    }
    for (const Modifier *bonus = rules->move_bonuses; bonus; bonus = bonus->next) {
        const char *when = sheet_circumstance(sheet, bonus->when);
        const Entry *row = bonus->add.entry->parent;
        if (when) {
            sheet_line(sheet,
                       HTML(sheet, "Add %s to the move", sheet_value(sheet, bonus->add.entry, "p")),
                       sheet_marked(sheet, *when ? when : "always",
                                    ENTRIES(entry_child(row, "when"), entry_child(row, "unless"))));
        }
    }
}

static const char *say_range(Sheet *sheet, int troop) {
    Number range = sheet->rules->traits[troop].range;
    return range.value ? sheet_value(sheet, range.entry, "p") : NULL;
}

static const char *say_shooting_factor(Sheet *sheet, int troop) {
    const Traits *traits = &sheet->rules->traits[troop];
    return traits->range.value ? sheet_value(sheet, traits->factors[FACTOR_SHOOTING].entry, "")
                               : NULL;
}

void sheet_shooting(Sheet *sheet) {
    const GArray *ranges = sheet_alike(sheet, say_range);
    if (!ranges->len) {
        PUT(sheet, "<p>No troops shoot at a distance.</p>\n");
        return;
    }
    PUT(sheet, "<table>\n<thead><tr><th>Only these shoot</th><th>Range</th></tr></thead>\n");
    for (guint i = 0; i < ranges->len; i++) {
        const Alike *row = &g_array_index(ranges, Alike, i);
        PUT(sheet, "<tr><td><b>%s</b></td><td>%s</td></tr>\n", sheet_troops(sheet, &row->troops),
            row->text);
    }
    PUT(sheet,
        "</table>\n<p>A shooter uses its factor v foot or v mounted. A target shoots back if it "
        "can, and otherwise uses its factor when shot at. A side that is not shot at takes no "
        "harm.</p>\n");
    sheet_line(sheet, "Shoot on a factor of their own", sheet_by_troop(sheet, say_shooting_factor));
    sheet_line(sheet, "Arc",
               sheet_value_at(sheet, "battle.shooting_arc", "p to either side of straight ahead"));
    sheet_line(sheet, "Shoot from any edge", sheet_battle_clauses(sheet, "shoots_from_any_edge"));
    sheet_line(sheet, "Cannot shoot", sheet_clauses(sheet, sheet->rules->cannot_shoot, NULL));
}
