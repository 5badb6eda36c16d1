// The block `advice`: whether to play an optional rule, from battles with and without it.
#include "analysis/methods/decision/rounds.h"
#include "analysis/render/wording.h"
#include "analysis/report/blocks/battle/judge.h"
#include "analysis/report/blocks/decision/block.h"
#include "analysis/stats/nearer.h"
#include "sim/rules/patch.h"

typedef struct {
    const Patch *rule;
    const char *who;
    bool aims_at_even;
    double margin;
    Grid grid;
    Answer answer;
} Advice;

static bool plan(StudyContext *context, Block *block, GError **error) {
    Advice *advice = block->plan = ARENA_NEW(context->arena, Advice, 1);
    const Node *node = block->node, *rule = node_get(node, "rule");
    int yardstick = -1;
    advice->who = "the armies";
    if (!node_needs(node, "'advice'", "rule", error) || !node_is_text(rule, "rule", error) ||
        !node_needs(node, "'advice'", "battle", error) ||
        !node_text(node, "who", &advice->who, error) ||
        !node_choice(node, "yardstick", KEYS("even"), &yardstick, error) ||
        !margin_read(node, &advice->margin, error) ||
        !reply_plan(context, block, &advice->answer, error)) {
        return false;
    }
    advice->aims_at_even = yardstick == 0;
    if (!(advice->rule = patch_named(context->tested->rules, rule->text, error))) {
        return error_at(error, rule->place);
    }
    GArray *with = settings_copy(context->arena, block->settings);
    GArray *without = arena_array(context->arena, sizeof(Setting));
    g_array_append_vals(with, &(Setting){"with", rule->text, rule->place}, 1);
    g_array_append_vals(without, &(Setting){"without", rule->text, rule->place}, 1);
    if (!scale_plan(context, IN_BATTLES, node_get(node, "battle"), with, without, &advice->grid,
                    error)) {
        return false;
    }
    experiment_expect(context->experiment, advice->grid.comparisons);
    return true;
}

static const char *verdict_words(Arena *arena, const Advice *advice, const Tally *tally) {
    Estimate change = score_of(tally, DIFFERENCE);
    Shift shift = shift_of(change, advice->margin);
    if (!tally->totals->differed) {
        return "It changed no battle";
    }
    if (shift == SHIFT_SMALL || shift == SHIFT_UNSURE) {
        return shift == SHIFT_SMALL ? "Play it if you like it, as it hardly shifts the balance"
                                    : "Too few battles to tell";
    }
    Estimate lead =
        nearer_by(estimate_less(score_of(tally, AFTER), EVEN_SCORE),
                  estimate_less(score_of(tally, BEFORE), EVEN_SCORE), estimate_times(change, -1));
    return advice->aims_at_even && lead.low > 0
               ? "Play it, as it makes the fight more even"
               : arena_printf(arena, "Play it only if you want %s to be %s", advice->who,
                              shift == SHIFT_GAINS ? "stronger" : "weaker");
}

static void run(StudyContext *context, const Block *block) {
    Arena *arena = context->arena;
    Advice *advice = block->plan;
    const Grid *grid = &advice->grid;
    if (!experiment_run(context->experiment, grid->comparisons)) {
        return;
    }
    g_auto(Slice) all = grid_slice(grid, grid->comparisons, GRID_INDEX(EVERY, EVERY, EVERY));
    Estimate change = block->reply->estimate = score_of(all.tally, DIFFERENCE);
    const char **words = &advice->answer.explanation;
    advice->answer.verdict = verdict_words(arena, advice, all.tally);
    say_more(arena, words, "With it %s score %.0f%%, and without it %.0f%%.", advice->who,
             100 * score_of(all.tally, AFTER).value, 100 * score_of(all.tally, BEFORE).value);
    if (all.tally->totals->differed) {
        say_more(arena, words, "The change is %s.", say_within(arena, change, true));
    }
    if (patch_is_counted(advice->rule)) {
        say_more(arena, words, "The rule comes into play %s times a battle.",
                 say_rate(arena, (double)patch_arose(advice->rule, all.tally, AFTER) /
                                     (double)tally_trials(all.tally)));
    }
}

static bool write_block(Page *page, const Block *block, G_GNUC_UNUSED GError **error) {
    Advice *advice = block->plan;
    advice->answer.small_print = arena_printf(page->arena, "The battles are of %s, at equal AP.",
                                              battles_words(page->arena, &advice->grid));
    reply_write(page, block);
    return true;
}

const BlockKind BLOCK_ADVICE = {
    KEYS("advice", "rule", "who", "battle", "yardstick", "margin", "id", REPLY_KEYS), .plan = plan,
    .run = run, .write = write_block};
