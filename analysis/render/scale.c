#include "analysis/render/scale.h"

#include "analysis/render/chart_parts.h"

#include <math.h>

enum { MOST_STEPS = 6 };
static const double SLACK = 1e-6; // of a step, so that rounding error does not add one

typedef struct {
    double low, high;
} Range;

static void hold(Range *range, double a, double b) {
    range->low = fmin(range->low, fmin(a, b));
    range->high = fmax(range->high, fmax(a, b));
}

static Range range_of(const Chart *chart) {
    Range range = {INFINITY, -INFINITY};
    bool heat_map = chart->kind == CHART_HEAT_MAP;
    hold(&range, chart->scale_low, chart->scale_high);
    for (int i = 0; i < chart->row_count * chart->series_count; i++) {
        const ChartPoint *point = &chart->points[i];
        if (point->present) {
            hold(&range, point->value, point->value);
        }
        if (point->present && !heat_map) {
            hold(&range, point->low, point->high);
        }
        if (point->present && point->has_spread) {
            hold(&range, point->least, point->most);
        }
    }
    if (chart->has_band && !heat_map) {
        hold(&range, chart->band_low, chart->band_high);
    }
    for (int series = 0; series < chart->series_count; series++) {
        if (chart_has_level(chart, series)) {
            hold(&range, chart->levels[series], chart->levels[series]);
        }
    }
    if (chart_has_baseline(chart)) {
        hold(&range, chart->baseline, chart->baseline);
    }
    if (chart->diverging) {
        hold(&range, 0, 0);
    }
    double size = fmax(fabs(range.low), fabs(range.high));
    if (range.high - range.low < 1e-6 * fmax(size, 1)) {
        double room = fmax(1, size / 100);
        bool starts_at_zero = size < 1 && range.low >= 0 && !chart->diverging;
        hold(&range, starts_at_zero ? 0 : range.low - room, range.high + room);
    }
    if (chart->diverging && heat_map) {
        hold(&range, -range.low, -range.high);
    }
    return range;
}

// The step does not depend on the layout, so that panels which hold the same values share a scale.
Scale scale_of(const Chart *chart) {
    static const double ROUND_STEPS[] = {1, 2, 5, 10, 20};
    Range range = range_of(chart);
    double unit = pow(10, floor(log10((range.high - range.low) / MOST_STEPS)));
    Scale scale = {.is_signed = chart->diverging};
    for (size_t i = 0; i < G_N_ELEMENTS(ROUND_STEPS); i++) {
        scale.step = ROUND_STEPS[i] * unit;
        double first = floor(range.low / scale.step + SLACK);
        scale.low = first * scale.step;
        scale.steps = (int)(ceil(range.high / scale.step - SLACK) - first);
        if (scale.steps <= MOST_STEPS + 2) {
            break;
        }
    }
    return scale;
}

double scale_tick(const Scale *scale, int tick) {
    return scale->low + tick * scale->step;
}

double scale_share(const Scale *scale, double value) {
    return (value - scale->low) / (scale->steps * scale->step);
}

double scale_place(const Scale *scale, double value) {
    return scale->from + scale_share(scale, value) * (scale->to - scale->from);
}

char *scale_number(const Scale *scale, double value, int decimals) {
    char format[16];
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%.%df", decimals);
    g_ascii_formatd(digits, sizeof digits, format, fabs(value));
    bool zero = !strpbrk(digits, "123456789");
    const char *sign = zero ? "" : value < 0 ? "\u2212" : scale->is_signed ? "+" : "";
    return g_strconcat(sign, digits, NULL);
}

char *scale_tick_label(const Scale *scale, int tick) {
    int decimals = (int)fmax(0, ceil(-log10(scale->step) - SLACK));
    return scale_number(scale, scale_tick(scale, tick), decimals);
}

double scale_label_width(const Scale *scale) {
    g_autofree char *first = scale_tick_label(scale, 0);
    g_autofree char *last = scale_tick_label(scale, scale->steps);
    return ceil(fmax(lettering_width(first, FONT_NOTE), lettering_width(last, FONT_NOTE)));
}

void scale_write_ticks(const Scale *scale, Canvas *canvas) {
    double pitch = (scale->to - scale->from) / scale->steps;
    long long stride = llround(ceil((scale_label_width(scale) + 6) / pitch));
    // Counting from zero keeps its label; the first tick stands in where zero is off the scale.
    long long zero = CLAMP(llround(-scale->low / scale->step), 0, scale->steps);
    for (int tick = 0; tick <= scale->steps; tick++) {
        if ((tick - zero) % stride == 0) {
            g_autofree char *label = scale_tick_label(scale, tick);
            canvas_write_below(canvas, scale->from + tick * pitch, canvas->y,
                               (TextStyle){.font = FONT_NOTE, .align = ALIGN_CENTRE}, label);
        }
    }
    canvas->y += lettering_line_height(FONT_NOTE) + 4;
}
