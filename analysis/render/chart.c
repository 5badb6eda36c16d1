#include "analysis/render/chart_parts.h"

#include <math.h>

// Also false of NaN. Beyond this a number would not fit on an axis.
static bool is_drawable(double number) {
    return fabs(number) < 1e12;
}

static double drawable_or(double number, double otherwise) {
    return is_drawable(number) ? number : otherwise;
}

static ChartPoint tidy_point(ChartPoint point, ChartKind kind) {
    point.present = point.present && is_drawable(point.value);
    if (!is_drawable(point.low) || !is_drawable(point.high) || point.low >= point.high) {
        point.low = point.high = point.value;
    }
    point.has_spread = point.has_spread && kind == CHART_DOTS && is_drawable(point.least) &&
                       is_drawable(point.most);
    return point.present ? point : (ChartPoint){0};
}

const ChartPoint *chart_point(const Chart *chart, int row, int series) {
    return &chart->points[row * chart->series_count + series];
}

bool chart_has_baseline(const Chart *chart) {
    return chart->kind == CHART_TORNADO || (chart->kind == CHART_LINES && chart->baseline_label);
}

bool chart_has_level(const Chart *chart, int series) {
    return chart->kind == CHART_LINES && chart->levels && is_drawable(chart->levels[series]);
}

ChartMarks chart_marks(const Chart *chart) {
    ChartMarks marks = {0};
    for (int i = 0; i < chart->row_count * chart->series_count; i++) {
        const ChartPoint *point = &chart->points[i];
        marks.present |= point->present;
        marks.missing |= !point->present;
        marks.interval |= point->low < point->high;
        marks.spread |= point->has_spread;
        marks.flagged |= point->flagged;
    }
    for (int series = 0; series < chart->series_count; series++) {
        marks.level |= chart_has_level(chart, series);
    }
    return marks;
}

void chart_write_heading(const Chart *chart, Canvas *canvas) {
    canvas_paragraph(canvas, (Font){.size = 16, .bold = true}, chart->title);
    canvas_paragraph(canvas, (Font){.size = 13, .muted = true}, chart->subtitle);
    canvas->y += 4;
}

static const char *lay_out_tidy(const Chart *chart, Canvas *canvas) {
    if (!chart_marks(chart).present) {
        chart_write_heading(chart, canvas);
        canvas_paragraph(canvas, FONT_NOTE, "No values to show.");
    } else if (chart->kind == CHART_HEAT_MAP) {
        chart_lay_out_heat_map(chart, canvas);
        return "heat_map.gp";
    } else if (chart->kind == CHART_LINES) {
        chart_lay_out_lines(chart, canvas);
    } else {
        chart_lay_out_rows(chart, canvas);
    }
    return "series.gp";
}

// Returns the template that draws it.
static const char *lay_out(const Chart *chart, Canvas *canvas) {
    int count = chart->row_count * chart->series_count;
    ChartPoint *points = g_new0(ChartPoint, count);
    for (int i = 0; i < count; i++) {
        points[i] = tidy_point(chart->points[i], chart->kind);
    }
    const char **unnamed = g_new0(const char *, chart->series_count);
    Chart tidy = *chart;
    tidy.points = points;
    tidy.series = chart->series ? chart->series : unnamed;
    tidy.scale_low = drawable_or(chart->scale_low, 0);
    tidy.scale_high = drawable_or(chart->scale_high, 0);
    tidy.baseline = drawable_or(chart->baseline, 0);
    tidy.has_band = tidy.has_band && is_drawable(tidy.band_low) && is_drawable(tidy.band_high);
    if (chart->kind != CHART_LINES || chart->marked_row < 0 ||
        chart->marked_row >= chart->row_count) {
        tidy.marked_label = NULL;
    }

    const char *template_name = lay_out_tidy(&tidy, canvas);
    g_free(points);
    g_free(unnamed);
    return template_name;
}

char *chart_svg(const Chart *chart, GError **error) {
    g_autoptr(Canvas) canvas = canvas_new();
    return canvas_svg(canvas, lay_out(chart, canvas), chart->title, error);
}

GBytes *chart_png(const Chart *chart, GError **error) {
    g_autoptr(Canvas) canvas = canvas_new();
    return canvas_png(canvas, lay_out(chart, canvas), error);
}

const char *chart_words(Arena *arena, const Chart *chart) {
    bool subtitled = chart->subtitle && *chart->subtitle;
    return arena_printf(arena, "%s%s%s. %s", chart->title, subtitled ? ": " : "",
                        subtitled ? chart->subtitle : "", chart->value_label);
}

static void *copy_of(Arena *arena, const void *items, size_t size) {
    return items && size ? arena_own(arena, g_memdup2(items, size), g_free) : NULL;
}

const Chart *chart_copy(Arena *arena, const Chart *chart) {
    Chart *copy = copy_of(arena, chart, sizeof *chart);
    size_t rows = chart->row_count, series = chart->series_count;
    copy->rows = copy_of(arena, chart->rows, rows * sizeof *chart->rows);
    copy->series = copy_of(arena, chart->series, series * sizeof *chart->series);
    copy->levels = copy_of(arena, chart->levels, series * sizeof *chart->levels);
    copy->points = copy_of(arena, chart->points, rows * series * sizeof *chart->points);
    return copy;
}
