#include "cli/show/duels/matrix.h"

#include "analysis/base/wording.h"
#include "analysis/matchup/point.h"
#include "cli/show/outcomes.h"

#include <math.h>
#include <string.h>

static const char *side_at(const Slate *slate, size_t index, int side) {
    guint columns = slate->sides[1]->len;
    return slate->sides[side]->pdata[side ? index % columns : index / columns];
}

static void add_cell(Table *table, const Pool *pool, const Measure *measure, Stage stage) {
    if (!pool_has_value(pool, measure, stage)) {
        table_add_empty(table);
        return;
    }
    double value = 100 * pool_value(pool, measure, stage);
    table_add_real(table, value);
    if (value == 0) {
        table_show_as(table, ".");
    } else if (measure->is_signed || stage == DIFFERENCE) {
        table_show_as(table, fabs(value) < 0.5 ? "0" : "%+.0f", value);
    } else {
        table_show_as(table,
                      value < 0.5                    ? "<1"
                      : value >= 99.5 && value < 100 ? ">99"
                                                     : "%.0f",
                      value);
    }
}

void matrix_print(Arena *arena, const Slate *slate, const Probe *probes, Stage stage) {
    guint columns = slate->sides[1]->len;
    guint at_once = strchr(side_at(slate, 0, 1), ':') ? 9 : 11;
    print_paragraph(0, arena_printf(arena,
                                    "%s, from the exact odds. A is down the side and B along the "
                                    "top. A dot is exactly nothing.",
                                    point_label(arena, &slate->measure, NULL, stage)));
    for (guint first = 0; first < columns; first += at_once) {
        guint end = MIN(first + at_once, columns);
        g_autoptr(Table) table = table_new("", NULL);
        for (guint column = first; column < end; column++) {
            table_add_column(table, slate->sides[1]->pdata[column]);
        }
        for (guint row = 0; row < slate->sides[0]->len; row++) {
            table_add_text(table, slate->sides[0]->pdata[row]);
            for (guint column = first; column < end; column++) {
                add_cell(table, &probes[row * columns + column].pool, &slate->measure, stage);
            }
        }
        putchar('\n');
        print_table(table, 0);
    }
}

Chart matrix_chart(Arena *arena, const Slate *slate, const Probe *probes, Stage stage) {
    static const char *const titles[] = {"One close combat", "One shot", "A fight to its end"};
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, slate_size(slate));
    for (size_t i = 0; i < slate_size(slate); i++) {
        points[i] = point_of(&probes[i].pool, &slate->measure, stage);
    }
    const char *rules = probes->after.rules->name;
    return (Chart){.kind = CHART_HEAT_MAP,
                   .title = titles[slate->setup.play],
                   .subtitle = stage == DIFFERENCE ? arena_printf(arena, "From %s to %s",
                                                                  probes->before.rules->name, rules)
                                                   : rules,
                   .value_label = point_label(arena, &slate->measure, NULL, stage),
                   .row_label = "A",
                   .series_label = "B",
                   .row_count = (int)slate->sides[0]->len,
                   .series_count = (int)slate->sides[1]->len,
                   .rows = list_words(slate->sides[0]),
                   .series = list_words(slate->sides[1]),
                   .points = points,
                   .diverging = slate->measure.is_signed || stage == DIFFERENCE};
}

Table *matrix_table(Arena *arena, const Slate *slate, const Probe *probes, Stage stage) {
    const Outcomes *outcomes = play_outcomes(slate->setup.play);
    Table *table = table_new("a", "b", "trials", "estimate", "low", "high", "exact", NULL);
    Stage first = stage == DIFFERENCE ? BEFORE : AFTER;
    for (Stage counted = first; counted <= AFTER; counted++) {
        const char *prefix = first == AFTER ? "" : counted == AFTER ? "after_" : "before_";
        for (int i = 0; i < outcomes->count; i++) {
            table_add_column(table, arena_printf(arena, "%s%s", prefix, outcomes->keys[i]));
        }
    }
    for (size_t i = 0; i < slate_size(slate); i++) {
        const Pool *pool = &probes[i].pool;
        table_add_text(table, side_at(slate, i, 0));
        table_add_text(table, side_at(slate, i, 1));
        table_add_count(table, pool->trials);
        point_add_cells(table, pool, &slate->measure, stage);
        for (Stage counted = first; counted <= AFTER; counted++) {
            for (int outcome = 0; outcome < outcomes->count; outcome++) {
                table_add_count(table, pool_count(pool, outcome, counted));
            }
        }
    }
    return table;
}

json_t *measured_json(const Pool *pool, const Measure *measure, Stage stage) {
    if (!pool_has(pool, measure, stage)) {
        return json_null();
    }
    return estimate_json_beside(pool_is_exact(pool) ? pool_value(pool, measure, stage) : NAN,
                                pool_estimate(pool, measure, stage));
}

json_t *pool_json(const Pool *pool, const Outcomes *outcomes, Stage stage) {
    json_t *json = json_object();
    for (int i = 0; i < outcomes->count; i++) {
        Measure measure = measure_of_outcome(outcomes, i);
        json_t *share = measured_json(pool, &measure, stage);
        if (stage != DIFFERENCE) {
            outcome_counted(share, pool_count(pool, i, stage));
        }
        json_object_set_new(json, outcomes->keys[i], share);
    }
    return json;
}

json_t *stage_json(const Slate *slate, const Pool *pool, Stage stage) {
    return json_pack("{so so}", "measure", measured_json(pool, &slate->measure, stage), "outcomes",
                     pool_json(pool, play_outcomes(slate->setup.play), stage));
}

json_t *matrix_json(const Slate *slate, const Probe *probes, Stage stage) {
    json_t *matchups = json_array();
    for (size_t i = 0; i < slate_size(slate); i++) {
        json_t *json =
            json_pack("{so so sI}", "a", json_text(side_at(slate, i, 0)), "b",
                      json_text(side_at(slate, i, 1)), "trials", (json_int_t)probes[i].pool.trials);
        for (Stage each = stage == DIFFERENCE ? BEFORE : AFTER; each <= stage; each++) {
            json_t *part = stage_json(slate, &probes[i].pool, each);
            if (stage == DIFFERENCE) {
                json_object_set_new(json, STAGE_WORDS[each], part);
            } else {
                json_object_update_new(json, part);
            }
        }
        json_array_append_new(matchups, json);
    }
    return matchups;
}

void slate_json(const Slate *slate, json_t *json) {
    json_object_set_new(json, "play", json_string(PLAY_WORDS[slate->setup.play]));
    json_object_set_new(json, "going", json_string(GOING_WORDS[slate->setup.going]));
    const Setup *setup = &slate->setup;
    if (play_takes(setup->play, "bound")) {
        json_object_set_new(json, "bound", json_string(setup->bound ? "b" : "a"));
        json_object_set_new(json, "locked", json_boolean(setup->locked));
    }
    if (play_takes(setup->play, "gap")) {
        bool at_range = setup->play == PLAY_SHOOT && !setup->has_gap;
        json_object_set_new(json, "gap", at_range ? json_null() : json_integer(setup->gap));
    }
    if (play_takes(setup->play, "bounds")) {
        json_object_set_new(json, "bounds", json_integer(setup_bounds(setup)));
    }
    json_object_set_new(json, "measure", json_string(slate->measure.words));
}

const char *slate_words(Arena *arena, const Slate *slate) {
    const Setup *setup = &slate->setup;
    const char *words =
        arena_printf(arena, "%s in %s going", PLAY_WORDS[setup->play], GOING_WORDS[setup->going]);
    if (setup->has_gap) {
        words = arena_printf(arena, "%s, %dp apart", words, setup->gap);
    }
    if (play_takes(setup->play, "bounds")) {
        return arena_printf(arena, "%s, for at most %s", words,
                            say_many(arena, setup_bounds(setup), "bound"));
    }
    return arena_printf(arena, "%s%s%s", words, setup->bound ? ", in B's bound" : "",
                        setup->locked ? ", locked" : "");
}

MatrixChanges matrix_changes(Arena *arena, const Slate *slate, const Probe *probes) {
    size_t count = 0, changed = 0, most = 0;
    double sum = 0, largest = 0;
    for (size_t i = 0; i < slate_size(slate); i++) {
        if (!pool_has_value(&probes[i].pool, &slate->measure, DIFFERENCE)) {
            continue;
        }
        double change = pool_value(&probes[i].pool, &slate->measure, DIFFERENCE);
        count++;
        changed += change != 0;
        sum += fabs(change);
        if (largest == 0 || fabs(change) > fabs(largest) + 1e-9) {
            most = i;
            largest = change;
        }
    }
    const char *words =
        arena_printf(arena, "%s of %s %s", say_count(arena, changed),
                     say_many(arena, count, "match-up"), changed == 1 ? "changes" : "change");
    if (changed) {
        words = arena_printf(arena, "%s; the most is %s against %s, by %s points", words,
                             side_at(slate, most, 0), side_at(slate, most, 1),
                             say_points(arena, largest));
    }
    if (count < slate_size(slate)) {
        words = arena_printf(arena, "%s. Left out as never decided, before or after: %s", words,
                             say_count(arena, slate_size(slate) - count));
    }
    return (MatrixChanges){sum / (double)MAX(count, 1), arena_printf(arena, "%s.", words)};
}
