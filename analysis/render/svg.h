// Turns what gnuplot wrote into the SVG that is published.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Replaces each "[[N]]" with texts[N], names the picture, and drops what only takes up room.
char *svg_finish(const char *drawn, const char *title, const GPtrArray *texts);

// Whether svg_finish made this. A drawing program that saves it again changes how it opens.
bool svg_is_finished(const char *text);

// In pixels.
int svg_width(const char *svg);
int svg_height(const char *svg);
