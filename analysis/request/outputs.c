#include "analysis/request/outputs.h"

#include "analysis/files/bundle.h"
#include "analysis/files/staging.h"
#include "analysis/render/svg.h"
#include "analysis/request/inputs.h"
#include "sim/base/file.h"
#include "sim/base/limits.h"

#include <errno.h>
#include <unistd.h>

static bool is_chart(const char *text, G_GNUC_UNUSED const void *context) {
    return svg_is_finished(text);
}

static bool is_replay(const char *text, G_GNUC_UNUSED const void *context) {
    return g_str_has_prefix(text, "<!DOCTYPE html>") &&
           strstr(text, "\n<script id=\"record\" type=\"application/json\">{\"format\":");
}

const OutputKind OUTPUT_CHART = {.what = "the chart", .is_earlier = is_chart};
const OutputKind OUTPUT_REPLAY = {.what = "the replay", .is_earlier = is_replay};

static bool cannot_write(const char *path, const char *what, const char *why, GError **error) {
    return failed(error, "cannot write %s '%s': %s", what, path, why);
}

// The file need not exist yet.
static bool has_another_purpose(const Request *request, const Parameter *option, const char *path) {
    bool named = false;
    for (guint i = 0; i < request->settings->len; i++) {
        const Setting *setting = &g_array_index(request->settings, Setting, i);
        const Parameter *given = request_option(request, setting->key);
        named |= given != option && given->value && g_str_has_prefix(given->value, "FILE") &&
                 file_is_same(path, setting->text);
    }
    return named;
}

static bool holds_nothing_else(const char *path, const OutputKind *kind) {
    if (!file_is_there(path)) {
        return true;
    }
    g_autoptr(GString) text = file_read_ordinary(path, MOST_OUTPUT_MEGABYTES, NULL);
    return text && (!text->len || kind->is_earlier(text->str, kind->context));
}

bool output_check_kind(const Request *request, const Parameter *option, const OutputKind *kind,
                       GError **error) {
    const char *path = request_text(request, option, NULL);
    if (!path) {
        return true;
    }
    if (!*path) {
        return bad_input(error, "--%s needs the name of a file", option->name);
    }
    // A new file takes the old one's place, which must not befall a folder or a device.
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return cannot_write(path, kind->what, "it is not an ordinary file", error);
    }
    bool is_free = kind->is_earlier ? holds_nothing_else(path, kind) : !file_is_there(path);
    if (has_another_purpose(request, option, path) ||
        (!is_free && file_is_among(path, request_inputs(request, option)))) {
        return bad_input(
            error, "--%s would overwrite '%s', which this command also uses; name another file",
            option->name, path);
    }
    if (!is_free && kind->is_earlier && !request_find(request, &OPTION_FORCE)) {
        return bad_input(
            error,
            "--%s would overwrite '%s', which is not %s of an earlier run, or has been "
            "edited; name another file, or add --force",
            option->name, path, kind->what);
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *inside = g_build_filename(folder, ".", NULL);
    // Unlike a report's folders, this one is not made: it is more likely to be misspelt.
    return access(inside, W_OK) == 0 ? staging_try(path, error)
                                     : cannot_write(path, kind->what, g_strerror(errno), error);
}

bool output_check(const Request *request, const Parameter *option, const char *what,
                  GError **error) {
    return output_check_kind(request, option, &(OutputKind){.what = what}, error);
}

bool output_chart(const Request *request, const Chart *chart, Document *document, GError **error) {
    const char *path = request_text(request, &OPTION_SVG, NULL);
    g_autofree char *svg = path ? chart_svg(chart, error) : NULL;
    if (svg) {
        document_add_file(document, path, svg);
    }
    return svg || !path;
}

const char *output_signed(Arena *arena, const char *command, const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return arena_printf(
        arena, "%s# Written by dbm24 %s, which will not replace it once it is edited (%s).\n", text,
        command, arena_text(arena, bundle_checksum(bytes)));
}

bool output_is_signed(const char *command, const char *text) {
    g_autoptr(Arena) arena = arena_new();
    const char *last = g_strrstr(text, "\n#");
    return last && g_str_equal(text, output_signed(arena, command,
                                                   arena_printf(arena, "%.*s",
                                                                (int)(last + 1 - text), text)));
}
