// results/index.html, which lists every report in its folder.
#pragma once

#include "analysis/report/earlier.h"

// Adds the front page to a report's bundle, unless the folder has another file of that name. `json`
// is the report's own. It is no one report's file, so none lists it or removes it.
bool front_page_add(Page *page, const Destination *to, const json_t *json, GError **error);
