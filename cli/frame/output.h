// The single files that options such as --svg name. staging_replace writes them.
#pragma once

#include "cli/frame/command.h"

// Fails if the option names a file that cannot be written, so that no long run is wasted. `what` is
// as in "the chart".
bool output_check(const Arguments *arguments, const Option *option, const char *what,
                  GError **error);
