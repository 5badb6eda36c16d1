#include "analysis/report/blocks/battle/pairings.h"
#include "sim/rules/patch.h"
#include "tests/support/study.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

#define TWO "armies: [swiss, scots]"
#define CHECK "in_battle: Q, a: swiss, b: gallic, before: {without: pike-ranks}, " BANDS

Test(report_blocks_planning, refuses_bad_input_with_its_place) {
    static const char *const refusals[][2] = {
        {"tournament: Q, armies: [swiss]", "from 2 to 64 armies"},
        {"tournament: Q, armies: [swiss, swiss]", "'swiss' is named twice"},
        {"tournament: Q, armies: [swiss, skots]", "scots"},
        {"tournament: Q, armies: [swiss, {army: scots, options: tanks}]", "tanks"},
        {"tournament: Q, battles: 3, " TWO, "must be even"},
        {"tournament: Q, battles: 1e10, armies: [swiss, scots, han]", "too many to finish"},
        {"tournament: Q, commander: bold, " TWO, "unknown commander"},
        {"tournament: Q, terrain: moon, " TWO, "moon"},
        {"tournament: Q, trials: 10, " TWO, "unknown key"},
        {"section: S, with: hedgehogs, show: [{replay: R, a: swiss, b: scots}]", "cannot inherit"},
        {"rule_effects: Q, only: pike-rank, " TWO, "pike-ranks"},
        {"rule_effects: Q, where: {hedgehog: {}}, " TWO, "hedgehogs"},
        {"rule_effects: Q, where: {d3-pips: {for: Tanks}}, " TWO, "Tanks"},
        {"rule_effects: Q, where: {d3-pips: {options: {han: x}}}, " TWO, "unknown army"},
        {"commanders: Q, among: balanced", "two commanders"},
        {"commanders: Q, among: [random, random]", "named twice"},
        {"replay: R, a: swiss", "needs 'b'"},
        {"replay: R, a: [swiss, han], b: scots", "one army a side"},
        {"precision: Q", "must come after"},
        {CHECK, "needs 'duel'"},
        {CHECK ", duel: knight, from: balance", "did you mean 'knights'"},
        {CHECK ", duel: knights, from: nowhere", "nowhere"},
        {CHECK ", duel: pikes, from: balance", "needs 'before', 'bands'"},
        {CHECK ", duel: x, troops: allies", "takes types"},
        {"in_battle: Q, duel: x, a: han, b: han, " BANDS, "under both"},
        {"in_battle: Q, duel: x, a: han, b: swiss, " BANDS, "needs 'before' or 'after'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autoptr(Arena) arena = arena_new();
        const char *message =
            study_refusal(arena, arena_printf(arena, "show: [{%s}]", refusals[i][0]));
        EXPECT_HAS(message, refusals[i][1]);
    }
}

Test(report_blocks_planning, a_draft_leaves_every_army_as_many_enemies) {
    enum { ARMIES = 20 };
    static const struct {
        double share;
        int enemies;
    } drafts[] = {{1, ARMIES - 1}, {0.25, 4}, {0.001, 2}};
    for (guint i = 0; i < G_N_ELEMENTS(drafts) * ARMIES; i++) {
        int enemies = 0;
        for (guint other = 0; other < ARMIES; other++) {
            enemies += other != i % ARMIES && effort_meets((Effort){2, drafts[i / ARMIES].share},
                                                           i % ARMIES, other, ARMIES);
        }
        cr_expect_eq(enemies, drafts[i / ARMIES].enemies);
    }
}

Test(report_blocks_planning, the_patches_that_only_battles_play_are_known) {
    g_autoptr(Arena) arena = arena_new();
    const Question *question = given_question(arena, 10, "play: odds, a: Sp, b: Ax, " BANDS);
    const Rules *rules = question->figure.grid.cells->cases[AFTER].set->rules;
    GString *of_battles = g_string_new("");
    for (guint i = 0; i < rules->patches->len; i++) {
        const Patch *patch = rules_patch(rules, i);
        if (patch_is_of_battles(patch)) {
            g_string_append_printf(of_battles, "%s ", patch->name);
        }
    }
    const char *names = arena_text(arena, g_string_free(of_battles, FALSE));
    EXPECT_HAS(names, "unreliable-allies fixed-artillery open-baggage defended-camps ");
    EXPECT_HAS(names, "baggage-counts-0 baggage-counts-1 ");
    EXPECT_LACKS(names, "hedgehogs");
    EXPECT_LACKS(names, "d3-pips");
}
