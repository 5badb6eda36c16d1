// Figures as the cells of a table.
#pragma once

#include "analysis/base/arena.h"
#include "analysis/publish/table.h"
#include "analysis/stats/interval.h"

// Three cells of data; and one for readers, which is set to the right like a number.
void table_add_estimate(Table *table, Estimate estimate);
void table_add_figure(Table *table, const char *words);
