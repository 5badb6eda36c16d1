// A playsheet: the rules in force as a player's quick reference, on one self-contained page.
#pragma once

#include "sim/rules/rules.h"

// It reads no file but its style sheet, and fails only without that.
char *sheet_html(const Rules *rules, GError **error);

// Whether a text is such a page.
bool sheet_is_page(const char *text);
