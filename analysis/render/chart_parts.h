// What the files that lay out a chart share. Their Chart is tidy: every number in it is finite, and
// a point without an interval has its value for both ends.
#pragma once

#include "analysis/render/scale.h"

// Each lays out a whole chart of its kind.
void chart_lay_out_rows(const Chart *chart, Canvas *canvas); // dots and tornadoes
void chart_lay_out_lines(const Chart *chart, Canvas *canvas);
void chart_lay_out_heat_map(const Chart *chart, Canvas *canvas);

const ChartPoint *chart_point(const Chart *chart, int row, int series);

bool chart_has_baseline(const Chart *chart);

// Whether that series has a level line.
bool chart_has_level(const Chart *chart, int series);

// Which kinds of mark there are among the points.
typedef struct {
    bool present, missing, interval, spread, flagged, level;
} ChartMarks;

ChartMarks chart_marks(const Chart *chart);

// The title and subtitle. The canvas's width must be settled first.
void chart_write_heading(const Chart *chart, Canvas *canvas);

// The key flows across the canvas above the plot, so that it cannot cover any data.
typedef struct {
    Canvas *canvas;
    double x, line_height;
} Key;

typedef struct {
    double x, y;
} GridIndex;

enum { KEY_SAMPLE_HALF = 8 };

GridIndex key_add(Key *key, const char *label); // returns the centre of the room left for a sample
void key_end_line(Key *key);

// The key of any chart but a heat map.
void chart_write_key(const Chart *chart, Canvas *canvas);
