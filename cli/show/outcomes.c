#include "cli/show/outcomes.h"

Chart outcomes_dots(GPtrArray *rows, const GArray *points, Stage first) {
    return (Chart){.kind = CHART_DOTS,
                   .value_label = "Share of trials (%)",
                   .row_label = "Outcome",
                   .row_count = (int)rows->len,
                   .series_count = first == BEFORE ? 2 : 1,
                   .rows = list_words(rows),
                   .series = first == BEFORE ? STAGE_WORDS : NULL,
                   .points = (ChartPoint *)points->data};
}

void outcome_counted(json_t *share, uint64_t count) {
    json_object_del(share, "estimate");
    json_object_set_new(share, "count", json_integer((json_int_t)count));
}
