// What the blocks `even` and `how_many` share.
#pragma once

#include "analysis/methods/even/present.h"
#include "analysis/report/blocks/battle/parts.h"

#define EVEN_KEYS "battles", "terrain", "policy", "bounds", "weights", CHANGE_KEYS, "id", REPLY_KEYS

// Plans a search between the armies of `terms`, and books their battles as they are listed. The
// caller has set the search's `limits`, `holds_a` and `ranks_packages`.
const Comparison *even_book(StudyContext *context, const Node *node, const Terms *terms,
                            EvenSearch *search, GError **error);

// How the sizes were found and confirmed, for the small print.
const char *even_method(Arena *arena);

// Shows a chart of the first army's scores against the even band. The caller
// has set its title, rows, series and points.
bool even_show_scores(Page *page, const Block *block, Chart chart, GError **error);

// The two lists, each with a link to its file.
void even_show_lists(Page *page, const Block *block, const EvenSearch *search, const char *part);
