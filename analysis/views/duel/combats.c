#include "analysis/views/duel/combats.h"

#include "analysis/render/cells.h"
#include "analysis/render/reasons.h"
#include "sim/rules/side.h"

#include <string.h>

// "Close combat in A's bound, as it moves into contact".
static const char *combat_heading(Arena *arena, const Bound *bound) {
    char mover = (char)('A' + bound->bound);
    unsigned a = bound->situations[0].facts, b = bound->situations[1].facts;
    if (bound->gap) {
        return arena_printf(arena, "%s in %c's bound",
                            a & b & SHOOTING ? "Both shoot"
                            : a & SHOOTING   ? "A shoots"
                                             : "B shoots",
                            mover);
    }
    if ((a | b) & MOVED_INTO_CONTACT) {
        return arena_printf(arena, "Close combat in %c's bound, as it moves into contact", mover);
    }
    return arena_printf(arena, "Close combat in %c's bound, already locked", mover);
}

static Table *reasons_table(Arena *arena, const Rules *rules, const GArray *reasons) {
    Table *table = table_new("add", "effect", "rule", "status", NULL);
    for (guint i = 0; i < reasons->len; i++) {
        const Reason *reason = &g_array_index(reasons, Reason, i);
        const char *effect = reason_effect(arena, rules, reason);
        bool overruled = i + 1 < reasons->len && reason->kind == REASON_FATE &&
                         reason[1].kind == REASON_FATE && reason[1].detail == reason->detail;
        if (!effect || overruled) {
            continue;
        }
        if (reason_adds(reason)) {
            table_add_real(table, reason->value);
            table_show_as(table, "%+d", reason->value);
        } else {
            table_add_empty(table);
        }
        table_add_text(table, effect);
        table_add_text(table, reason->entry->path);
        table_add_text(table, arena_text(arena, entry_provenance(reason->entry)));
    }
    return arena_table(arena, table);
}

static Assessment explain(Arena *arena, const Lane *lane, const Bound *bound, Table *tables[2]) {
    GArray *reasons[] = {arena_array(arena, sizeof(Reason)), arena_array(arena, sizeof(Reason))};
    Assessment assessment = combat_assess(lane->rules, bound->situations, reasons);
    for (int i = 0; i < 2; i++) {
        tables[i] = reasons_table(arena, lane->rules, reasons[i]);
    }
    return assessment;
}

void combat_write(const Lane *lane, const Bound *bound, Document *document) {
    Arena *arena = document->arena;
    Table *tables[2];
    Assessment assessment = explain(arena, lane, bound, tables);
    int widths[3] = {0};
    for (int i = 0; i < 2; i++) {
        for (int row = 0; row < table_row_count(tables[i]); row++) {
            for (int column = 0; column < 3; column++) {
                widths[column] =
                    MAX(widths[column], (int)strlen(table_cell(tables[i], row, column).text));
            }
        }
    }
    document_heading(document, 3, combat_heading(arena, bound));
    for (int i = 0; i < 2; i++) {
        g_autofree char *side = side_spelling(lane->rules, &lane->duel.sides[i], false);
        bool safe = !(bound->situations[i].facts & (IN_CLOSE_COMBAT | SHOT_AT));
        document_line(document, "  %c: %s, die %+d%s", 'A' + i, side, assessment.sides[i].bonus,
                      safe ? "; not shot at, so it cannot be harmed" : "");
        for (int row = 0; row < table_row_count(tables[i]); row++) {
            document_line(document, "     %*s  %-*s  %-*s  %s", widths[0],
                          table_cell(tables[i], row, 0).text, widths[1],
                          table_cell(tables[i], row, 1).text, widths[2],
                          table_cell(tables[i], row, 2).text, table_cell(tables[i], row, 3).text);
        }
    }
}

// What each pair of dice does: a row for each of A's throws, with an item for each of B's.
static json_t *dice_json(const Lane *lane, const Bound *bound, const Assessment *assessment) {
    // A fight's outcomes have no word for a recoil, so each combat is taken by itself.
    Lane alone = *lane;
    alone.duel.kind = DUEL_ODDS;
    json_t *rows = json_array();
    for (int die_a = 1; die_a <= 6; die_a++) {
        json_t *row = json_array();
        for (int die_b = 1; die_b <= 6; die_b++) {
            BoundResult result = bound_end(&alone, bound, assessment, die_a, die_b);
            json_array_append_new(row, json_pack("{si si ss}", "a", result.exchange.totals[0], "b",
                                                 result.exchange.totals[1], "outcome",
                                                 EXCHANGE_OUTCOMES.keys[result.ending.outcome]));
        }
        json_array_append_new(rows, row);
    }
    return rows;
}

json_t *combat_json(Arena *arena, const Lane *lane, const Bound *bound) {
    Table *tables[2];
    Assessment assessment = explain(arena, lane, bound, tables);
    json_t *json = json_pack("{ss}", "when", combat_heading(arena, bound));
    for (int i = 0; i < 2; i++) {
        json_object_set_new(json, i ? "b" : "a",
                            json_pack("{si so}", "bonus", assessment.sides[i].bonus, "rules",
                                      table_json(tables[i])));
    }
    json_object_set_new(json, "dice", dice_json(lane, bound, &assessment));
    return json;
}
