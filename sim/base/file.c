#include "sim/base/file.h"

#include "sim/base/limits.h"

#include <errno.h>
#include <stdio.h>

// Gives 0, or the errno.
static int read_past(const char *path, size_t most, GString *bytes) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return errno;
    }
    char block[BUFSIZ];
    while (bytes->len <= most && !feof(stream) && !ferror(stream)) {
        g_string_append_len(bytes, block, (gssize)fread(block, 1, sizeof block, stream));
    }
    int cause = ferror(stream) ? errno : 0;
    (void)fclose(stream);
    return cause;
}

GString *file_read(const char *path, int most_megabytes, GError **error) {
    g_autoptr(GString) bytes = g_string_new("");
    size_t most = (size_t)most_megabytes * MEGABYTE;
    int cause = read_past(path, most, bytes);
    if (cause) {
        bad_input(error, "cannot read '%s': %s", path,
                  cause == EISDIR ? "it is a folder" : g_strerror(cause));
        return NULL;
    }
    if (bytes->len > most) {
        bad_input(error, "'%s' is larger than %d MB", path, most_megabytes);
        return NULL;
    }
    return g_steal_pointer(&bytes);
}
