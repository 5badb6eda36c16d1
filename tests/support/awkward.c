#include "tests/support/awkward.h"

#include <criterion/criterion.h>

static char *filled(const char *text) {
    GString *whole = g_string_new(text);
    g_string_replace(whole, "TEXT", AWKWARD_TEXT, 0);
    g_string_replace(whole, "NAME", AWKWARD_NAME, 0);
    return g_string_free(whole, FALSE);
}

Folder *awkward_folder(void) {
    static const char *const files[][2] = {{"army.txt", AWKWARD_NAME ".txt"},
                                           {"rules.yaml", AWKWARD_NAME "-rules.yaml"},
                                           {"terrain.yaml", AWKWARD_NAME "-terrain.yaml"},
                                           {"study.yaml", AWKWARD_NAME "-study.yaml"}};
    Folder *folder = folder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *form = folder_read(DBM24_DATA_DIR "/tests/cases/awkward", files[i][0]);
        cr_assert_not_null(form, "%s", files[i][0]);
        g_autofree char *text = filled(form);
        folder_write(folder, files[i][1], text, 0600);
    }
    return folder;
}

Run *awkward_run(const Folder *folder, const char *line, const char *more) {
    g_autofree char *whole = filled(line);
    return program_ok(folder, "%s %s", whole, more);
}
