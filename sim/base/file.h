// Reads a user's file whole.
#pragma once

#include "sim/base/error.h"

// The bytes, with a 0 after them. Reading stops at the limit, so that a device, an endless pipe or
// a huge file named by mistake is refused at once. Every error is bad input.
GString *file_read(const char *path, int most_megabytes, GError **error);
