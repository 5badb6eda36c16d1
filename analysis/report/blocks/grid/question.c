#include "analysis/report/blocks/grid/question.h"

#include "analysis/render/quantity.h"
#include "analysis/report/frame/answers.h"
#include "analysis/report/frame/calculator.h"
#include "analysis/report/frame/sureness.h"

void question_shade_band(const GArray *bands, Chart *chart) {
    for (guint i = 1; i + 1 < bands->len; i++) {
        const Band *band = &g_array_index(bands, Band, i);
        if (bands->len == 3 || (band[-1].top < 0 && band->top >= 0)) {
            chart->has_band = true;
            chart->band_low = band[-1].stated;
            chart->band_high = band->stated;
            chart->band_label = band->words;
        }
    }
}

static bool plan(StudyContext *context, Block *block, GError **error) {
    Question *question = block->plan = ARENA_NEW(context->arena, Question, 1);
    Figure *figure = &question->figure;
    const Node *node = block->node;
    if (!figure_plan(context, block, figure, error) ||
        !node_text(node, "title", &figure->title, error) ||
        !criteria_read(context->arena, node, &figure->grid, &question->criteria, error) ||
        !node_text(node, "says", &question->says, error) ||
        !node_text(node, "caveat", &question->caveat, error) ||
        !reply_plan(context, block, &question->answer, error) ||
        !reply_plan_sureness(block, error)) {
        return false;
    }

    if (!question->says) {
        question->says = arena_printf(context->arena, "the figure for “%s”",
                                      figure->grid.cells->cases[AFTER].measure.words);
    }
    if (question->criteria.bands) {
        question_shade_band(question->criteria.bands, &figure->style);
    }
    if (node_get(node, "via")) {
        question->via = ARENA_NEW(context->arena, Grid, 1);
        if (!node_needs(node, "a question with 'via'", "before", error) ||
            !node_needs(node, "a question with 'via'", "bands", error) ||
            !grid_plan_via(context, node, block->settings, &figure->grid, question->via, error)) {
            return false;
        }
        experiment_expect(context->experiment, question->via->comparisons);
    }
    if (block->reply->tries_rulebooks) {
        sureness_expect(context, grid_is_slow(&figure->grid), grid_work_to_set_up(&figure->grid),
                        grid_work_again(&figure->grid, &(double){0}));
    }
    return true;
}

static bool measure_under(StudyContext *context, const void *asked, const Alteration *rulebook,
                          Estimate *figure, const char **instead) {
    const Question *question = asked;
    const Grid *grid = &question->figure.grid;
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *comparisons = grid_play_altered(context, arena, grid, rulebook);
    if (!comparisons) {
        return false;
    }
    Verdict verdict = verdict_of(arena, &question->criteria, grid, comparisons);
    bool banded = question->criteria.bands;
    *figure = banded ? verdict.estimate : nearest_lead(grid, comparisons);
    *instead = banded && !isnan(figure->value)
                   ? criteria_band(&question->criteria, figure->value)->words
                   : arena_printf(context->arena, "%s", verdict.words);
    return true;
}

static void try_rulebooks(StudyContext *context, const Question *question, Reply *reply) {
    const Grid *grid = &question->figure.grid;
    const Verdict *verdict = &question->verdict;
    Conclusion conclusion = {measure_under, question, AT_LEAST_0, .is_slow = grid_is_slow(grid)};
    bool is_open = verdict->unsure || isnan(verdict->estimate.value);
    if (question->criteria.bands && !is_open) {
        const Band *band = criteria_band(&question->criteria, verdict->estimate.value);
        conclusion.range = bands_range(&question->criteria, band, band);
    }
    reply_tell_sureness(context, reply, is_open ? NULL : sureness_of(context, &conclusion));
}

static void run(StudyContext *context, const Block *block) {
    Question *question = block->plan;
    const Grid *grid = &question->figure.grid;
    if (!experiment_run(context->experiment, grid->comparisons) ||
        (question->via && !experiment_run(context->experiment, question->via->comparisons))) {
        return;
    }
    question->verdict = verdict_of(context->arena, &question->criteria, grid, grid->comparisons);
    question->answer.verdict = question->verdict.words;
    question_explain(context, question);
    if (block->reply->headline) {
        block->reply->measure = &grid_first(grid)->measure;
        block->reply->levers = levers_of(context, &question->criteria, grid, question->via);
    }
    if (block->reply->tries_rulebooks) {
        try_rulebooks(context, question, block->reply);
    }
    block->reply->estimate = question->verdict.estimate;
    if (question->criteria.bands) {
        g_auto(Slice) all = grid_slice(grid, grid->comparisons, GRID_INDEX(EVERY, EVERY, EVERY));
        block->reply->figure =
            arena_printf(context->arena, "%s%s%s",
                         quantity_words(context->arena, slice_quantity(&all, grid->stage)),
                         in_points(all.measure, grid->stage) ? " points" : "",
                         all.cells > 1 ? " on average" : "");
    }
}

static bool write_block(Page *page, const Block *block, GError **error) {
    const Question *question = block->plan;
    const Figure *figure = &question->figure;
    const Measure *measure = &grid_first(&figure->grid)->measure;
    Chart style = figure->style;
    style.value_label =
        question->criteria.bands
            ? measure_label(page->arena, measure, figure->value, figure->grid.stage)
            : measure_label(page->arena, measure, "distance of the nearest value from its target",
                            DIFFERENCE);
    reply_write(page, block);
    calculator_link_odds(page, &figure->grid);
    return figure_write(page, figure, error) &&
           reply_write_sureness(page, block->reply, &style, error);
}

const BlockKind BLOCK_QUESTION = {KEYS("question", FIGURE_KEYS, VERDICT_KEYS, REPLY_KEYS, "title",
                                       "via", "says", "caveat", "readings"),
                                  .plan = plan, .run = run, .write = write_block, .is_grid = true};
