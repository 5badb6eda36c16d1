// Reads a user's file whole, and tells files apart.
#pragma once

#include "sim/base/error.h"

// The bytes, with a 0 after them. Reading stops at the limit, so that a device, an endless pipe or
// a huge file named by mistake is refused at once. Every error is bad input.
GString *file_read(const char *path, int most_megabytes, GError **error);

// For a file that the user has not named, or that is read again, where a pipe would wait for ever.
// Gives NULL with no error if the path is anything but an ordinary file.
GString *file_read_ordinary(const char *path, int most_megabytes, GError **error);

// A link counts, even if it leads nowhere.
bool file_is_there(const char *path);

// Whatever the spelling and the links. The file need not exist yet.
bool file_is_same(const char *path, const char *other);
bool file_is_among(const char *path, const GPtrArray *paths);

// The way from a folder to a file, which starts with "./" or "../". Neither need exist.
char *file_path_from(const char *folder, const char *path);
