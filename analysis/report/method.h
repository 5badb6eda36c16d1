// How a report's numbers were made, and how far they can be trusted.
#pragma once

#include "analysis/report/frame/page.h"

// For the top of the report: that the base rules are a reconstruction, and what matters most to a
// list of question blocks.
void method_write_warning(Page *page, const GPtrArray *questions);

void method_write(Page *page);

// Adds the same facts to an object.
void method_json(const Page *page, json_t *json);
