#include "tests/bench/timed.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

bool timed_run(const char *line, const char *file, Cost *cost) {
    g_autofree char *folder = g_dir_make_tmp("dbm24-bench-XXXXXX", NULL);
    if (!folder) {
        printf("  There is no scratch folder.\n");
        return false;
    }
    g_autofree char *path = g_build_filename(folder, "f", NULL),
                    *program = g_shell_quote(DBM24_PROGRAM);
    g_autofree char *command =
        g_strdup_printf("time -f 'cost %%U %%S %%e %%M' %s %s", program, line);
    g_auto(GStrv) words = NULL;
    g_autofree char *said = NULL;
    int status = 0;
    bool ran = g_file_set_contents(path, file, -1, NULL) &&
               g_shell_parse_argv(command, NULL, &words, NULL) &&
               g_spawn_sync(folder, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                            NULL, NULL, NULL, &said, &status, NULL);
    g_spawn_sync(NULL, (char *[]){"rm", "-r", folder, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                 NULL, NULL, NULL, NULL);
    char *at = ran && !status ? g_strrstr(said, "cost ") : NULL;
    if (!at) {
        printf("  %s: %s\n", line, ran ? said : "this needs GNU time");
        return false;
    }
    cost->cpu_seconds = g_ascii_strtod(at + strlen("cost "), &at);
    cost->cpu_seconds += g_ascii_strtod(at, &at);
    cost->elapsed_seconds = g_ascii_strtod(at, &at);
    cost->megabytes = g_ascii_strtod(at, NULL) * 1024 / 1e6;
    return true;
}
