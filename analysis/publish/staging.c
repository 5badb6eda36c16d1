#include "analysis/publish/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

typedef struct {
    char *target;
    const char *fresh, *earlier; // temporary names for the new content and for what it replaces
    bool set_aside, placed;
} Staged;

struct Staging {
    GArray *files;
    GPtrArray *made; // temporary files and new folders, each after the folder that holds it
};

Staging *staging_new(void) {
    Staging *staging = g_new(Staging, 1);
    staging->files = g_array_new(false, false, sizeof(Staged));
    staging->made = g_ptr_array_new_with_free_func(g_free);
    return staging;
}

void staging_free(Staging *staging) {
    for (guint i = staging->made->len; i-- > 0;) {
        (void)g_remove(staging->made->pdata[i]);
    }
    for (guint i = 0; i < staging->files->len; i++) {
        g_free(g_array_index(staging->files, Staged, i).target);
    }
    g_array_unref(staging->files);
    g_ptr_array_unref(staging->made);
    g_free(staging);
}

// g_mkdir_with_parents would not say which folders it made, and a failure must remove them.
static bool make_folder(Staging *staging, const char *folder, GError **error) {
    if (g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return true;
    }
    g_autofree char *parent = g_path_get_dirname(folder);
    if (!g_str_equal(parent, folder) && !make_folder(staging, parent, error)) {
        return false;
    }
    if (g_mkdir(folder, 0777) == 0) {
        g_ptr_array_add(staging->made, g_strdup(folder));
        return true;
    }
    int cause = errno;
    // "new/" and "new/." came into being with their parent.
    return g_file_test(folder, G_FILE_TEST_IS_DIR) ||
           failed(error, "cannot make the folder %s: %s", folder, g_strerror(cause));
}

static const char *make_temporary(Staging *staging, const char *folder, GError **error) {
    if (!make_folder(staging, folder, error)) {
        return NULL;
    }
    g_autofree char *name = g_build_filename(folder, ".dbm24-XXXXXX", NULL);
    int file = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, 0666);
    if (file < 0) {
        failed(error, "cannot write in the folder %s: %s", folder, g_strerror(errno));
        return NULL;
    }
    g_close(file, NULL);
    char *kept = g_steal_pointer(&name);
    g_ptr_array_add(staging->made, kept);
    return kept;
}

bool staging_try_folder(Staging *staging, const char *folder, GError **error) {
    return make_temporary(staging, *folder ? folder : ".", error) != NULL;
}

bool staging_write(Staging *staging, const char *target, GBytes *content, GError **error) {
    if (g_file_test(target, G_FILE_TEST_IS_DIR)) {
        return failed(error, "cannot write %s: it is a folder", target);
    }
    g_autofree char *folder = g_path_get_dirname(target);
    const char *fresh = make_temporary(staging, folder, error);
    const char *earlier = fresh ? make_temporary(staging, folder, error) : NULL;
    if (!earlier) {
        return false;
    }
    gsize size = 0;
    const char *bytes = g_bytes_get_data(content, &size);
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(fresh, bytes, (gssize)size, G_FILE_SET_CONTENTS_DURABLE, 0666,
                                  &cause)) {
        return failed(error, "cannot write %s: %s", target, cause->message);
    }
    Staged staged = {.target = g_strdup(target), .fresh = fresh, .earlier = earlier};
    g_array_append_val(staging->files, staged);
    return true;
}

static bool place(Staged *file, GError **error) {
    file->set_aside = g_rename(file->target, file->earlier) == 0;
    file->placed = (file->set_aside || errno == ENOENT) && g_rename(file->fresh, file->target) == 0;
    return file->placed || failed(error, "cannot write %s: %s", file->target, g_strerror(errno));
}

static void put_back(const Staged *file) {
    if (file->set_aside) {
        (void)g_rename(file->earlier, file->target);
    } else if (file->placed) {
        (void)g_unlink(file->target);
    }
}

bool staging_commit(Staging *staging, GError **error) {
    for (guint i = 0; i < staging->files->len; i++) {
        if (!place(&g_array_index(staging->files, Staged, i), error)) {
            for (guint done = i + 1; done-- > 0;) {
                put_back(&g_array_index(staging->files, Staged, done));
            }
            return false;
        }
    }
    return true;
}
