#include "analysis/render/canvas.h"

#include "analysis/render/gnuplot.h"
#include "analysis/render/plain.h"
#include "analysis/render/svg.h"
#include "analysis/render/template.h"

#include <math.h>

// The same on a wider canvas, so that a phone shows the title without scrolling.
enum { PARAGRAPH_WIDTH = CANVAS_WIDTH - 2 * CANVAS_MARGIN };

static int compare_names(const void *a, const void *b, G_GNUC_UNUSED void *data) {
    return strcmp(a, b);
}

static void free_layer(void *rows) {
    g_string_free(rows, true);
}

Canvas *canvas_new(void) {
    Canvas *canvas = g_new(Canvas, 1);
    *canvas = (Canvas){.width = CANVAS_WIDTH,
                       .y = CANVAS_MARGIN,
                       .settings = g_string_new(NULL),
                       .layers = g_tree_new_full(compare_names, NULL, g_free, free_layer),
                       .texts = g_ptr_array_new_with_free_func(g_free)};
    return canvas;
}

void canvas_free(Canvas *canvas) {
    if (canvas) {
        g_string_free(canvas->settings, true);
        g_tree_unref(canvas->layers);
        g_ptr_array_unref(canvas->texts);
        g_free(canvas);
    }
}

static void append_number(GString *script, double number) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_c(script, ' ');
    g_string_append(script, g_ascii_formatd(text, sizeof text, "%.9g", round(number * 10) / 10));
}

void canvas_set(Canvas *canvas, const char *name, double value) {
    g_string_append_printf(canvas->settings, "%s =", name);
    append_number(canvas->settings, value);
    g_string_append_c(canvas->settings, '\n');
}

void canvas_add(Canvas *canvas, const char *layer, const double *numbers, size_t count) {
    GString *rows = g_tree_lookup(canvas->layers, layer);
    if (!rows) {
        rows = g_string_new(NULL);
        g_tree_insert(canvas->layers, g_strdup(layer), rows);
    }
    for (size_t i = 0; i < count; i++) {
        append_number(rows, numbers[i]);
    }
    g_string_append_c(rows, '\n');
}

double canvas_keep(Canvas *canvas, const char *text) {
    g_ptr_array_add(canvas->texts, g_strdup(text));
    return canvas->texts->len - 1;
}

// `before` is the share of the lines' height that lies before the given place.
static double write_lines(Canvas *canvas, double x, double y, TextStyle pen, const char *text,
                          double before) {
    g_auto(GStrv) lines = lettering_wrap(text, pen.font, pen.wrap > 0 ? pen.wrap : INFINITY);
    double pitch = lettering_line_height(pen.font);
    double height = g_strv_length(lines) * pitch;
    for (int i = 0; lines[i]; i++) {
        double shift = (i + 0.5) * pitch - before * height;
        CANVAS_ADD(canvas, "text", pen.upright ? x + shift : x, pen.upright ? y : y + shift,
                   canvas_keep(canvas, lines[i]), pen.font.size, pen.font.bold, pen.font.muted,
                   pen.align, pen.upright);
    }
    return height;
}

void canvas_write(Canvas *canvas, double x, double y, TextStyle pen, const char *text) {
    write_lines(canvas, x, y, pen, text, 0.5);
}

double canvas_write_below(Canvas *canvas, double x, double top, TextStyle pen, const char *text) {
    return write_lines(canvas, x, top, pen, text, 0);
}

static void write_across(Canvas *canvas, double x, Font font, Align align, const char *text) {
    TextStyle pen = {.font = font, .align = align, .wrap = PARAGRAPH_WIDTH};
    double height = canvas_write_below(canvas, x, canvas->y, pen, text);
    canvas->y += height > 0 ? height + 4 : 0;
}

void canvas_paragraph(Canvas *canvas, Font font, const char *text) {
    write_across(canvas, CANVAS_MARGIN, font, ALIGN_LEFT, text);
}

void canvas_centred(Canvas *canvas, double x, Font font, const char *text) {
    double half = lettering_extent(&text, 1, font, PARAGRAPH_WIDTH).width / 2;
    x = fmax(CANVAS_MARGIN + half, fmin(x, canvas->width - CANVAS_MARGIN - half));
    write_across(canvas, x, font, ALIGN_CENTRE, text);
}

static gboolean append_layer(void *name, void *rows, void *script) {
    g_string_append_printf(script, "$%s << END\n%sEND\n", (const char *)name,
                           ((const GString *)rows)->str);
    return false;
}

static char *script_of(Canvas *canvas, const char *template_name, GError **error) {
    g_autofree char *common = template_read(TEMPLATES, "canvas.gp", error);
    g_autofree char *own = common ? template_read(TEMPLATES, template_name, error) : NULL;
    if (!own) {
        return NULL;
    }
    canvas_set(canvas, "width", ceil(canvas->width));
    canvas_set(canvas, "height", ceil(canvas->y) + CANVAS_MARGIN - 4);
    GString *script = g_string_new(canvas->settings->str);
    g_tree_foreach(canvas->layers, append_layer, script);
    g_string_append_printf(script, "%s\n%s\nunset output\n", common, own);
    return g_string_free(script, false);
}

GBytes *canvas_png(Canvas *canvas, const char *template_name, GError **error) {
    // The mark before each text keeps it from ending the block.
    g_string_append(canvas->settings, "$words << END\n");
    for (guint i = 0; i < canvas->texts->len; i++) {
        g_autofree char *line = plain_line(canvas->texts->pdata[i]);
        g_string_append_printf(canvas->settings, "|%s\n", line);
    }
    g_string_append(canvas->settings, "END\n");
    g_autofree char *script = script_of(canvas, template_name, error);
    return script ? gnuplot_run_binary(script, error) : NULL;
}

char *canvas_svg(Canvas *canvas, const char *template_name, const char *title, GError **error) {
    g_autofree char *script = script_of(canvas, template_name, error);
    g_autofree char *drawn = script ? gnuplot_run(script, error) : NULL;
    if (!drawn) {
        return NULL;
    }
    if (!strstr(drawn, "</svg>")) {
        failed(error, "gnuplot failed: it drew no chart");
        return NULL;
    }
    return svg_finish(drawn, title, canvas->texts);
}
