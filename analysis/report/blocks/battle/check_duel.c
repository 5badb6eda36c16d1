// Plays again the question that an `in_battle` block refers to, so that its verdict is never typed.
#include "analysis/report/blocks/battle/check.h"
#include "analysis/report/blocks/grid/question.h"
#include "analysis/report/study/comparisons.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"

// The study's questions, read but not planned. They meet this study's rules, seed and draft.
static GPtrArray *questions_of(StudyContext *context, const Block *block, const char *path,
                               StudyContext **other, GError **error) {
    static const BlockKind no_kind = {0};
    StudyOptions options = {.rules = ARENA_NEW(context->arena, RuleChoice, 1),
                            .run = context->experiment->options,
                            .has_seed = true};
    options.run.trials = 0;
    options.run.progress = (Progress){0};
    Study *study = study_open(context->arena, path, &options, error);
    const GPtrArray *blocks = study ? blocks_read(study, block->kinds, &no_kind, error) : NULL;
    if (!blocks) {
        return NULL;
    }
    *other = &study->context;
    study->context.tested = context->tested;
    study->context.experiment->options.trials = (uint64_t)CLAMP(
        context->share * (double)study->context.usual_trials, 1, (double)MOST_TRIALS);
    return blocks_find(context->arena, blocks, &BLOCK_QUESTION);
}

static const Block *find_question(StudyContext *context, const Block *block, const Node *id,
                                  StudyContext **other, GError **error) {
    const Node *map = block->node;
    const char *paths[] = {map->place.file, NULL};
    if (!node_text(map, "from", &paths[1], error)) {
        return NULL;
    }
    // The study beside this one comes first, so that a copy of the shipped studies is whole.
    const char *beside =
        paths[1] ? arena_printf(context->arena, "%s/%s.yaml", context->folder, paths[1]) : "";
    if (g_file_test(beside, G_FILE_TEST_IS_REGULAR)) {
        paths[1] = beside;
    } else if (paths[1] &&
               !(paths[1] = arena_text(context->arena, shipped_or_file("studies", "study", paths[1],
                                                                       context->folder, error)))) {
        error_at(error, node_get(map, "from")->place);
        return NULL;
    }
    // Stored studies name questions that the shipped balance study held until release 1.2.0.
    if (g_strcmp0(paths[1],
                  arena_text(context->arena, shipped_path("configs/studies/balance.yaml"))) == 0) {
        paths[1] = arena_text(context->arena, shipped_path("configs/studies/atlas.yaml"));
    }
    GPtrArray *ids = arena_list(context->arena);
    for (int i = 0; i < 2 && paths[i]; i++) {
        const GPtrArray *questions = questions_of(context, block, paths[i], other, error);
        if (!questions) {
            return NULL;
        }
        for (guint j = 0; j < questions->len; j++) {
            const Block *question = questions->pdata[j];
            const char *name = question->title;
            if (!node_text(question->node, "id", &name, error) || same_word(name, id->text)) {
                return error && *error ? NULL : question;
            }
            g_ptr_array_add(ids, (void *)name);
        }
    }
    unknown_word(error, "question", id->text, list_words(ids));
    error_at(error, id->place);
    return NULL;
}

// 1 if the measure rises as A does better, -1 if it falls, and 0 if it favours neither.
static int leaning(Arena *arena, const Case *played) {
    const Play *play = played->setup.play;
    Measure lead = measure_named(arena, play, "a_wins - b_wins");
    double sum = 0;
    for (int i = 0; play->game && i < play->outcomes->count; i++) {
        sum += lead.weights[i] * played->measure.weights[i];
    }
    return (sum > 0) - (sum < 0);
}

bool duel_question_plan(StudyContext *context, const Block *block, const char *key,
                        DuelQuestion **made, GError **error) {
    const Node *id = node_get(block->node, key);
    if (!id || !node_is_text(id, key, error)) {
        return !id;
    }
    DuelQuestion *duel = *made = ARENA_NEW(context->arena, DuelQuestion, 1);
    const Block *question = find_question(context, block, id, &duel->context, error);
    if (!question ||
        !grid_plan(duel->context, question->node, question->settings, "after", &duel->grid,
                   error) ||
        !criteria_read(context->arena, question->node, &duel->grid, &duel->criteria, error)) {
        return false;
    }
    const Case *first = &duel->grid.cells->cases[AFTER];
    if (!duel->criteria.bands || duel->grid.stage != DIFFERENCE ||
        !leaning(context->arena, first)) {
        return bad_input_at(error, id->place,
                            "'%s' needs 'before', 'bands' and a measure that favours one side, to "
                            "be tried in battle",
                            id->text);
    }
    duel->says = arena_printf(context->arena, "the figure for “%s”", first->measure.words);
    context_note_play(context, first->setup.play);
    return node_text(question->node, "says", &duel->says, error);
}

// For the report's list of the rule sets that it used.
static void list_rule_sets(StudyContext *context, const StudyContext *other) {
    for (guint i = 1; i < other->rule_sets->len; i++) {
        RuleSet *set = other->rule_sets->pdata[i];
        bool listed = false;
        for (guint j = 0; j < context->rule_sets->len; j++) {
            listed |= g_str_equal(((RuleSet *)context->rule_sets->pdata[j])->rules->name,
                                  set->rules->name);
        }
        if (!listed) {
            g_ptr_array_add(context->rule_sets, set);
        }
    }
}

void duel_question_run(StudyContext *context, DuelQuestion *duel) {
    const Grid *grid = &duel->grid;
    const GPtrArray *played =
        grid_comparisons(context, context->arena, grid, &(Alteration){0}, NULL);
    experiment_run(context->experiment, played);
    list_rule_sets(context, duel->context);
    duel->verdict = verdict_of(context->arena, &duel->criteria, grid, played);
    const Band *band = criteria_band(&duel->criteria, duel->verdict.estimate.value),
               *level = criteria_band(&duel->criteria, 0);
    duel->favour =
        ((band > level) - (band < level)) * leaning(context->arena, &grid->cells->cases[AFTER]);
}
