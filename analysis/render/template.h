// Reads the shipped files that give charts and pages their look.
#pragma once

#include "sim/base/error.h"

#include <jansson.h>

#define TEMPLATES "plots/templates"
#define REPLAY_VIEWER "web/replay"
#define CHECK_PAGE "web/check"

// `folder` is one of those.
char *template_read(const char *folder, const char *name, GError **error);

// The folder's page.html as one self-contained page. {{title}} and {{subtitle}} become those texts,
// {{record}} the JSON, and any other name in braces the file of that name.
char *template_page(const char *folder, const char *title, const char *subtitle,
                    const json_t *record, GError **error);

// A self-contained page, with style sheets from TEMPLATES, whose names are parted by spaces. The
// title is plain text, the body HTML.
char *template_styled(const char *style_sheets, const char *title, const char *body,
                      GError **error);
