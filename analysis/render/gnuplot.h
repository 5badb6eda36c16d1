// Runs gnuplot, the same way whatever the user's locale and settings.
#pragma once

#include "sim/base/error.h"

// What the script prints. Fails with ERROR_NO_GNUPLOT, or with ERROR_FAILED and gnuplot's words.
char *gnuplot_run(const char *script, GError **error);

// The same, for output that is not text.
GBytes *gnuplot_run_binary(const char *script, GError **error);
