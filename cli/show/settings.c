#include "cli/show/settings.h"

static const Knob *knob_at(const Sweep *sweep, guint index) {
    return &g_array_index(sweep->knobs, Knob, index);
}

Table *sweep_table_new(const Sweep *sweep, const char *const *columns) {
    Table *table = table_new(knob_at(sweep, 0)->path, NULL);
    if (sweep->knobs->len > 1) {
        table_add_column(table, knob_at(sweep, 1)->path);
    }
    for (; *columns; columns++) {
        table_add_column(table, *columns);
    }
    return table;
}

void sweep_add_values(Arena *arena, Table *table, const Sweep *sweep, size_t setting) {
    const Change *changes = knobs_setting(arena, sweep->knobs, setting);
    for (guint i = 0; i < sweep->knobs->len; i++) {
        double value = g_ascii_strtod(changes[i].value, NULL);
        table_add_real(table, value);
        table_show_as(table, "%s%s", value == knob_at(sweep, i)->now ? "(now) " : "",
                      changes[i].value);
    }
}

json_t *sweep_json_points(Arena *arena, const Sweep *sweep, json_t *json) {
    json_t *vary = json_array(), *points = json_array();
    for (guint i = 0; i < sweep->knobs->len; i++) {
        json_array_append_new(vary, json_pack("{so sf}", "path", json_text(knob_at(sweep, i)->path),
                                              "now", knob_at(sweep, i)->now));
    }
    for (size_t i = 0; i < sweep->count; i++) {
        const Change *changes = knobs_setting(arena, sweep->knobs, i);
        json_t *values = json_object();
        for (guint j = 0; j < sweep->knobs->len; j++) {
            json_object_set_new(values, changes[j].name,
                                json_real(g_ascii_strtod(changes[j].value, NULL)));
        }
        json_array_append_new(points, json_pack("{so}", "values", values));
    }
    json_object_set_new(json, "vary", vary);
    json_object_set_new(json, "points", points);
    return points;
}

Chart sweep_axes(const Sweep *sweep, const ChartPoint *points) {
    const Knob *rows = knob_at(sweep, 0), *series = knob_at(sweep, sweep->knobs->len - 1);
    bool two = sweep->knobs->len > 1;
    return (Chart){.kind = two ? CHART_HEAT_MAP : CHART_LINES,
                   .row_label = rows->path,
                   .series_label = two ? series->path : NULL,
                   .row_count = (int)rows->values->len,
                   .series_count = two ? (int)series->values->len : 1,
                   .rows = list_words(rows->values),
                   .series = two ? list_words(series->values) : NULL,
                   .points = points};
}
