// A line as players write it: files from its own left to right, as in "4x Pk:2 + 2x Ps".
#pragma once

#include "sim/rules/side.h"

enum { MOST_FILES = 64, USUAL_MOST_FILES = 24 };

typedef struct {
    int count;
    Side files[MOST_FILES];
} Line;

bool line_parse(const Rules *rules, const char *text, Line *line, GError **error);
char *line_spelling(const Rules *rules, const Line *line, bool with_drills);

typedef enum { EQUAL_NOTHING, EQUAL_FRONTAGE, EQUAL_ELEMENTS, EQUAL_AP } Equal;

extern const char *const EQUAL_WORDS[];

// In files, elements or AP.
double line_size(const Rules *rules, const Line *line, Equal equal);

// How two lines are made equal.
typedef struct {
    Equal equal;
    double budget;  // 0 for A's size as written or, if A is one file, the usual budget
    int most_files; // 0 for the usual cap
} Fit;

// Stretches or shrinks each line, keeping its proportions, to the number of files that comes
// nearest the budget. Where the cap stops one side short, the budget falls to what that side has.
// `fit` is left with the budget and cap that were used.
bool lines_fit(const Rules *rules, Fit *fit, Line lines[2], GError **error);
