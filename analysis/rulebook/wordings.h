// How each kind of entry is asked about, and where a rulebook has it.
#pragma once

// A question with gaps in braces, which question.c fills. NULL if the path has none of its own.
const char *wording_of_question(const char *path);

// A number as a short noun phrase, with the same gaps. NULL if the path has none of its own.
const char *wording_of_number(const char *path);

// A phrase to follow "Look".
const char *wording_of_place(const char *path);
