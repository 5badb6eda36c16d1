// From a file to an army.
#include "sim/base/file.h"
#include "sim/base/shipped.h"
#include "sim/load/army/reader.h"

#include <string.h>

void army_free(Army *army) {
    g_clear_pointer(&army->memory, g_ptr_array_unref);
    g_clear_pointer(&army->patterns, g_hash_table_unref);
    g_free(army);
}

static Army *army_new(const char *path) {
    Army *army = g_new0(Army, 1);
    army->memory = g_ptr_array_new_with_free_func(kept_free);
    army->name = keep_text(army, g_filename_display_basename(path));
    army->given = keep_text(army, g_filename_display_name(path));
    if (is_shipped("armies", path)) {
        army->given = army->name;
        army->name[strcspn(army->name, ".")] = '\0';
    }
    army->commands = keep_array(army, sizeof(ArmyCommand));
    army->train = keep_array(army, sizeof(Contingent));
    army->core = keep_array(army, sizeof(Contingent));
    army->packages = keep_array(army, sizeof(Package));
    army->asides = keep_array(army, sizeof(Remark));
    army->problems = keep_array(army, sizeof(Remark));
    return army;
}

static char *read_text(const char *path, const char *encoding, GError **error) {
    g_autoptr(GString) bytes = file_read(path, MOST_FILE_MEGABYTES, error);
    if (!bytes) {
        return NULL;
    }
    // To iconv, no name means the locale's. A user may have put lists among the shipped ones.
    if (!encoding || !*encoding ||
        (is_shipped("armies", path) && g_utf8_validate_len(bytes->str, bytes->len, NULL))) {
        encoding = "UTF-8";
    }
    g_autoptr(GError) cause = NULL;
    gsize length = 0;
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding, NULL, &length, &cause);
    if (text && g_utf8_validate_len(text, length, NULL)) {
        return g_steal_pointer(&text);
    }
    if (g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)) {
        bad_input(error, "unknown encoding '%s'", encoding);
    } else {
        bad_input(
            error,
            "'%s' is not %s text; save it as plain text or CSV in UTF-8, or name its encoding "
            "with --encoding (in a study, 'encoding:'): utf-16 for \"Unicode\", or "
            "windows-1252 for \"ANSI\"",
            path, encoding);
    }
    return NULL;
}

static Army *army_of_text(const Rules *rules, const char *path, const char *text,
                          const char *const *options, const Army *earlier, GError **error) {
    g_autoptr(Army) army = army_new(path);
    army->patterns =
        earlier && earlier->patterns ? g_hash_table_ref(earlier->patterns) : patterns_new();
    army->path = keep_text(army, g_strdup(path));
    army->text = keep_text(army, g_strdup(text));
    g_auto(Reader) reader = {.rules = rules, .army = army, .place = {.file = path}};
    if (!reader_init(&reader, error) || !read_list(&reader, text, error)) {
        return NULL;
    }
    // The list's own sums are of what it lists, so they are checked before options change that.
    check_totals(&reader);
    check_core(&reader);
    if (!take_packages(&reader, options, error)) {
        return NULL;
    }
    apply_declarations(&reader);
    check_army(&reader);
    return g_steal_pointer(&army);
}

Army *army_load(const Rules *rules, const char *name, const char *beside,
                const char *const *options, const char *encoding, const Army *earlier,
                GError **error) {
    g_autofree char *path = shipped_or_file("armies", "army", name, beside, error);
    g_autofree char *text = path ? read_text(path, encoding, error) : NULL;
    return text ? army_of_text(rules, path, text, options, earlier, error) : NULL;
}

char *army_text(const char *name, const char *encoding, GError **error) {
    g_autofree char *path = shipped_or_file("armies", "army", name, NULL, error);
    return path ? read_text(path, encoding, error) : NULL;
}

Army *army_reread(const Rules *rules, const Army *army, const char *const *options,
                  GError **error) {
    return army_of_text(rules, army->path, army->text, options, army, error);
}
