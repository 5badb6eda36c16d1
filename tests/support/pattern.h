// Inputs of any size, from a short pattern.
#pragma once

#include <glib.h>

// # is `most`, and ^ is one more. «TEXT» is TEXT that one more times, with ~ for a new name each
// time and % for a new number.
char *pattern_filled(const char *text, guint64 most);
