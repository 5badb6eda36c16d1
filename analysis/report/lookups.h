// The questions about the base rules that matter most to a report's answers.
#pragma once

#include "analysis/report/frame/block.h"

// An array of Lookup, the most telling first, from the blocks that have a reply.
GArray *lookups_find(StudyContext *context, const GPtrArray *answering);
