#include "cli/frame/output.h"

#include "analysis/publish/staging.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const char *path, const char *what, const char *why, GError **error) {
    return failed(error, "cannot write %s '%s': %s", what, path, why);
}

static bool is_same_file(const char *path, const char *other) {
    g_autofree char *a = g_canonicalize_filename(path, NULL),
                    *b = g_canonicalize_filename(other, NULL);
    struct stat first, second;
    return g_str_equal(a, b) || (!stat(a, &first) && !stat(b, &second) &&
                                 first.st_dev == second.st_dev && first.st_ino == second.st_ino);
}

// A file that the same command reads, or writes for another purpose.
static bool is_named_elsewhere(const Arguments *arguments, const Option *option, const char *path) {
    bool named = false,
         exists = g_file_test(path, G_FILE_TEST_EXISTS); // or it may be a shipped name
    for (guint i = 0; i < arguments->words->len; i++) {
        named |= exists && is_same_file(path, arguments->words->pdata[i]);
    }
    for (guint i = 0; i < arguments->given->len; i++) {
        const Given *given = &g_array_index(arguments->given, Given, i);
        const char *takes = given->option->value ? given->option->value : "";
        bool is_file = g_str_has_prefix(takes, "FILE") || (exists && strstr(takes, "FILE"));
        named |= given->option != option && is_file && is_same_file(path, given->value);
    }
    return named;
}

bool output_check(const Arguments *arguments, const Option *option, const char *what,
                  GError **error) {
    const char *path = arguments_text(arguments, option, NULL);
    if (!path) {
        return true;
    }
    if (!*path) {
        return bad_input(error, "--%s needs the name of a file", option->name);
    }
    if (is_named_elsewhere(arguments, option, path)) {
        return bad_input(error, "--%s would overwrite '%s', which this command also uses",
                         option->name, path);
    }
    // A new file takes the old one's place, which must not befall a folder or a device.
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return cannot_write(path, what, "it is not an ordinary file", error);
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *inside = g_build_filename(folder, ".", NULL);
    // Unlike a report's folders, this one is not made: it is more likely to be misspelt.
    return access(inside, W_OK) == 0 ? staging_try(path, error)
                                     : cannot_write(path, what, g_strerror(errno), error);
}
