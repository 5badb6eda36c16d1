// The command lines of the manual: which are run, and at what size.
#pragma once

#include "tests/cli/manual/reader.h"

// What follows "dbm24 " or "./run ", or NULL if the line is not the program's.
const char *command_arguments(Arena *arena, const char *line);

// Whether it is on the list of those that the tests cannot run.
bool command_is_run_elsewhere(Arena *arena, const char *line);

// Runs it, and expects the files that it names to be written. Gives what it printed, or "".
const char *command_run(Reader *reader, const char *line, bool full_size);
