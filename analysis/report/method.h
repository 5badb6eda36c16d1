// How a report's numbers were made, and how far they can be trusted.
#pragma once

#include "analysis/report/frame/block.h"

// `answering` are the blocks that have a reply.
void method_write(Page *page, const GPtrArray *answering);

// Adds the same facts to an object.
void method_json(const Page *page, json_t *json);
