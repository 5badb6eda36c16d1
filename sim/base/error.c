#include "sim/base/error.h"

// A message quotes what was typed, which need not be UTF-8.
G_GNUC_PRINTF(3, 0)
static void set_error(GError **error, ErrorCode code, const char *format, va_list arguments) {
    g_autofree char *typed = g_strdup_vprintf(format, arguments);
    g_autofree char *message = g_utf8_make_valid(typed, -1);
    g_set_error_literal(error, DBM_ERROR, (int)code, message);
}

bool bad_input(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, ERROR_BAD_INPUT, format, arguments);
    va_end(arguments);
    return false;
}

bool bad_input_at(GError **error, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, ERROR_BAD_INPUT, format, arguments);
    va_end(arguments);
    return error_at(error, place);
}

bool failed(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, ERROR_FAILED, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(GError **error, Place place) {
    if (place.line > 0) {
        g_prefix_error(error, "%s:%d:%d: ", place.file, place.line, place.column);
    } else if (place.file) {
        g_prefix_error(error, "%s: ", place.file);
    }
    return false;
}
