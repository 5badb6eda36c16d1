#include "analysis/present/cells.h"

void table_add_estimate(Table *table, Estimate estimate) {
    table_add_real(table, estimate.value);
    table_add_real(table, estimate.low);
    table_add_real(table, estimate.high);
}

void table_add_figure(Table *table, const char *words) {
    table_add_real(table, 0);
    table_show_as(table, "%s", words);
}
