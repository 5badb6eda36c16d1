#include "analysis/report/question.h"

// Shades the one band that has both a bottom and a top, or of several the one that holds nothing.
static void shade_band(const GArray *bands, Chart *chart) {
    for (guint i = 1; i + 1 < bands->len; i++) {
        const Band *band = &g_array_index(bands, Band, i);
        if (bands->len == 3 || (band[-1].top < 0 && band->top >= 0)) {
            chart->has_band = true;
            chart->band_low = 100 * band[-1].top;
            chart->band_high = 100 * band->top;
            chart->band_label = band->words;
        }
    }
}

static bool plan(Lab *lab, Block *block, GError **error) {
    Question *question = block->plan = ARENA_NEW(lab->arena, Question, 1);
    Figure *figure = &question->figure;
    const Node *node = block->node;
    if (!figure_plan(lab, block, figure, error) ||
        !node_text(node, "title", &figure->title, error) ||
        !yardstick_read(lab->arena, node, &figure->grid, &question->yardstick, error) ||
        !node_text(node, "says", &question->says, error) ||
        !node_text(node, "caveat", &question->caveat, error) ||
        !node_yes_no(node, "headline", &question->headline, error)) {
        return false;
    }
    question->answer.question = block->title;
    if (!question->says) {
        question->says = arena_printf(lab->arena, "the figure for “%s”",
                                      figure->grid.cells->cases[AFTER].measure.words);
    }
    if (question->yardstick.bands) {
        shade_band(question->yardstick.bands, &figure->style);
    }
    if (!node_get(node, "via")) {
        return true;
    }
    question->via = ARENA_NEW(lab->arena, Grid, 1);
    return node_needs(node, "a question with 'via'", "before", error) &&
           node_needs(node, "a question with 'via'", "bands", error) &&
           grid_plan_via(lab, node, block->settings, &figure->grid, question->via, error);
}

static void run(Lab *lab, const Block *block) {
    Question *question = block->plan;
    const Grid *grid = &question->figure.grid;
    grid_run(lab, grid);
    if (question->via) {
        grid_run(lab, question->via);
    }
    question->verdict = verdict_of(lab->arena, &question->yardstick, grid, grid->probes);
    question->answer.verdict = question->verdict.words;
    question_explain(lab, question);
    if (question->headline) {
        question->leverage = leverage_of(lab, &question->yardstick, grid);
    }
}

static bool write_block(Page *page, const Block *block, GError **error) {
    const Question *question = block->plan;
    // A headline has been explained at the top.
    Answer brief = {.question = question->answer.question, .verdict = question->answer.verdict};
    document_answer(page->document, question->headline ? &brief : &question->answer);
    return figure_write(page, &question->figure, error);
}

const BlockKind BLOCK_QUESTION = {
    KEYS("question", FIGURE_KEYS, VERDICT_KEYS, "title", "via", "says", "caveat", "headline"),
    .plan = plan, .run = run, .write = write_block};

Table *questions_table(const GPtrArray *blocks) {
    Table *table = table_new("question", "verdict", "headline", "estimate", "low", "high",
                             "explanation", "measure", NULL);
    for (guint i = 0; i < blocks->len; i++) {
        const Question *question = ((Block *)blocks->pdata[i])->plan;
        table_add_text(table, question->answer.question);
        table_add_text(table, question->answer.verdict);
        table_add_text(table, question->headline ? "yes" : "no");
        table_add_real(table, question->verdict.estimate.value);
        table_add_real(table, question->verdict.estimate.low);
        table_add_real(table, question->verdict.estimate.high);
        table_add_text(table, question->answer.explanation);
        table_add_text(table, question->answer.small_print);
    }
    return table;
}
