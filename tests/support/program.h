// Runs the built program as a user would, but without a shell.
#pragma once

#include "tests/support/folder.h"
#include "tests/support/text.h"

#include <gio/gio.h>
#include <jansson.h>

typedef struct {
    int status;
    char *out, *err;
    json_t *json; // NULL unless `out` is JSON
} Run;

// `line` follows the program's name, and may have quotes. `folder` is the working folder, or NULL.
Run *program_run(const Folder *folder, const char *line, ...) G_GNUC_PRINTF(2, 3);

// The same, and the test ends unless the status is 0.
Run *program_ok(const Folder *folder, const char *line, ...) G_GNUC_PRINTF(2, 3);

// Runs a bash script, in which `dbm24` is the built program.
Run *program_in_shell(const Folder *folder, const char *script, ...) G_GNUC_PRINTF(2, 3);

void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

// In two steps, to act on a run meanwhile. `terminal` becomes its standard error, unless it is -1.
GSubprocess *program_start(const Folder *folder, const char *line, int terminal);
Run *program_finish(GSubprocess *process);

// Status 2, no results, and one line that has `message` in it.
void expect_bad_input(const Folder *folder, const char *line, const char *message);

// Runs `line` as text, as CSV and as JSON, with a chart, in which `label` must be. None may hold a
// non-number, and the data must be the same bytes on one thread and on three. Gives the JSON's run.
Run *program_in_every_format(const Folder *folder, const char *line, const char *label);

// At a path such as "answers.0.verdict". The test ends if there is no such value.
json_t *json_at(json_t *json, const char *path);
double number_at(const Run *run, const char *path);
const char *text_at(const Run *run, const char *path);

// The exact chance of an outcome of the match-up in `line`.
double program_exact(const char *outcome, const char *line, ...) G_GNUC_PRINTF(2, 3);
