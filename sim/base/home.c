// Compiled twice: for the checkout DBM24_HOME is its full path, and for an installation it is the
// way from the program's folder, so that the prefix can be anywhere.
#include "sim/base/home.h"

#include <glib.h>

char *home_folder(void) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program ? g_path_get_dirname(program) : NULL;
    return g_canonicalize_filename(DBM24_HOME, folder);
}
