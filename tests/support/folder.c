#include "tests/support/folder.h"

#include <criterion/criterion.h>
#include <glib/gstdio.h>

Folder *folder_new(void) {
    char *folder = g_dir_make_tmp("dbm24-test-XXXXXX", NULL);
    cr_assert_not_null(folder);
    return folder;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *paths_in(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = dir ? g_dir_read_name(dir) : NULL; name; name = g_dir_read_name(dir)) {
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    g_ptr_array_sort(paths, compare_names);
    return paths;
}

static void remove_tree(const char *path) {
    g_autoptr(GPtrArray) inside = paths_in(path);
    for (guint i = 0; i < inside->len; i++) {
        remove_tree(inside->pdata[i]);
    }
    cr_expect_eq(g_remove(path), 0);
}

void folder_free(Folder *folder) {
    remove_tree(folder);
    g_free(folder);
}

void folder_write(const Folder *folder, const char *name, const char *content, int mode) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    cr_assert_eq(g_mkdir_with_parents(parent, 0700), 0);
    cr_assert(
        g_file_set_contents_full(path, content, -1, G_FILE_SET_CONTENTS_CONSISTENT, mode, NULL));
}

char *folder_listing(const Folder *folder) {
    GString *listing = g_string_new(NULL);
    g_autoptr(GPtrArray) paths = paths_in(folder);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_path_get_basename(paths->pdata[i]);
        g_autofree char *content = NULL;
        if (g_file_get_contents(paths->pdata[i], &content, NULL, NULL)) {
            g_string_append_printf(listing, "%s=%s;", name,
                                   g_str_equal(name, "calculator.html") ? "" : content);
        } else {
            content = folder_listing(paths->pdata[i]);
            g_string_append_printf(listing, "%s/(%s)", name, content);
        }
    }
    return g_string_free(listing, false);
}

char *folder_read(const Folder *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *content = NULL;
    return g_file_get_contents(path, &content, NULL, NULL) ? content : NULL;
}
