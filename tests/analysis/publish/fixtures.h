// What the tests of publishing share.
#pragma once

#include <glib.h>

// Ordinary text that Markdown, HTML, XML or gnuplot would take for markup or code. Ends in NULL.
extern const char *const AWKWARD_TEXTS[];

// A temporary folder that is removed, with all that it holds, when it goes out of scope.
typedef char Folder;
Folder *folder_new(void);
void folder_free(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_free)

void folder_write(const Folder *folder, const char *name, const char *content, int mode);

// Everything inside, sorted: "name=content;" for a file, and "name/(...)" for a folder.
char *folder_listing(const Folder *folder);

int occurrences(const char *text, const char *part);

#define EXPECT_HAS(text, part) cr_expect(strstr(text, part), "no '%s' in: %.2000s", part, text)
