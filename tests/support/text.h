// Texts to test with, and checks on text.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

// Ordinary text that Markdown, HTML, XML or gnuplot would take for markup or code. Ends in NULL.
extern const char *const AWKWARD_TEXTS[];

int occurrences(const char *text, const char *part);

// Whether a NaN, an infinity or a null pointer has been printed.
bool has_non_number(const char *text);

#define EXPECT_HAS(text, part) cr_expect(strstr(text, part), "no '%s' in: %.2000s", part, text)
#define EXPECT_LACKS(text, part) cr_expect(!strstr(text, part), "'%s' in: %.2000s", part, text)
