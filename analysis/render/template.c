#include "analysis/render/template.h"

#include "analysis/render/plain.h"
#include "sim/base/file.h"
#include "sim/base/limits.h"
#include "sim/base/shipped.h"

char *template_read(const char *folder, const char *name, GError **error) {
    g_autofree char *relative = g_build_filename(folder, name, NULL);
    g_autofree char *path = shipped_path(relative);
    g_autoptr(GError) cause = NULL;
    GString *text = file_read(path, MOST_FILE_MEGABYTES, &cause);
    if (!text) {
        failed(error, "cannot read a template: %s", cause->message);
    }
    return text ? g_string_free(text, FALSE) : NULL;
}

// No "<" is left in it, so no text can end the script or open a comment.
static char *record_text(const json_t *record) {
    char *dumped = json_dumps(record, JSON_COMPACT);
    g_auto(GStrv) parts = g_strsplit(dumped, "<", -1);
    free(dumped);
    return g_strjoinv("\\u003c", parts);
}

char *template_page(const char *folder, const char *title, const char *subtitle,
                    const json_t *record, GError **error) {
    g_autofree char *frame = template_read(folder, "page.html", error);
    if (!frame) {
        return NULL;
    }
    // The odd parts are what stood in {{braces}}. What replaces them is never searched in turn.
    g_auto(GStrv) parts = g_regex_split_simple("{{([\\w./]+)}}", frame, 0, 0);
    for (guint i = 1, count = g_strv_length(parts); i < count; i += 2) {
        char *filling = g_str_equal(parts[i], "title")      ? plain_markup(title)
                        : g_str_equal(parts[i], "subtitle") ? plain_markup(subtitle)
                        : g_str_equal(parts[i], "record")   ? record_text(record)
                                                          : template_read(folder, parts[i], error);
        if (!filling) {
            return NULL;
        }
        g_free(parts[i]);
        parts[i] = filling;
    }
    return g_strjoinv("", parts);
}

char *template_styled(const char *style_sheets, const char *title, const char *body,
                      GError **error) {
    g_auto(GStrv) names = g_strsplit(style_sheets, " ", -1);
    g_autoptr(GString) style = g_string_new(NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *sheet = template_read(TEMPLATES, *name, error);
        if (!sheet) {
            return NULL;
        }
        g_string_append(style, sheet);
    }
    g_autofree char *escaped = plain_markup(title);
    return g_strdup_printf(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n<style>\n%s</style>\n</head>\n"
        "<body>\n<main>\n%s</main>\n</body>\n</html>\n",
        escaped, style->str, body);
}
