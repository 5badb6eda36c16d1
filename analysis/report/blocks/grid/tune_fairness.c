// The charts of a search for a fair order of entry.
#include "analysis/report/blocks/grid/tune.h"
#include "analysis/report/frame/answers.h"
#include "analysis/views/rumble/rumble.h"

static const char *numbers_words(Arena *arena, const Tuning *tuning) {
    GPtrArray *words = arena_list(arena);
    for (guint i = 0; i < tuning->knobs->len; i++) {
        g_ptr_array_add(words, (void *)g_array_index(tuning->knobs, Knob, i).words);
    }
    return say_list(arena, words);
}

static bool show_search(Page *page, const Block *block, const Tuning *tuning, guint index,
                        Panel *panel, GError **error) {
    Arena *arena = page->arena;
    const Target *target = tuning_target(tuning, index);
    const char **rows = ARENA_NEW(arena, const char *, tuning->count);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, tuning->count);
    for (size_t i = 0; i < tuning->count; i++) {
        rows[i] = knobs_words(arena, tuning->knobs, i, false);
        points[i] = estimate_point(tuning->searched[i].marks[index], 100);
    }
    Chart chart = {.kind = CHART_DOTS,
                   .title = "How unfair each setting is",
                   .subtitle = arena_printf(arena, "%d players; by %s",
                                            grid_first(&target->grid)->scenario->setup.players,
                                            numbers_words(arena, tuning)),
                   .value_label = "The worst place's distance from its fair share (%)",
                   .row_label = "Setting",
                   .row_count = (int)tuning->count,
                   .series_count = 1,
                   .rows = rows,
                   .points = points,
                   .has_band = true,
                   .band_high = 100 * target->high,
                   .band_label = "the target"};
    return page_draw(page, &chart, block_file(page, block, "searched"), panel, error);
}

static bool show_best(Page *page, const Block *block, const Tuning *tuning, guint index,
                      Panel *panel, GError **error) {
    Arena *arena = page->arena;
    const Candidate *const stages[] = {&tuning->current, tuning_ranked(tuning, 0)};
    const Target *target = tuning_target(tuning, index);
    int players = grid_first(&target->grid)->scenario->setup.players;
    Chart chart = rumbles_wins_chart(arena, rumbles_of(stages[BEFORE]->played[index]), RUMBLE_ENTRY,
                                     BEFORE, target->high);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, (size_t)players * 2);
    for (int i = 0; i < 2 * players; i++) {
        const Comparison *played = stages[i % 2]->played[index];
        points[i] = played
                        ? quantity_point(rumbles_quantity(rumbles_of(played), RUMBLE_ENTRY + i / 2))
                        : (ChartPoint){0};
    }
    chart.points = points;
    chart.subtitle = arena_printf(arena, "%d players. Best tried (%s)", players,
                                  candidate_words(arena, tuning, stages[AFTER]));
    chart.series = KEYS("as the rules stand", "with the best");
    return page_draw(page, &chart, block_file(page, block, "best"), panel, error);
}

bool tune_write_fairness(Page *page, const Block *block, const Tuning *tuning, GError **error) {
    for (guint i = 0; i < tuning->targets->len; i++) {
        Panel panels[2];
        if (!tuning->current.played[i]) {
            continue;
        }
        if (!show_search(page, block, tuning, i, &panels[0], error) ||
            !show_best(page, block, tuning, i, &panels[1], error)) {
            return false;
        }
        document_figure(page->document, panels, 2,
                        "The search, in which chance makes every setting look a little less fair "
                        "than it is; and the best of it, played again on a fresh seed.");
    }
    return true;
}
