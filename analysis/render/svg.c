#include "analysis/render/svg.h"

#include "analysis/render/plain.h"

#include <math.h>

// These fonts share the widths that lettering.c measures by.
#define FONTS "Arial, 'Liberation Sans', Helvetica, sans-serif"
#define OPENING "<svg font-family=\"" FONTS "\" role=\"img\" "

static const char *const SAVINGS[][2] = {
    {"<desc>[^<]*</desc>", ""},                     // gnuplot's version
    {"(<g [^>]*>)\\s*<title>[^<]*</title>", "\\1"}, // the template's code, as tooltips
    {" font-family=\"[^\"]*\"| stroke-linecap=\"butt\"| stroke-linejoin=\"miter\"", ""},
    {"<g [^>]*>\\s*</g>", ""},
    {"\\s*\\n\\s*|\\t+", "\n"},
    {"  +", " "},
    {"(M[\\d.]+,([\\d.]+))\\sL([\\d.]+),\\2\\s", "\\1H\\3"},
    {"<svg\\s", OPENING},
};

static void append_escaped(GString *svg, const char *text) {
    g_autofree char *escaped = plain_markup(text);
    g_string_append(svg, escaped);
}

static gboolean put_text(const GMatchInfo *match, GString *svg, void *data) {
    const GPtrArray *texts = data;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    guint64 index = g_ascii_strtoull(digits, NULL, 10);
    append_escaped(svg, index < texts->len ? texts->pdata[index] : "");
    return false;
}

static gboolean put_title(G_GNUC_UNUSED const GMatchInfo *match, GString *svg, void *title) {
    append_escaped(svg, title);
    return true;
}

// To a tenth of a pixel, because whole pixels come back from gnuplot a hundredth out.
static gboolean put_rounded(const GMatchInfo *match, GString *svg, G_GNUC_UNUSED void *data) {
    g_autofree char *digits = g_match_info_fetch(match, 0);
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    double rounded = round(g_ascii_strtod(digits, NULL) * 10) / 10;
    g_string_append(svg, g_ascii_formatd(text, sizeof text, "%.9g", rounded));
    return false;
}

// Both of these free `svg`. Matching raw bytes saves checking the UTF-8 again at every match.
static char *rewrite(char *svg, const char *pattern, GRegexEvalCallback put, const void *data) {
    g_autofree char *before = svg;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(regex, before, -1, 0, 0, put, (void *)data, NULL);
}

static char *replace(char *svg, const char *pattern, const char *replacement) {
    g_autofree char *before = svg;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return g_regex_replace(regex, before, -1, 0, replacement, 0, NULL);
}

char *svg_finish(const char *drawn, const char *title, const GPtrArray *texts) {
    char *svg = rewrite(g_strdup(drawn), "\\d+\\.\\d\\d(?!\\d)", put_rounded, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(SAVINGS); i++) {
        svg = replace(svg, SAVINGS[i][0], SAVINGS[i][1]);
    }
    // The text goes in last, so that nothing rewrites it.
    svg = rewrite(svg, "\\[\\[(\\d+)\\]\\]", put_text, texts);
    return rewrite(svg, "(?<=<title>)[^<]*", put_title, title);
}

bool svg_is_finished(const char *text) {
    const char *opening = strstr(text, "<svg");
    return g_str_has_prefix(text, "<?xml") && opening && g_str_has_prefix(opening, OPENING);
}

// The first such attribute is the <svg> element's own.
static int size_of(const char *svg, const char *attribute) {
    const char *found = strstr(svg, attribute);
    return found ? (int)g_ascii_strtoll(found + strlen(attribute), NULL, 10) : 0;
}

int svg_width(const char *svg) {
    return size_of(svg, "width=\"");
}

int svg_height(const char *svg) {
    return size_of(svg, "height=\"");
}
