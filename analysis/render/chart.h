// A chart, described by its data. gnuplot draws it from a template in plots/templates/.
#pragma once

#include "sim/base/arena.h"
#include "sim/base/error.h"

typedef enum {
    CHART_DOTS,     // rows down the side; one dot a series in each row, the value across
    CHART_LINES,    // rows along the bottom, evenly spaced; one line a series, the value up
    CHART_HEAT_MAP, // rows down the side, series across, the value as colour
    CHART_TORNADO,  // rows down the side; one bar a series in each row, from `baseline`
} ChartKind;

typedef struct {
    bool present; // a missing point is left out, or hatched grey in a heat map
    double value;
    double low, high; // the 95% interval; none is drawn if they are equal
    bool has_spread;  // dots only: the least and most over the starting gaps, as a pale bar
    double least, most;
    bool flagged; // marked with an asterisk, which the caption explains
} ChartPoint;

// Every string is plain text, perhaps a user's.
typedef struct {
    ChartKind kind;
    const char *title;
    const char *subtitle;    // or NULL
    const char *value_label; // with its unit
    const char *row_label, *series_label;
    int row_count, series_count;
    const char *const *rows, *const *series; // `series` may be NULL if there is only one
    const ChartPoint *points;                // [row * series_count + series]
    // The values that the scale must hold, so that a figure's panels share one; rounded outwards.
    double scale_low, scale_high;
    bool diverging; // values are signed: mark zero, and centre a heat map's colours on it
    bool has_band;  // shade the values from band_low to band_high, named band_label in the key
    double band_low, band_high;
    const char *band_label;
    const char *spread_label;   // names the pale bars in the key; NULL for the starting gaps
    double baseline;            // where a tornado's bars start; in lines, a level line if named
    const char *baseline_label; // names that value in the key; or NULL
    // The rest is for lines only.
    const double *levels;     // a dashed level line for each series, in its colour; or NULL
    const char *level_label;  // names those in the key
    int marked_row;           // shaded, if it has a label
    const char *marked_label; // names that row in the key; or NULL
} Chart;

// The chart as SVG, 480 pixels wide unless it is a heat map that needs more. The scale grows to
// hold every value, and a value that is not finite is missing. Safe to call from several threads.
// Fails with ERROR_NO_GNUPLOT if gnuplot is not installed.
char *chart_svg(const Chart *chart, GError **error);

// The same as a PNG of twice the size. It is empty if this gnuplot cannot draw one.
GBytes *chart_png(const Chart *chart, GError **error);

// What it shows, for a reader who cannot see it.
const char *chart_words(Arena *arena, const Chart *chart);

// With its own arrays, but the same strings.
const Chart *chart_copy(Arena *arena, const Chart *chart);
