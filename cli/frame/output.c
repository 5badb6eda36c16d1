#include "cli/frame/output.h"

#include <errno.h>
#include <unistd.h>

static bool cannot_write(const char *path, const char *what, const char *why, GError **error) {
    return failed(error, "cannot write %s '%s': %s", what, path, why);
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
    // A new file takes the old one's place, which must not befall a folder or a device.
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return cannot_write(path, what, "it is not an ordinary file", error);
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *inside = g_build_filename(folder, ".", NULL);
    return access(inside, W_OK) == 0 || cannot_write(path, what, g_strerror(errno), error);
}

bool output_write(const char *path, const char *what, const char *content, GError **error) {
    g_autoptr(GError) problem = NULL;
    return g_file_set_contents(path, content, -1, &problem) ||
           cannot_write(path, what, problem->message, error);
}
