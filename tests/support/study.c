#include "tests/support/study.h"

#include "analysis/report/kinds.h"
#include <criterion/criterion.h>
#include <string.h>

const char SMALL_STUDY[] =
    "trials: 20,000\n"
    "show:\n"
    "  - {question: 'Are knights hurt?', id: hurt, play: shoot, a: 'Bw,aided=2', b: Kn,\n"
    "     before: {rules: dbm}, " BANDS "}\n"
    "  - {figure: Fights, a: Kn, rows: {b: [Bd, Sp]}}\n";

Folder *folder_with_study(const char *text) {
    Folder *folder = folder_new();
    folder_write(folder, "study.yaml", text, 0600);
    return folder;
}

static const GPtrArray *plan(Arena *arena, const char *text, uint64_t seed, Study **study,
                             GError **error) {
    g_autoptr(Folder) folder = folder_with_study(text);
    StudyOptions options = {.rules = ARENA_NEW(arena, RuleChoice, 1),
                            .run = {.seed = seed, .threads = 1},
                            .has_seed = true};
    *study = study_open(arena, arena_printf(arena, "%s/study.yaml", folder), &options, error);
    return *study ? blocks_plan(*study, NULL, error) : NULL;
}

static const char *with_trials(Arena *arena, uint64_t trials) {
    return arena_printf(arena, "trials: %" G_GUINT64_FORMAT, trials);
}

static const Block *planned(Arena *arena, const char *top, uint64_t seed, const char *block,
                            Study **study) {
    g_autoptr(GError) error = NULL;
    const GPtrArray *blocks =
        plan(arena, arena_printf(arena, "%s\nshow: [{%s}]", top, block), seed, study, &error);
    cr_assert_not_null(blocks, "%s", error->message);
    return blocks->pdata[0];
}

static void *played(Study *study, const Block *block) {
    experiment_run(study->context.experiment, study->context.booked);
    block->kind->run(&study->context, block);
    return block->plan;
}

void *given_block(Arena *arena, uint64_t trials, const char *block) {
    Study *study = NULL;
    const Block *first = planned(arena, with_trials(arena, trials), 1, block, &study);
    return played(study, first);
}

const Reply *given_reply(Arena *arena, const char *top, const char *block) {
    Study *study = NULL;
    const Block *first = planned(arena, top, 1, block, &study);
    played(study, first);
    return first->reply;
}

const TuneBlock *given_search(Arena *arena, uint64_t trials, uint64_t seed, const char *block) {
    Study *study = NULL;
    const Block *first = planned(arena, with_trials(arena, trials), seed,
                                 arena_printf(arena, "tune: T, readings: no, %s", block), &study);
    ((TuneBlock *)first->plan)->tuning.moves_duels = false;
    return played(study, first);
}

const Question *given_question(Arena *arena, uint64_t trials, const char *block) {
    return given_block(arena, trials, arena_printf(arena, "question: Q, %s", block));
}

const Figure *given_figure(Arena *arena, uint64_t trials, const char *block) {
    return given_block(arena, trials, arena_printf(arena, "figure: F, %s", block));
}

const Figure *given_figure_in(Arena *arena, const char *block, Study **study) {
    const Block *first = planned(arena, "", 1, arena_printf(arena, "figure: F, %s", block), study);
    return played(*study, first);
}

const char *study_refusal(Arena *arena, const char *text) {
    g_autoptr(GError) error = NULL;
    Study *study = NULL;
    cr_assert_null(plan(arena, text, 1, &study, &error), "accepted: %s", text);
    cr_expect_eq(error->code, ERROR_BAD_INPUT);
    const char *place = strstr(error->message, "study.yaml:");
    cr_assert_not_null(place, "no place in: %s", error->message);
    return arena_printf(arena, "%s", place);
}
