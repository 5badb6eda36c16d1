#include "analysis/render/gnuplot.h"

#include "analysis/render/plain.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>

// A nameless file, because writing to a pipe would raise SIGPIPE if gnuplot stopped early.
static int open_script(const char *script, GError **error) {
    g_autofree char *path = NULL;
    int file = g_file_open_tmp("dbm24-XXXXXX.gp", &path, error);
    if (file < 0) {
        return -1;
    }
    bool written =
        g_file_set_contents_full(path, script, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
    (void)g_unlink(path);
    if (!written) {
        close(file);
        return -1;
    }
    return file;
}

static GSubprocess *start(const char *program, const char *script, GError **error) {
    int input = open_script(script, error);
    if (input < 0) {
        return NULL;
    }
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_take_stdin_fd(launcher, input);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", true);
    g_subprocess_launcher_unsetenv(launcher, "GNUTERM");
    // Given a file's name gnuplot stops at the first error; otherwise it would carry on.
    return g_subprocess_launcher_spawn(launcher, error, program, "--default-settings", "/dev/stdin",
                                       NULL);
}

static char *as_text(GBytes *bytes) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size > 0 ? g_utf8_make_valid(data, (gssize)size) : g_strdup("");
}

GBytes *gnuplot_run_binary(const char *script, GError **error) {
    g_autofree char *program = g_find_program_in_path("gnuplot");
    if (!program) {
        g_set_error_literal(error, DBM_ERROR, ERROR_NO_GNUPLOT,
                            "charts need gnuplot, which is not installed; on Debian or Ubuntu: "
                            "sudo apt install gnuplot-nox");
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) output = NULL;
    g_autoptr(GBytes) complaints = NULL;
    g_autoptr(GSubprocess) process = start(program, script, &cause);
    if (!process || !g_subprocess_communicate(process, NULL, NULL, &output, &complaints, &cause)) {
        failed(error, "cannot run gnuplot: %s", cause->message);
        return NULL;
    }
    if (!g_spawn_check_wait_status(g_subprocess_get_status(process), &cause)) {
        g_autofree char *said = as_text(complaints);
        g_autofree char *line = plain_line(said);
        failed(error, "gnuplot failed: %s", *line ? line : cause->message);
        return NULL;
    }
    return g_steal_pointer(&output);
}

char *gnuplot_run(const char *script, GError **error) {
    g_autoptr(GBytes) output = gnuplot_run_binary(script, error);
    return output ? as_text(output) : NULL;
}
