// Calling time, which is our addition to the game.
#include "tests/sim/rumble/fixture.h"

#include <criterion/criterion.h>

static RumbleFixture *timed(const char *options, int players, int minutes) {
    RumbleFixture *fixture = fixture_new(options, players, BLADES, WAY_COUNT);
    rumble_state_free(fixture->state);
    rumble_free(fixture->rumble);
    fixture->options.minutes_of_play = minutes;
    fixture->rumble = rumble_new(fixture->rules, &fixture->options, NULL);
    cr_assert_not_null(fixture->rumble);
    fixture->state = rumble_state_new(fixture->rumble);
    return fixture;
}

Test(rumble_time, points_pick_the_standing_army_that_has_destroyed_most) {
    Seat seats[] = {{.half_ap_destroyed = 90, .out = 7},
                    {.half_ap_destroyed = 20},
                    {.half_ap_destroyed = 20},
                    {.half_ap_destroyed = 0}};
    cr_expect_eq(winner_on_points(seats, 4), 1);
    seats[3].half_ap_destroyed = 21;
    cr_expect_eq(winner_on_points(seats, 4), 3);
    seats[1].out = seats[2].out = seats[3].out = 9;
    cr_expect_eq(winner_on_points(seats, 4), 0);
}

typedef struct {
    Watcher watcher;
    int half_ap[MOST_PLAYERS];
} Losses;

static void note(Watcher *watcher, const Battle *battle, G_GNUC_UNUSED const Event *event) {
    for (int i = 0; i < battle->army_count; i++) {
        ((Losses *)watcher)->half_ap[i] = battle->armies[i].half_ap_lost;
    }
}

Test(rumble_time, of_two_players_each_holds_what_the_other_has_lost) {
    g_autoptr(RumbleFixture) fixture = timed("", 2, 120);
    int all = 0;
    for (int trial = 0; trial < 4; trial++) {
        Losses losses = {{.see = note}, {0}};
        RumbleEnding ending = fixture_play(fixture, trial, &losses.watcher);
        cr_expect_eq(ending.seats[0].half_ap_destroyed, losses.half_ap[1]);
        cr_expect_eq(ending.seats[1].half_ap_destroyed, losses.half_ap[0]);
        all += losses.half_ap[0] + losses.half_ap[1];
    }
    cr_expect_gt(all, 0);
}

Test(rumble_time, time_is_called_after_the_last_whole_set_that_fits) {
    g_autoptr(RumbleFixture) fixture =
        timed("--set rumble.minutes_a_player=3 --set rumble.table.size=6000", 3, 47);
    RumbleEnding ending = fixture_play(fixture, 0, NULL);
    cr_expect_eq(ending.bounds, 14);
    cr_expect(ending.on_points);
    cr_expect_eq(ending.winner, winner_on_points(ending.seats, 3));
}

Test(rumble_time, a_game_that_ends_in_time_is_the_game_as_it_is_written) {
    g_autoptr(RumbleFixture) written = fixture_new("", 3, BLADES, WAY_COUNT);
    g_autoptr(RumbleFixture) fixture = timed("", 3, 168);
    int won = 0;
    for (int trial = 0; trial < 4; trial++) {
        RumbleEnding was = fixture_play(written, trial, NULL);
        RumbleEnding is = fixture_play(fixture, trial, NULL);
        cr_expect_eq(is.history, was.history);
        cr_expect_not(was.on_points);
        cr_expect_eq(is.on_points, was.winner == NOBODY);
        cr_expect(is.on_points || is.winner == was.winner);
        won += !is.on_points;
    }
    cr_expect_gt(won, 0);
}
