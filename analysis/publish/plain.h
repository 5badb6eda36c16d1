// Makes anyone's text fit to be shown on one line.
#pragma once

#include <glib.h>

// Valid UTF-8, trimmed, with a space for each line break or other control. NULL gives "".
char *plain_line(const char *text);

// The columns that a plain line takes in a terminal.
int plain_width(const char *line);
