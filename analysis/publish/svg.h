// Turns what gnuplot wrote into the SVG that is published.
#pragma once

#include <glib.h>

// Replaces each "[[N]]" with texts[N], names the picture, and drops what only takes up room.
char *svg_finish(const char *drawn, const char *title, const GPtrArray *texts);
