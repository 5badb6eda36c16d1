// The lists as they were played, in battles at equal AP.
#pragma once

#include "analysis/results/parts.h"

// Adds a heading and a line for each size of each army in a list of Scenario, if any is at equal
// AP. An army is given again only where other rules or another budget change its list.
void lists_write(const GPtrArray *scenarios, Document *document);

// An array with each size of army A or B: its `share` of the battles, `elements`, `ap` and `list`.
// NULL unless the scenario is at equal AP.
json_t *lists_json(const Scenario *scenario, int side);

// An object with `elements`, `ap` and `list`.
json_t *resized_json(const Rules *rules, const Army *army);
