#include "sim/base/file.h"

#include "sim/base/limits.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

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
    struct stat file;
    bool is_large = stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > (off_t)most;
    int cause = is_large ? 0 : read_past(path, most, bytes);
    if (cause) {
        bad_input(error, "cannot read '%s': %s", path,
                  cause == EISDIR ? "it is a folder" : g_strerror(cause));
        return NULL;
    }
    if (is_large || bytes->len > most) {
        bad_input(error, "'%s' is larger than %d MB", path, most_megabytes);
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

GString *file_read_ordinary(const char *path, int most_megabytes, GError **error) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_read(path, most_megabytes, error)
                                                     : NULL;
}

bool file_is_there(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

// In full, through the links in as much of it as exists.
static char *resolved(const char *path) {
    char *real = realpath(path, NULL);
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    if (real || g_str_equal(folder, path)) {
        return real ? real : g_canonicalize_filename(path, NULL);
    }
    g_autofree char *parent = resolved(folder);
    return g_canonicalize_filename(name, parent);
}

bool file_is_same(const char *path, const char *other) {
    struct stat first, second;
    bool exists = stat(path, &first) == 0, other_exists = stat(other, &second) == 0;
    if (exists || other_exists) {
        return exists && other_exists && first.st_dev == second.st_dev &&
               first.st_ino == second.st_ino;
    }
    g_autofree char *a = resolved(path), *b = resolved(other);
    return g_str_equal(a, b);
}

bool file_is_among(const char *path, const GPtrArray *paths) {
    bool among = false;
    for (guint i = 0; i < paths->len; i++) {
        among |= file_is_same(path, paths->pdata[i]);
    }
    return among;
}

char *file_path_from(const char *folder, const char *path) {
    g_autofree char *start = resolved(folder), *end = resolved(path);
    g_autofree char *from = g_build_filename(start, "/", NULL);
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == end[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    GString *way = g_string_new(from[shared] ? "" : "./");
    for (const char *at = from + shared; *at; at++) {
        g_string_append(way, *at == '/' ? "../" : "");
    }
    return g_string_free(g_string_append(way, end + shared), FALSE);
}
