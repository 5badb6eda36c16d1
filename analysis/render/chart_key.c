// A chart's key. Its samples go in the same layers as the data, so that they look the same.
#include "analysis/render/chart_parts.h"

#include <math.h>

enum { SAMPLE_ROOM = 2 * KEY_SAMPLE_HALF + 5, ENTRY_GAP = 14 };

void key_end_line(Key *key) {
    key->canvas->y += key->line_height;
    key->x = key->line_height = 0;
}

static GridIndex place(Key *key, const char *label, Font font, double indent) {
    double room = key->canvas->width - 2 * CANVAS_MARGIN;
    TextStyle pen = {.font = font, .wrap = room - indent};
    double width = indent + lettering_extent(&label, 1, font, pen.wrap).width;
    if (key->x + width > room) {
        key_end_line(key);
    }
    double left = CANVAS_MARGIN + key->x;
    double height = canvas_write_below(key->canvas, left + indent, key->canvas->y, pen, label);
    key->line_height = fmax(key->line_height, fmax(height, lettering_line_height(font)) + 4);
    key->x += width + ENTRY_GAP;
    return (GridIndex){left + KEY_SAMPLE_HALF, key->canvas->y + lettering_line_height(font) / 2};
}

GridIndex key_add(Key *key, const char *label) {
    return place(key, label, (Font){.size = 12}, SAMPLE_ROOM);
}

static void add_series(const Chart *chart, Key *key) {
    if (chart->series_count == 1 && lettering_width(chart->series[0], FONT_LABEL) == 0) {
        return;
    }
    if (lettering_width(chart->series_label, FONT_AXIS) > 0) {
        place(key, chart->series_label, FONT_AXIS, 0);
    }
    for (int series = 0; series < chart->series_count; series++) {
        GridIndex at = key_add(key, chart->series[series]);
        CANVAS_ADD(key->canvas, "markers", at.x, at.y, series);
        if (chart->kind != CHART_DOTS) {
            CANVAS_ADD(key->canvas, chart->kind == CHART_LINES ? "lines" : "bars",
                       at.x - KEY_SAMPLE_HALF, at.y, at.x + KEY_SAMPLE_HALF, at.y, series);
        }
    }
    key_end_line(key);
}

void chart_write_key(const Chart *chart, Canvas *canvas) {
    const double half = KEY_SAMPLE_HALF;
    ChartMarks marks = chart_marks(chart);
    Key key = {.canvas = canvas};
    canvas_set(canvas, "series_count", chart->series_count);
    add_series(chart, &key);
    if (marks.interval) {
        GridIndex at = key_add(&key, "95% interval");
        CANVAS_ADD(canvas, "intervals", at.x - half, at.y, at.x + half, at.y);
    }
    if (marks.spread) {
        GridIndex at =
            key_add(&key, chart->spread_label ? chart->spread_label : "Range over starting gaps");
        CANVAS_ADD(canvas, "spreads", at.x - half, at.y, at.x + half, at.y, -1);
    }
    if (chart->has_band && chart->band_label) {
        GridIndex at = key_add(&key, chart->band_label);
        CANVAS_ADD(canvas, "bands", at.x - half, at.y - 6, at.x + half, at.y + 6);
    }
    if (marks.level && chart->level_label) {
        GridIndex at = key_add(&key, chart->level_label);
        CANVAS_ADD(canvas, "levels", at.x - half, at.y, at.x + half, at.y, -1);
    }
    if (chart_has_baseline(chart) && chart->baseline_label) {
        GridIndex at = key_add(&key, chart->baseline_label);
        if (chart->kind == CHART_TORNADO) {
            CANVAS_ADD(canvas, "baselines", at.x, at.y - 7, at.x, at.y + 7);
        } else {
            CANVAS_ADD(canvas, "references", at.x - half, at.y, at.x + half, at.y);
        }
    }
    if (chart->marked_label) {
        GridIndex at = key_add(&key, chart->marked_label);
        CANVAS_ADD(canvas, "marked", at.x - half, at.y - 6, at.x + half, at.y + 6);
    }
    key_end_line(&key);
    canvas->y += 6;
}
