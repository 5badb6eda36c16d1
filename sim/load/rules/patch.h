// Reads the patches that a rule file defines, and applies them to its entries.
#pragma once

#include "sim/load/rules/path.h"
#include "sim/load/yaml.h"
#include "sim/rules/patch.h"

// Adds the patches that a file defines. One of the same name as an earlier one replaces it.
bool patches_define(Rules *rules, const Node *file, GError **error);

bool patch_apply(const Patch *patch, const Catalogue *catalogue, Entry *root, GError **error);

// A tree of only the entries that it sets, and the paths that it scales, as far as they can be
// read.
Entry *patch_entries(const Patch *patch, const Catalogue *catalogue);
