// The single files that options such as --svg name.
#pragma once

#include "cli/frame/command.h"

// Fails if the option names a file that cannot be written, so that no long run is wasted. `what` is
// as in "the chart".
bool output_check(const Arguments *arguments, const Option *option, const char *what,
                  GError **error);

bool output_write(const char *path, const char *what, const char *content, GError **error);
