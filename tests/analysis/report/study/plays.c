// The general blocks, on battles, rumbles and tables.
#include "sim/run/plays/battle.h"
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define BATTLE "play: battle, a: swiss, b: scots, "
#define RUMBLE "play: rumble, armies: [swiss, scots], players: 2, "
// Nobody is put out so soon.
#define SHORT_RUMBLE RUMBLE "rumble.sets_after_last_entry: 1, "

static Estimate estimate_of(const Grid *grid, int row) {
    g_auto(Slice) slice = grid_slice(grid, grid->comparisons, GRID_INDEX(0, row, 0));
    return tally_estimate(slice.tally, slice.measure, grid->stage);
}

static const TuneBlock *given_tune(Arena *arena, const char *block) {
    return given_block(arena, 1, arena_printf(arena, "tune: T, %s", block));
}

Test(report_study_plays, a_figure_is_what_one_command_gives) {
    static const char *const checks[][3] = {
        {BATTLE "measure: mean_ap_lost_b, commander-b: cautious",
         "battle swiss scots --commander-b cautious", "ap_lost.b"},
        {BATTLE "measure: mean_bounds, before: {}, after: {pips.die: 6}",
         "compare battle swiss scots --change pips.die=6", "difference.length.mean"},
        {RUMBLE "measure: mean_minutes_in_turn, minutes: 3",
         "rumble swiss scots --rules dbm24 --minutes 3", "game.mean_minutes_in_turn"},
        {RUMBLE "measure: by_entry 2", "rumble swiss scots --rules dbm24", "by_entry.1.share"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(Arena) arena = arena_new();
        const char *block = arena_printf(arena, "trials: 6, %s", checks[i][0]);
        Estimate found = estimate_of(&given_figure(arena, 1, block)->grid, 0);
        g_autoptr(Run) run = program_ok(NULL, "%s --trials 6 --format json", checks[i][1]);
        json_t *printed = json_at(run->json, checks[i][2]);
        cr_expect_float_eq(found.value, json_number_value(json_at(printed, "estimate")), 1e-9, "%s",
                           block);
        cr_expect_float_eq(found.low, json_number_value(json_at(printed, "low")), 1e-9, "%s",
                           block);
        cr_expect_float_eq(found.high, json_number_value(json_at(printed, "high")), 1e-9, "%s",
                           block);
    }
}

Test(report_study_plays, rows_may_be_any_parameter_of_the_play) {
    g_autoptr(Arena) arena = arena_new();
    const Grid *grid =
        &given_figure(arena, 1, BATTLE "trials: 2, measure: mean_bounds, rows: {bounds: [2, 3]}")
             ->grid;
    cr_expect_float_eq(estimate_of(grid, 0).value, 2, 1e-12);
    cr_expect_float_eq(estimate_of(grid, 1).value, 3, 1e-12);
}

Test(report_study_plays, bands_are_in_the_unit_of_the_measure) {
    static const char *const blocks[] = {
        BATTLE "bounds: 3, measure: mean_bounds, bands: [{up_to: 2, say: Low}, {up_to: 4, say: "
               "Mid}, {say: High}]",
        BATTLE "measure: mean_bounds, before: {bounds: 1}, after: {bounds: 4}, bands: [{up_to: "
               "0.5, say: Low}, {up_to: 5, say: Mid}, {say: High}]",
        // Two bounds of half an hour.
        SHORT_RUMBLE "minutes: 30, measure: mean_minutes_in_turn, bands: [{up_to: 30, say: Low}, "
                     "{up_to: 90, say: Mid}, {say: High}]",
        "play: table, a: swiss, b: scots, measure: camps_apart, bands: [{up_to: 100, say: Low}, "
        "{up_to: 5000, say: Mid}, {say: High}]",
        "play: table, a: swiss, b: scots, measure: bad_going, bands: [{up_to: 1, say: Low}, "
        "{up_to: 90, say: Mid}, {say: High}]"};
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++) {
        g_autoptr(Arena) arena = arena_new();
        const Question *question = given_question(
            arena, 1, arena_printf(arena, "trials: 20, readings: no, %s", blocks[i]));
        cr_expect_str_eq(question->verdict.words, "Mid", "%s: %s", blocks[i],
                         question->answer.explanation);
        cr_expect_not(has_non_number(question->answer.explanation));
    }
}

Test(report_study_plays, a_verdict_on_battles_is_tried_under_the_readings_that_only_battles_play) {
    g_autoptr(Arena) arena = arena_new();
    const char *battles =
        "play: battle, a: mongol, b: scots, commander: novice, trials: 20, measure: mean_bounds";
    Study *study = NULL;
    const Figure *figure = given_figure_in(arena, battles, &study);
    const Grid *read =
        &given_figure(arena, 1, arena_printf(arena, "%s, with: baggage-counts-0", battles))->grid;
    Change reading = {CHANGE_WITH, "baggage-counts-0", NULL, {0}};
    Alteration rulebook = {
        .rulebook = g_array_append_val(arena_array(arena, sizeof(Change)), reading), .seed = 1};
    const GPtrArray *played[] = {
        grid_play_altered(&study->context, arena, &figure->grid, &rulebook),
        comparisons_play_altered(&study->context, arena, figure->grid.comparisons, &rulebook)};
    for (size_t i = 0; i < G_N_ELEMENTS(played); i++) {
        const Tally *tally = ((Comparison *)played[i]->pdata[0])->tally;
        cr_expect_eq(tally_value(tally, &grid_first(read)->measure, AFTER),
                     estimate_of(read, 0).value);
    }
    cr_expect_neq(estimate_of(read, 0).value, estimate_of(&figure->grid, 0).value);
}

Test(report_study_plays, so_is_a_verdict_on_rumbles) {
    g_autoptr(Arena) arena = arena_new();
    const Question *question = given_question(
        arena, 1,
        SHORT_RUMBLE
        "trials: 2, measure: mean_bounds, bands: [{up_to: 50, say: Short}, {say: Long}]");
    EXPECT_HAS(question->answer.sureness,
               "The answer is the same in 100% of 10 plausible rulebooks");
}

Test(report_study_plays, a_rule_is_tuned_on_battles_to_limits_in_bounds) {
    g_autoptr(Arena) arena = arena_new();
    const TuneBlock *tune = given_tune(
        arena, BATTLE "readings: no, trials: 8, vary: {battle.bounds: [1, 3, 6]}, targets: "
                      "[{target: t, measure: mean_bounds, at_least: 2, at_most: 4}]");
    cr_expect_str_eq(tune->answer.verdict, "Set the limit on bounds to 3", "%s",
                     tune->answer.explanation);
    cr_expect_float_eq(tuning_ranked(&tune->tuning, 0)->marks->value, 3, 1e-12);
    cr_expect_eq(tune->tuning.searched[0].merit, CANDIDATE_MISSES);
    cr_expect_null(tune->answer.sureness);
    cr_expect_not(tune->tuning.moves_duels);
}

Test(report_study_plays, a_rule_is_tuned_on_rumbles_to_limits_in_minutes_and_under_the_readings) {
    g_autoptr(Arena) arena = arena_new();
    const TuneBlock *tune = given_tune(
        arena, SHORT_RUMBLE "trials: 4, vary: {rumble.minutes_a_player: [2, 60]}, targets: "
                            "[{target: t, measure: mean_minutes_in_turn, at_least: 30}]");
    cr_expect_str_eq(tune->answer.verdict, "Set the number of minutes a player takes to 60", "%s",
                     tune->answer.explanation);
    cr_expect_float_eq(tuning_ranked(&tune->tuning, 0)->marks->value, 120, 1e-9);
    EXPECT_HAS(tune->answer.sureness, "The answer is the same in 100% of 10 plausible rulebooks");
}

Test(report_study_plays, a_rule_is_tuned_to_come_near_other_rules_in_bounds) {
    g_autoptr(Arena) arena = arena_new();
    const TuneBlock *tune = given_tune(
        arena, BATTLE "readings: no, trials: 10, vary: {battle.bounds: [1, 3]}, targets: [{target: "
                      "t, measure: mean_bounds, before: {battle.bounds: 3}}]");
    cr_expect_str_eq(tune->answer.verdict, "Set the limit on bounds to 3", "%s",
                     tune->answer.explanation);
}

Test(report_study_plays, the_first_form_of_a_rumble_target_is_the_general_one) {
    static const char *const forms[] = {
        "players: 3, within: 30, rumbles: 3",
        "play: rumble, players: 3, measure: unfairness, at_most: 30, trials: 3"};
    g_autoptr(Arena) arena = arena_new();
    const Tuning *tunings[2];
    for (int i = 0; i < 2; i++) {
        tunings[i] =
            &given_tune(
                 arena,
                 arena_printf(
                     arena,
                     "readings: no, vary: {rumble.handicap: [0, 40]}, targets: [{target: t, %s}]",
                     forms[i]))
                 ->tuning;
        cr_expect_float_eq(tuning_target(tunings[i], 0)->high, 0.3, 1e-12);
        cr_expect_eq(tally_trials(tunings[i]->searched->played[0]->tally), 3);
    }
    for (guint i = 0; i < 2; i++) {
        cr_expect_geq(tunings[0]->searched[i].marks->value, 0);
        cr_expect_arr_eq(tunings[0]->searched[i].marks, tunings[1]->searched[i].marks,
                         sizeof(Estimate));
        cr_expect_arr_eq(tuning_ranked(tunings[0], i)->marks, tuning_ranked(tunings[1], i)->marks,
                         sizeof(Estimate));
    }
}

Test(report_study_plays, figures_that_do_not_match_are_neither_averaged_nor_compared) {
    static const char *const checks[][2] = {
        {"measure: swiss, before: {armies: [swiss, scots]}, after: {armies: [scots, swiss]}",
         "the same place in every hat"},
        {"measure: swiss, over: {hat: {X: {armies: [swiss, scots]}, Y: {armies: [scots, swiss]}}}",
         "the same place in every hat"},
        {"measure: mean_minutes_in_turn, over: {minutes: [1, 9]}", "different paces"},
        {"trials: 2, measure: unfairness, over: {players: [2, 4]}", "over numbers of players"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(Arena) arena = arena_new();
        EXPECT_HAS(study_refusal(arena, arena_printf(arena, "show: [{figure: F, " RUMBLE "%s}]",
                                                     checks[i][0])),
                   checks[i][1]);
    }
}

Test(report_study_plays, a_row_without_a_result_is_never_the_nearest) {
    g_autoptr(Arena) arena = arena_new();
    const char *block = BATTLE "trials: 4, readings: no, measure: mean_bounds_to_win, before: {}, "
                               "after: {bounds: $n}, nearest: is like, ";
    EXPECT_HAS(given_question(arena, 1, arena_printf(arena, "%s rows: {$n: [1, 100]}", block))
                   ->verdict.words,
               "100 is like");
    cr_expect_str_eq(given_question(arena, 1, arena_printf(arena, "%s rows: {$n: [1, 2]}", block))
                         ->verdict.words,
                     "Never decided");
}

Test(report_study_plays, a_change_of_pace_alone_is_a_change_in_time) {
    g_autoptr(Arena) arena = arena_new();
    const Grid *grid =
        &given_figure(
             arena, 1,
             SHORT_RUMBLE
             "trials: 2, measure: mean_minutes_in_turn, before: {minutes: 1}, after: {minutes: 3}")
             ->grid;
    g_auto(Slice) slice = grid_slice(grid, grid->comparisons, GRID_INDEX(0, 0, 0));
    cr_expect_eq(slice.tally->totals->differed, 0);
    cr_expect_null(slice_quantity(&slice, DIFFERENCE).instead);
}

Test(report_study_plays, a_rumble_has_as_many_players_as_armies_are_named) {
    g_autoptr(Arena) arena = arena_new();
    const Grid *grid = &given_figure(arena, 1,
                                     "play: rumble, armies: [swiss, scots, norman], trials: 2, "
                                     "rumble.sets_after_last_entry: 1")
                            ->grid;
    cr_expect_eq(grid_first(grid)->scenario->setup.players, 3);
}

Test(report_study_plays, a_change_of_cost_alone_is_a_change_in_ap_lost) {
    g_autoptr(Arena) arena = arena_new();
    Tally *tally = arena_own(arena, tally_new(&PLAY_BATTLE, true), (GDestroyNotify)tally_free);
    BattleRecord *records = ARENA_NEW(arena, BattleRecord, 2);
    records[BEFORE].half_ap_lost[0] = 22;
    records[AFTER].half_ap_lost[0] = 36;
    const Observation before[] = {{.record = records}, {.record = records}};
    const Observation after[] = {{.record = records + 1}, {.record = records + 1}};
    tally_count(tally, 0, 2, before, after, 5);
    Measure lost = measure_named(arena, &PLAY_BATTLE, "mean_ap_lost_a");
    cr_expect_eq(tally->totals->differed, 0);
    cr_expect_float_eq(quantity_of(tally, &lost, DIFFERENCE).estimate.value, 7, 1e-12);
    cr_expect_null(quantity_of(tally, &lost, DIFFERENCE).instead);
}
