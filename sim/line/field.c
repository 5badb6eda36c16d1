#include "sim/line/field.h"

#include "sim/army/strength.h"
#include "sim/line/step.h"

#include <string.h>

static int half_ee(const Rules *rules, const Side *side, int rank) {
    return rules->traits[side->troops[rank]].half_ee[side->drills[rank]].value;
}

int line_break_point(const Rules *rules, const Line *line, bool *by_elements) {
    int total = 0;
    for (const Side *file = line->files; file < line->files + line->count; file++) {
        for (int rank = 0; rank < file->depth; rank++) {
            total += half_ee(rules, file, rank);
        }
    }
    *by_elements = !total;
    total = total ? total : (int)line_size(rules, line, EQUAL_ELEMENTS);
    return (int)half_ee_to_break(total, rules->command_breaks.value);
}

// The general is lost with the front element, and so is any flag that needed it there.
static Side stepped_up(const Rules *rules, Side side, Going going) {
    side.depth--;
    memmove(side.troops, side.troops + 1, side.depth);
    memmove(side.drills, side.drills + 1, side.depth);
    side.troops[side.depth] = side.drills[side.depth] = side.flags[FLAG_GENERAL] = 0;
    Situation own = {&side, going, 0, 0};
    for (int i = 0; i < rules->flag_count; i++) {
        if (side.flags[i] && rules->flags[i].needs &&
            !condition_count(rules->flags[i].needs, &own, &own)) {
            side.flags[i] = 0;
        }
    }
    return side;
}

static int column_of(const Field *field, GArray *columns, const Side *side, bool by_elements) {
    const Rules *rules = field->rules;
    for (guint i = 0; i < columns->len; i++) {
        if (memcmp(&g_array_index(columns, Column, i).side, side, sizeof *side) == 0) {
            return (int)i;
        }
    }
    const Traits *traits = side_traits(rules, side);
    Column column = {.side = *side,
                     .next = -1,
                     .half_ap = side_rank_half_ap(rules, side, 0),
                     .loss = by_elements ? 1 : half_ee(rules, side, 0),
                     .base = traits->depth.value,
                     .depth = traits->depth.value,
                     .range = traits->range.value};
    if (side->depth > 1) {
        Side rest = stepped_up(rules, *side, field->going);
        column.next = column_of(field, columns, &rest, by_elements);
        column.depth += g_array_index(columns, Column, column.next).depth;
    }
    column.index = (int)columns->len;
    g_array_append_val(columns, column);
    return column.index;
}

static void lay_out(Field *field, int side, const Line *line) {
    bool by_elements = false;
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(Column));
    field->break_points[side] = line_break_point(field->rules, line, &by_elements);
    field->file_counts[side] = line->count;
    for (int i = 0; i < line->count; i++) {
        // These come from the neighbours.
        Side file = line->files[i];
        file.flags[FLAG_OVERLAPS] = file.flags[FLAG_FLANKED] = 0;
        file.flags[FLAG_TURNED] = file.flags[FLAG_AIDED] = 0;
        field->files[side][i] = (int16_t)column_of(field, columns, &file, by_elements);
    }
    field->column_counts[side] = (int)columns->len;
    field->columns[side] = (Column *)g_array_free(columns, FALSE);
    for (int i = 0; i < field->column_counts[side]; i++) {
        field->columns[side][i].key = memo_key_of(side, (uint64_t)i * COLUMN);
    }
    field->width = MAX(field->width, line->count);
}

static void plan_advances(Field *field, int side) {
    int enemies = field->column_counts[!side], count = field->column_counts[side] * enemies;
    field->advances[side] = g_new0(Advance, count);
    for (int i = 0; i < count; i++) {
        const Column *column = &field->columns[side][i / enemies];
        Situation own = {&column->side, field->going, 0, 0};
        Situation enemy = {&field->columns[!side][i % enemies].side, field->going, 0, 0};
        field->advances[side][i] =
            (Advance){approach_of(field->rules, &own, &enemy, NULL),
                      clause_that_holds(field->rules->impetuous, &own, &enemy)};
        field->longest_ranges[side] = MAX(field->longest_ranges[side], column->range);
        field->anyone_shoots |= column->range > 0;
    }
}

static void find_charges(Field *field, int side) {
    int enemies = field->column_counts[!side], slowest = MOST_PACES;
    for (int i = 0; i < field->column_counts[side] * enemies; i++) {
        int move = field->advances[side][i].approach.move;
        slowest = move ? MIN(slowest, move) : slowest;
    }
    for (int own = 0; own < field->column_counts[side]; own++) {
        bool charges = true;
        for (int enemy = 0; enemy < enemies; enemy++) {
            const Advance *how = field_advance(field, side, own, enemy);
            charges &= !how->impetuous && !approach_gap(&how->approach, slowest);
        }
        field->columns[side][own].charges = charges;
    }
    field->charge_ranges[side] = slowest;
}

// From a line's start to the table's edge behind it. Unless the rules say, lines start mid-table.
static int edge_behind(const Rules *rules) {
    const Entry *edge = entry_find(rules->entries, "deployment.edge_behind");
    const Entry *size = entry_find(rules->entries, "table.size");
    return edge ? (int)edge->number : (size ? (int)size->number : MOST_PACES) / 2;
}

void field_init(Field *field, const Rules *rules, const Clash *clash) {
    *field = (Field){.rules = rules,
                     .going = rules->goings[clash->going],
                     .gap = clash->gap,
                     .bounds = clash->bounds,
                     .pip_die = rules->pip_die.value,
                     .uses_avx2 = !clash->afresh && HAS_AVX2};
    for (int side = 0; side < 2; side++) {
        lay_out(field, side, &clash->lines[side]);
        field->edges[side] = -edge_behind(rules) - (side ? clash->gap : 0);
    }
    for (int side = 0; side < 2; side++) {
        plan_advances(field, side);
        find_charges(field, side);
    }
    field->memo =
        memo_new(field, clash->afresh ? 0 : field->column_counts[0] * field->column_counts[1]);
}

void field_clear(Field *field) {
    for (int side = 0; side < 2; side++) {
        g_free(field->columns[side]);
        g_free(field->advances[side]);
    }
    memo_free(field->memo);
}
