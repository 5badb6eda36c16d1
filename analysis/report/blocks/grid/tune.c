// The block `tune`: a recommendation, with its reasons, side effects and rule file.
#include "analysis/report/blocks/grid/tune.h"

#include "analysis/report/frame/answers.h"
#include "analysis/report/frame/sureness.h"

static bool plan(StudyContext *context, Block *block, GError **error) {
    TuneBlock *tune = block->plan = ARENA_NEW(context->arena, TuneBlock, 1);
    return reply_plan(context, block, &tune->answer, error) && reply_plan_sureness(block, error) &&
           tuning_plan(context, block->node, block->settings, &tune->tuning, error);
}

void tune_block_run(StudyContext *context, const Block *block) {
    TuneBlock *tune = block->plan;
    tuning_run(context, &tune->tuning);
    tune->answer = tuning_answer(context->arena, &tune->tuning, block->title);
}

static bool measure_under(StudyContext *context, const void *tuning, const Alteration *rulebook,
                          Estimate *figure, G_GNUC_UNUSED const char **instead) {
    *figure = tuning_lead(context, tuning, rulebook);
    return true;
}

static void try_rulebooks(StudyContext *context, const Tuning *tuning, Reply *reply) {
    double count = (double)tuning_reread_count(tuning), setting_up = 0;
    for (guint i = 0; i < tuning->targets->len; i++) {
        setting_up += grid_work_to_set_up(&tuning_target(tuning, i)->grid);
    }
    const Sureness *sureness = NULL;
    if (tuning_ranked(tuning, 0)->merit != CANDIDATE_UNSURE) {
        sureness_expect(context, tuning->is_slow, count * setting_up, count * tuning->work);
        sureness = sureness_of(
            context, &(Conclusion){measure_under, tuning, AT_LEAST_0, .is_slow = tuning->is_slow});
    }
    reply_tell_sureness(context, reply, sureness);
}

static void run(StudyContext *context, const Block *block) {
    TuneBlock *tune = block->plan;
    tune_block_run(context, block);
    const Tuning *tuning = &tune->tuning;
    if (!tuning_ranked(tuning, 0)->change_count) {
        Candidate whole = {.changes = knobs_setting(context->arena, tuning->knobs,
                                                    tuning_ranked(tuning, 0)->index),
                           .change_count = (int)tuning->knobs->len};
        block->reply->figure = candidate_words(context->arena, tuning, &whole);
    }
    if (tuning->is_slow) {
        block->reply->figure = tuning_best_marks(context->arena, tuning);
    }
    if (block->reply->tries_rulebooks) {
        try_rulebooks(context, tuning, block->reply);
    }
}

static bool write_block(Page *page, const Block *block, GError **error) {
    Arena *arena = page->arena;
    const Tuning *tuning = &((TuneBlock *)block->plan)->tuning;
    const char *id = block->reply->id;
    reply_write(page, block);
    Chart chart = tuning_chart(arena, tuning, block->title);
    Panel panel;
    bool all_of_fairness = true;
    for (guint i = 0; i < tuning->targets->len; i++) {
        all_of_fairness &= target_is_fairness(tuning_target(tuning, i));
    }
    if (!all_of_fairness) {
        if (!page_draw(page, &chart, id, &panel, error)) {
            return false;
        }
        document_figure(page->document, &panel, 1, NULL);
    }
    if (!tune_write_fairness(page, block, tuning, error)) {
        return false;
    }
    document_begin_fold(page->document,
                        tuning->moves_duels
                            ? "The candidates, their side effects, and the rule file"
                            : "The candidates, and the rule file");
    document_table(page->document, arena_table(page->arena, tuning_ranked_table(arena, tuning)));
    const Table *disturbed = arena_table(page->arena, tuning_disturbed_table(arena, tuning));
    if (table_row_count(disturbed)) {
        document_paragraph(page->document, "Side effects.", DISTURBED_WORDS);
        document_table(page->document, disturbed);
    }
    page_save_file(page, id, "yaml", "The first of them as a rule file, for --rules",
                   tuning_ranked(tuning, 0)->rule_file);
    page_save_table(page, id, block->title,
                    arena_table(page->arena, tuning_data(arena, tuning, block->title, NULL)));
    document_end_fold(page->document);
    return reply_write_sureness(page, block->reply, NULL, error);
}

const BlockKind BLOCK_TUNE = {KEYS("tune", "id", "readings", TUNING_KEYS, REPLY_KEYS), .plan = plan,
                              .run = run, .write = write_block};
