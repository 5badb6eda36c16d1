// Follows a page of the manual as a reader would. What is done with a block goes by its language:
//
//   sh, or none   each line is run, with few trials; a block of no language may be a formula
//   console       each line after "$ " is run as written, and must print the lines under it,
//                 among which "..." stands for any
//   c, js         nothing
//   diagram       nothing
//   yaml          a study, a rule file, a book or a terrain file, which is loaded
//   text, csv     an army list, which is loaded
//
// A file is saved under the name that the paragraph above gives it: "Save this as `club.yaml`".
#pragma once

#include "tests/cli/manual/page.h"
#include "tests/support/folder.h"

#include <stdbool.h>

typedef struct {
    Arena *arena;
    const char *page;
    Folder *folder;
    bool full_size; // with the trials that the page asks for
    int commands;   // run so far
} Reader;

// Its scratch folder lasts as long as the arena, and has the manual's example list as my-list.txt.
Reader *reader_new(Arena *arena, const char *page);

void reader_follow(Reader *reader);
