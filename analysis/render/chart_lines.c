// Line charts: rows along the bottom, each in a slot of the same width.
#include "analysis/render/chart_parts.h"

#include <math.h>

enum { PLOT_HEIGHT = 230, LABEL_GAP = 8, SHORT_LABEL = 44, LONGEST_UPRIGHT_LABEL = 150 };
enum { MARK_WIDTH = 56 };

typedef struct {
    Scale scale;
    double left, right, slot;
} Plot;

static double row_x(const Plot *plot, int row) {
    return plot->left + (row + 0.5) * plot->slot;
}

static void add_guides(const Chart *chart, Canvas *canvas, const Plot *plot) {
    const Scale *scale = &plot->scale;
    for (int tick = 0; tick <= scale->steps; tick++) {
        double value = scale_tick(scale, tick);
        double y = scale_place(scale, value);
        bool axis = chart->diverging ? fabs(value) < scale->step / 2 : tick == 0;
        g_autofree char *label = scale_tick_label(scale, tick);
        CANVAS_ADD(canvas, axis ? "axes" : "grid", plot->left, y, plot->right, y);
        canvas_write(canvas, plot->left - LABEL_GAP, y,
                     (TextStyle){.font = FONT_NOTE, .align = ALIGN_RIGHT}, label);
    }
    if (chart->has_band) {
        CANVAS_ADD(canvas, "bands", plot->left, scale_place(scale, chart->band_low), plot->right,
                   scale_place(scale, chart->band_high));
    }
    if (chart->marked_label) {
        double x = row_x(plot, chart->marked_row), half = fmin(plot->slot / 2, MARK_WIDTH / 2.0);
        CANVAS_ADD(canvas, "marked", x - half, scale->to, x + half, scale->from);
    }
    if (chart_has_baseline(chart)) {
        double y = scale_place(scale, chart->baseline);
        CANVAS_ADD(canvas, "references", plot->left, y, plot->right, y);
    }
}

static void add_series(const Chart *chart, Canvas *canvas, const Plot *plot, int series) {
    // Series stand a little apart, so that equal values do not hide one another.
    double apart = fmin(4, plot->slot / 3 / chart->series_count);
    double shift = (series - (chart->series_count - 1) / 2.0) * apart;
    if (chart_has_level(chart, series)) {
        double y = scale_place(&plot->scale, chart->levels[series]);
        CANVAS_ADD(canvas, "levels", plot->left, y, plot->right, y, series);
    }
    for (int row = 0; row < chart->row_count; row++) {
        const ChartPoint *point = chart_point(chart, row, series);
        if (!point->present) {
            continue;
        }
        double x = row_x(plot, row) + shift;
        double y = scale_place(&plot->scale, point->value);
        CANVAS_ADD(canvas, "markers", x, y, series);
        const ChartPoint *before = row > 0 ? chart_point(chart, row - 1, series) : NULL;
        if (before && before->present) {
            CANVAS_ADD(canvas, "lines", x - plot->slot, scale_place(&plot->scale, before->value), x,
                       y, series);
        }
        if (point->low < point->high) {
            CANVAS_ADD(canvas, "intervals", x, scale_place(&plot->scale, point->low), x,
                       scale_place(&plot->scale, point->high));
        }
        if (point->flagged) {
            CANVAS_ADD(canvas, "flags", x + 7, y - 7);
        }
    }
}

// Words are wrapped in their slots, or else stood upright. Where even so they would touch, as in a
// long sweep, only every few rows are labelled.
static void add_row_labels(const Chart *chart, Canvas *canvas, const Plot *plot) {
    TextStyle pen = {.font = FONT_LABEL, .align = ALIGN_CENTRE, .wrap = plot->slot - LABEL_GAP};
    if (!lettering_words_fit(chart->rows, chart->row_count, pen.font, pen.wrap)) {
        pen.wrap = LONGEST_UPRIGHT_LABEL;
        pen.upright =
            lettering_extent(chart->rows, chart->row_count, pen.font, pen.wrap).width > SHORT_LABEL;
        pen.align = pen.upright ? ALIGN_RIGHT : ALIGN_CENTRE;
    }
    Extent extent = lettering_extent(chart->rows, chart->row_count, pen.font, pen.wrap);
    if (pen.upright && extent.height > plot->slot) {
        pen.wrap *= 2;
        extent = lettering_extent(chart->rows, chart->row_count, pen.font, pen.wrap);
    }
    double across = pen.upright ? extent.height : extent.width + LABEL_GAP - 1;
    int stride = (int)ceil(fmax(across / plot->slot, 1));
    for (int row = 0; row < chart->row_count; row += stride) {
        double x = row_x(plot, row);
        if (x - across / 2 < 0 || x + across / 2 > canvas->width) {
            continue;
        }
        CANVAS_ADD(canvas, "axes", x, plot->scale.from, x, plot->scale.from + 4);
        if (pen.upright) {
            canvas_write(canvas, x, canvas->y, pen, chart->rows[row]);
        } else {
            canvas_write_below(canvas, x, canvas->y, pen, chart->rows[row]);
        }
    }
    canvas->y += (pen.upright ? extent.width : extent.height) + 4;
}

void chart_lay_out_lines(const Chart *chart, Canvas *canvas) {
    chart_write_heading(chart, canvas);
    chart_write_key(chart, canvas);
    canvas_paragraph(canvas, FONT_AXIS, chart->value_label);

    Plot plot = {.scale = scale_of(chart), .right = canvas->width - CANVAS_MARGIN};
    plot.left = CANVAS_MARGIN + scale_label_width(&plot.scale) + LABEL_GAP;
    plot.slot = (plot.right - plot.left) / chart->row_count;
    plot.scale.to = canvas->y + 10;
    plot.scale.from = plot.scale.to + PLOT_HEIGHT;
    add_guides(chart, canvas, &plot);
    for (int series = 0; series < chart->series_count; series++) {
        add_series(chart, canvas, &plot, series);
    }
    canvas->y = plot.scale.from + 9;
    add_row_labels(chart, canvas, &plot);
    canvas_centred(canvas, (plot.left + plot.right) / 2, FONT_AXIS, chart->row_label);
}
