// Scratch folders for tests.
#pragma once

#include <glib.h>

// A temporary folder that is removed, with all that it holds, when it goes out of scope.
typedef char Folder;
Folder *folder_new(void);
void folder_free(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_free)

void folder_write(const Folder *folder, const char *name, const char *content, int mode);

// Everything inside, sorted: "name=content;" for a file, and "name/(...)" for a folder. The
// calculator that a report copies is only named, since its code would match many a search.
char *folder_listing(const Folder *folder);

// NULL if there is no such file.
char *folder_read(const Folder *folder, const char *name);
