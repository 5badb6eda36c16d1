// A finished tuning as tables and a chart.
#include "analysis/methods/tune/present.h"

#include "analysis/render/cells.h"
#include "analysis/render/wording.h"

#include <math.h>

enum { MOST_CHART_SERIES = 8 }; // that colours can tell apart

// The ranked candidates, and then the rules as they stand unless they are among those.
static GPtrArray *shown(Arena *arena, const Tuning *tuning) {
    GPtrArray *candidates = arena_list(arena);
    bool has_current = false;
    for (guint i = 0; i < tuning->ranked->len; i++) {
        g_ptr_array_add(candidates, tuning_ranked(tuning, i));
        has_current |= !tuning_ranked(tuning, i)->change_count;
    }
    if (!has_current) {
        g_ptr_array_add(candidates, (void *)&tuning->current);
    }
    return candidates;
}

// Each of a candidate's changes has a row of its own, to keep the table narrow.
static const char *change_words(Arena *arena, const Tuning *tuning, const Candidate *candidate,
                                int index) {
    Candidate one = {.changes = candidate->change_count ? &candidate->changes[index] : NULL,
                     .change_count = MIN(candidate->change_count, 1)};
    return candidate_words(arena, tuning, &one);
}

Table *tuning_ranked_table(Arena *arena, const Tuning *tuning) {
    Table *table = table_new("Rank", "Change", "Targets", NULL);
    for (guint i = 0; i < tuning->targets->len; i++) {
        table_add_column(table, say_first(arena, tuning_target(tuning, i)->name));
    }
    const GPtrArray *candidates = shown(arena, tuning);
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = candidates->pdata[i];
        bool ranked = i < tuning->ranked->len;
        table_add_text(table, ranked ? arena_printf(arena, "%u", i + 1) : "now");
        table_add_text(table, change_words(arena, tuning, candidate, 0));
        table_add_text(table, ranked ? merit_words(candidate->merit) : NULL);
        for (guint j = 0; j < tuning->targets->len; j++) {
            table_add_text(table,
                           mark_in_full(arena, tuning_target(tuning, j), candidate->marks[j]));
        }
        for (int change = 1; change < candidate->change_count; change++) {
            const char *more =
                arena_printf(arena, "and %s", change_words(arena, tuning, candidate, change));
            for (int column = 0; column < table_column_count(table); column++) {
                table_add_text(table, column == 1 ? more : NULL);
            }
        }
    }
    return table;
}

Table *tuning_disturbed_table(Arena *arena, const Tuning *tuning) {
    Table *table = table_new("Rank", "Troops", "Against", "Score now", "With the change", NULL);
    for (guint i = 0; i < tuning->ranked->len; i++) {
        const Candidate *candidate = tuning_ranked(tuning, i);
        for (guint j = 0; j < candidate->disturbed->len; j++) {
            const Disturbance *one = &g_array_index(candidate->disturbed, Disturbance, j);
            table_add_text(table, j ? NULL : arena_printf(arena, "%u", i + 1));
            table_add_text(table, one->a);
            table_add_text(table, one->b);
            for (int after = 0; after < 2; after++) {
                table_add_shown(table, after ? one->after : one->before,
                                say_share(arena, after ? one->after : one->before, false));
            }
        }
    }
    return table;
}

Table *tuning_data(Arena *arena, const Tuning *tuning, const char *question, Table *table) {
    table = table ? table
                  : table_new("question", "stage", "rank", "change", "size", "targets", "target",
                              "estimate", "low", "high", NULL);
    size_t ranked = tuning->ranked->len;
    for (size_t i = 0; i < ranked + tuning->count; i++) {
        const Candidate *candidate =
            i < ranked ? tuning_ranked(tuning, (guint)i) : &tuning->searched[i - ranked];
        for (guint j = 0; j < tuning->targets->len; j++) {
            table_add_text(table, question);
            table_add_text(table, i < ranked ? "confirmed" : "searched");
            table_add_real(table, i < ranked ? (double)i + 1 : NAN);
            table_add_text(table, candidate_spelling(arena, candidate));
            table_add_real(table, candidate->size);
            table_add_text(table, merit_words(candidate->merit));
            table_add_text(table, tuning_target(tuning, j)->name);
            table_add_estimate(table, candidate->marks[j]);
        }
    }
    return table;
}

Chart tuning_chart(Arena *arena, const Tuning *tuning, const char *title) {
    const GPtrArray *candidates = shown(arena, tuning);
    guint targets = tuning->targets->len;
    GPtrArray *rows = arena_list(arena), *series = arena_list(arena);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, (size_t)candidates->len * targets);
    for (guint i = 0; i < candidates->len * targets; i++) {
        const Candidate *candidate = candidates->pdata[i / targets];
        points[i] = estimate_point(candidate->marks[i % targets],
                                   target_factor(tuning_target(tuning, i % targets)));
        if (i % targets == 0) {
            g_ptr_array_add(rows, (void *)candidate_words(arena, tuning, candidate));
        }
    }
    bool shares = false, points_too = false, others = false;
    for (guint i = 0; i < targets; i++) {
        const Target *target = tuning_target(tuning, i);
        g_ptr_array_add(series, arena_printf(arena, "%s (%s)", say_first(arena, target->name),
                                             target_words(arena, target)));
        *(target_factor(target) != 100 ? &others
          : target_in_points(target)   ? &points_too
                                       : &shares) = true;
    }
    return (Chart){.kind = targets > MOST_CHART_SERIES ? CHART_HEAT_MAP : CHART_DOTS,
                   .title = title,
                   .subtitle = "The best candidates, from the top",
                   .value_label = others        ? "Result, in each target's own unit"
                                  : !points_too ? "Result (%)"
                                  : shares      ? "Result (% or points)"
                                                : "Result (points)",
                   .row_label = "Change",
                   .series_label = "Target",
                   .row_count = (int)rows->len,
                   .series_count = (int)targets,
                   .rows = list_words(rows),
                   .series = list_words(series),
                   .points = points};
}
