// A chart laid out in pixels from its top left corner, as layers of numbers for a template to draw.
// Each text waits here, and is put into an SVG afterwards. For a PNG, gnuplot is given it as data.
#pragma once

#include "analysis/render/lettering.h"
#include "sim/base/error.h"

enum { CANVAS_WIDTH = 480, CANVAS_MARGIN = 12 };

#define FONT_LABEL ((Font){.size = 13})
#define FONT_NOTE ((Font){.size = 12, .muted = true})
#define FONT_AXIS ((Font){.size = 12, .bold = true, .muted = true})

typedef struct {
    double width;
    double y; // how far down the layout has come; in the end, the height
    GString *settings;
    GTree *layers; // of GString, by name
    GPtrArray *texts;
} Canvas;

Canvas *canvas_new(void);
void canvas_free(Canvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Canvas, canvas_free)

// Gives the template a variable.
void canvas_set(Canvas *canvas, const char *name, double value);

// Adds a row to the template's data block `$layer`. Each template says what its columns are.
#define CANVAS_ADD(canvas, layer, ...)                                                             \
    canvas_add(canvas, layer, (const double[]){__VA_ARGS__},                                       \
               sizeof((const double[]){__VA_ARGS__}) / sizeof(double))
void canvas_add(Canvas *canvas, const char *layer, const double *numbers, size_t count);

// Keeps a text, and returns the number by which the template places it.
double canvas_keep(Canvas *canvas, const char *text);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    Align align;
    double wrap;  // the longest line; 0 for no limit
    bool upright; // reads upwards, so that it is aligned on y and centred on x
} TextStyle;

// Writes lines that are centred on y.
void canvas_write(Canvas *canvas, double x, double y, TextStyle pen, const char *text);

// Writes lines downwards from `top`, and returns their height.
double canvas_write_below(Canvas *canvas, double x, double top, TextStyle pen, const char *text);

// Writes across the canvas at its y, and moves that down. The lines start at the margin, or are
// centred as near to x as they fit.
void canvas_paragraph(Canvas *canvas, Font font, const char *text);
void canvas_centred(Canvas *canvas, double x, Font font, const char *text);

char *canvas_svg(Canvas *canvas, const char *template_name, const char *title, GError **error);

// At twice the size. It is empty if this gnuplot cannot draw a PNG.
GBytes *canvas_png(Canvas *canvas, const char *template_name, GError **error);
