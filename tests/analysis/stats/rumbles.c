// The rumbles here are made up, so that the true figures are known.
#include "analysis/views/rumble/findings.h"
#include "sim/load/mix.h"
#include "sim/load/rules/load.h"
#include "sim/rumble/plan.h"
#include "tests/analysis/stats/made.h"

#include <criterion/criterion.h>
#include <math.h>

enum { PLAYERS = MADE_PLAYERS, RUNS = 300, RUMBLES = 80 };

static void count(const Comparison *made, RumbleEnding ending, int times) {
    made_rumble(made, times, NULL, ending);
}

static Inequality unfairness(const Comparison *made) {
    return tally_inequality(made->tally, RUMBLE_ENTRY, AFTER);
}

// Each seat has one of two armies at random, one rumble in five has no winner, and all seats are
// alike. After the change, half of the last place's wins go to the first.
static void count_random(Comparison *made, GRand *random) {
    RumbleEnding before = {.winner = g_rand_int_range(random, NOBODY, PLAYERS)};
    for (int place = 0; place < PLAYERS; place++) {
        before.seats[place].army = g_rand_boolean(random);
    }
    RumbleEnding after = before;
    after.winner = before.winner == PLAYERS - 1 && g_rand_boolean(random) ? 0 : before.winner;
    after.bounds = g_rand_int_range(random, 0, 101);
    made_rumble(made, 1, &before, after);
}

Test(stats_rumbles, intervals_hold_the_truth_as_often_as_they_say) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Comparison *made = made_rumbles(arena);
    const double truths[] = {0.25, 0.125, 50, 0.5, 90};
    int held[G_N_ELEMENTS(truths)] = {0};
    double width = 0;
    for (int run = 0; run < RUNS; run++) {
        comparison_restart(made);
        for (int i = 0; i < RUMBLES; i++) {
            count_random(made, random);
        }
        const Estimate found[] = {made_figure(made->tally, RUMBLE_ARMY, AFTER),
                                  made_figure(made->tally, RUMBLE_ENTRY, DIFFERENCE),
                                  made_figure(made->tally, RUMBLE_BOUNDS, AFTER),
                                  unfairness(made).gap,
                                  tally_percentile(made->tally, RUMBLE_BOUNDS, AFTER, 0.9)};
        for (size_t i = 0; i < G_N_ELEMENTS(truths); i++) {
            held[i] += found[i].low <= truths[i] && found[i].high >= truths[i];
        }
        width += (found->high - found->low) / RUNS;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(truths); i++) {
        cr_expect_geq(held[i], 0.92 * RUNS, "figure %zu held %d times", i, held[i]);
    }
    // A rumble's wins less a quarter of its seats have a variance of 3/16, over 2 seats. Were the
    // seats independent it would be 3/8, and the interval 1.4 times as wide.
    cr_expect_float_eq(width, 2 * 1.96 * sqrt(3.0 / 16 / (0.8 * RUMBLES)) / 2, 0.015);
}

// Every place is fair, so the furthest is only the luckiest or the unluckiest.
Test(stats_rumbles, the_furthest_place_has_an_interval_that_allows_for_its_being_picked) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Comparison *made = made_rumbles(arena);
    int held = 0, held_alone = 0;
    for (int run = 0; run < RUNS; run++) {
        comparison_restart(made);
        for (int i = 0; i < RUMBLES; i++) {
            count(made, (RumbleEnding){.winner = g_rand_int_range(random, 0, PLAYERS)}, 1);
        }
        Inequality worst = unfairness(made);
        held += !estimate_excludes(worst.times, 1) && worst.gap.low == 0;
        held_alone += !estimate_excludes(
            rumbles_times_fair(rumbles_of(made), RUMBLE_ENTRY + worst.item, 1), 1);
    }
    cr_log_info("held in %d runs of %d, and uncorrected in %d", held, RUNS, held_alone);
    cr_expect_geq(held, 0.92 * RUNS);
}

Test(stats_rumbles, the_order_is_fair_or_unfair_only_when_the_trials_can_tell) {
    g_autoptr(Arena) arena = arena_new();
    Comparison *made = made_rumbles(arena);
    for (int place = 0; place < PLAYERS; place++) {
        count(made, (RumbleEnding){.winner = place}, 5);
    }
    cr_expect(g_str_has_prefix(verdict_on_entry(rumbles_of(made), FAIR_MARGIN), "Too few"));
    for (int place = NOBODY; place < PLAYERS; place++) {
        count(made, (RumbleEnding){.winner = place}, 195);
    }
    cr_expect_str_eq(verdict_on_entry(rumbles_of(made), FAIR_MARGIN), "The order of entry is fair");
    count(made, (RumbleEnding){.winner = 2}, 200);
    cr_expect_str_eq(verdict_on_entry(rumbles_of(made), FAIR_MARGIN),
                     "The order of entry is not fair");
    cr_expect_eq(unfairness(made).item, 2);
    cr_expect_float_eq(unfairness(made).gap.value, 0.6, 1e-12);
}

Test(stats_rumbles, a_corner_is_not_blamed_for_the_places_that_come_on_there) {
    g_autoptr(Arena) arena = arena_new();
    Comparison *made = made_rumbles(arena);
    count(made, (RumbleEnding){.winner = 0, .seats[0].gate = EDGE_GATES}, 1);
    count(made, (RumbleEnding){.winner = 3, .seats[0].gate = EDGE_GATES}, 9);
    cr_expect_float_eq(made_figure(made->tally, RUMBLE_GATE + BY_CORNER, AFTER).value, 0.1, 1e-12);
    cr_expect_float_eq(rumbles_times_fair(rumbles_of(made), RUMBLE_GATE + BY_CORNER, 1).value, 1,
                       1e-12);
}

Test(stats_rumbles, being_out_is_timed_from_the_start_and_from_entry) {
    g_autoptr(Arena) arena = arena_new();
    Comparison *made = made_rumbles(arena);
    count(made, (RumbleEnding){.seats = {[2] = {.entered = 4, .out = 8}, {.entered = 8}}}, 1);
    count(made, (RumbleEnding){.seats = {[2] = {.entered = 4, .out = 20}, {.entered = 8}}}, 1);
    count(made, (RumbleEnding){.seats = {[2] = {.entered = 4}, {.entered = 8}}}, 2);
    cr_expect_eq(made_figure(made->tally, RUMBLE_OUT + 2, AFTER).value, 0.5);
    cr_expect_eq(made_figure(made->tally, RUMBLE_OUT_EARLY + 2, AFTER).value, 0.25);
    cr_expect_eq(made_figure(made->tally, RUMBLE_OUT_BOUND + 2, AFTER).value, 14);
    cr_expect_eq(made_figure(made->tally, RUMBLE_LASTED + 2, AFTER).value, 10);
    cr_expect(isnan(made_figure(made->tally, RUMBLE_LASTED, AFTER).value));
}

Test(stats_rumbles, a_mix_is_read_as_users_type_it) {
    const char *const spellings[] = {"loyal=2,gang-up", "Loyal: 2; gang up: 1",
                                     "2 loyal, 1x gang_up", "2:0:1:0",
                                     "loyal 2%, gang-up 1%, hang-back=0"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        int mix[WAY_COUNT] = {1, 1, 1, 1};
        cr_expect(mix_read(spellings[i], mix, NULL), "%s", spellings[i]);
        cr_expect_arr_eq(mix, ((int[]){2, 0, 1, 0}), sizeof mix, "%s", spellings[i]);
    }
    const char *const wrong[] = {"", "loyal=0", "loyal=-1", "loyal,loyal", "1:2", "=2", "\xff"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;
        cr_expect(!mix_read(wrong[i], (int[WAY_COUNT]){0}, &error) && error, "%s", wrong[i]);
    }
}

Test(stats_rumbles, the_tally_has_room_for_the_longest_rumble_that_the_rules_allow) {
    g_autoptr(Arena) arena = arena_new();
    const Scenario *scenario = given_scenario(arena,
                                              "--rules rumble --set rumble.sets_between_entries=20 "
                                              "--set rumble.sets_after_last_entry=200",
                                              "rumble players=20");
    const Comparison *made = comparison_new(arena, NULL, scenario, 1, 0, 0, true);
    // The last player may wait for room for as long as the game may go on after he enters.
    int longest = 2 * (rumble_set_due(scenario->prepared, 19) +
                       2 * scenario_rumble_rules(scenario)->sets_after_last_entry);
    count(made, (RumbleEnding){.bounds = longest}, 1);
    cr_expect_eq(tally_percentile(made->tally, RUMBLE_BOUNDS, AFTER, 0.9).value, longest);
    static const Change longer[] = {{CHANGE_SET, "rumble.sets_between_entries", "21", {0}},
                                    {CHANGE_SET, "rumble.sets_after_last_entry", "201", {0}}};
    for (size_t i = 0; i < G_N_ELEMENTS(longer); i++) {
        RuleChoice choice = {.name = PLAY_RUMBLE.rules, .changes = &longer[i], .change_count = 1};
        cr_expect_null(rules_load(&choice, NULL));
    }
}
