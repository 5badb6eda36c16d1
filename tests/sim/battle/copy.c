// Copies of a battle, and the dice that they meet.
#include "sim/commander/tries.h"
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

#define LINES                                                                                      \
    "a Bd 0 -200 N; b Bd 80 -200 N; c Kn 240 -200 N chief; d Bw -160 -200 N | A Sp 0 100 S; B Sp " \
    "80 100 S; C Cv 240 100 S chief; D Ps -160 100 S"

static uint64_t play_on(Battle *battle, int bounds) {
    for (int i = 0; i < bounds; i++) {
        battle_bound(battle, battle->bound % 2);
    }
    return battle->history;
}

Test(battle_copy, a_copy_plays_on_as_the_original_does_and_can_be_restored) {
    g_autoptr(Position) position =
        position_new((Play){"--rules dbm", .troops = LINES, .real_die = true});
    Battle *battle = position->battle;
    Commander *commander = position_commander(position, STYLE_BALANCED);
    battle->players[0].commander = battle->players[1].commander = commander;
    g_autoptr(Battle) kept = battle_new(battle->rules, battle->room);
    g_autoptr(Battle) copy = battle_new(battle->rules, battle->room);
    uint64_t before = play_on(battle, 3);
    battle_copy(kept, battle);
    battle_copy(copy, kept);
    uint64_t after = play_on(copy, 6);
    cr_expect_neq(after, before);
    cr_expect_gt(copy->contacts, 0);
    cr_expect_eq(battle->history, before);
    cr_expect_eq(play_on(battle, 6), after);
    battle_copy(copy, kept);
    cr_expect_eq(play_on(copy, 6), after);
    battle_copy(copy, kept);
    battle_redraw_dice(copy, 7);
    cr_expect_neq(play_on(copy, 6), after);
    commander_free(commander);
}

Test(battle_copy, a_battle_returns_to_its_snapshot_and_remembered_assessments_change_nothing) {
    g_autoptr(Position) position =
        position_new((Play){"--rules dbm", .troops = LINES, .real_die = true});
    Commander *commander = position_commander(position, STYLE_BALANCED);
    g_autoptr(Battle) battle = battle_new(position->battle->rules, position->battle->room);
    battle_copy(battle, position->battle);
    battle->players[0].commander = battle->players[1].commander = commander;
    uint64_t before = play_on(battle, 2);
    Snapshot snapshot = snapshot_new(battle);
    battle_save(battle, snapshot);
    uint64_t after = play_on(battle, 8);
    cr_expect_gt(battle->contacts, 0);
    battle->assessments = assessments_new(battle->rules->base);
    for (int i = 0; i < 2; i++) {
        battle_restore(battle, snapshot);
        cr_expect_eq(battle->history, before);
        cr_expect_eq(play_on(battle, 8), after);
    }
    g_free(battle->assessments);
    snapshot_free(snapshot);
    commander_free(commander);
}

Test(battle_copy, a_remembered_try_is_of_the_same_order_in_the_same_position) {
    g_autoptr(Position) position = position_new((Play){"--rules dbm", .troops = LINES});
    Battle *battle = position->battle;
    bound_open(battle, 0);
    battle->commands[0].pips = 6;
    Snapshot start = snapshot_new(battle);
    battle_save(battle, start);
    BattleView view = battle_view(battle, 0);
    g_autofree Tries *tries = tries_new();
    tries_begin(tries);
    Order near = {ORDER_ADVANCE, 20 * PACE, .count = 2, .members = {0, 1}}, far = near;
    far.distance *= 3;
    for (int i = 0; i < 2; i++) {
        Move move;
        cr_assert(tries_allow(tries, &view, &near, &move));
        cr_expect(move.distance == 20 * PACE && move.steps[1].element == &battle->elements[1]);
        cr_assert(tries_allow(tries, &view, &far, &move));
        cr_expect_eq(move.distance, 60 * PACE);
        cr_assert_eq(bound_order(battle, 0, &far), ALLOWED);
        tries_follow(tries, &far);
        battle->commands[0].pips = 0;
        cr_expect_not(tries_allow(tries, &view, &near, &move));
        battle_restore(battle, start);
        tries_return(tries);
    }
    battle->commands[0].pips = 0;
    tries_begin(tries);
    cr_expect_not(tries_allow(tries, &view, &near, &(Move){0}));
    snapshot_free(start);
}

// The dice of one element's combats, as the digits of a number.
typedef struct {
    Watcher watcher;
    const BattleElement *element;
    int digits, others;
} Rolls;

static void note_roll(Watcher *watcher, G_GNUC_UNUSED const Battle *battle, const Event *event) {
    Rolls *rolls = (Rolls *)watcher;
    for (int i = 0; event->combat && i < 2; i++) {
        bool own = event->combat->elements[i] == rolls->element;
        rolls->digits = own ? 10 * rolls->digits + event->combat->dice[i] : rolls->digits;
        rolls->others += !own;
    }
}

static Rolls rolls_of_b(const char *troops, uint64_t seed) {
    g_autoptr(Position) position = position_new((Play){.troops = troops});
    Rolls rolls = {{.see = note_roll}, .element = position->named['b']};
    position->recorder.next = &rolls.watcher;
    position->favourite = position->named['a'];
    position->battle->trial.seed = seed;
    play_on(position->battle, 1);
    return rolls;
}

Test(battle_copy, an_element_rolls_the_same_dice_whatever_was_fought_before_it) {
    unsigned faces = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        Rolls alone = rolls_of_b("a Sp 0 -500 N; b Sp 400 0 N | A Sp 0 0 S; B Sp 400 0 S", seed),
              second = rolls_of_b("a Sp 0 0 N; b Sp 400 0 N | A Sp 0 0 S; B Sp 400 0 S", seed);
        cr_expect_gt(second.others, alone.others);
        cr_expect_eq(alone.digits, second.digits);
        faces |= 1U << alone.digits;
    }
    cr_expect_geq(__builtin_popcount(faces), 5);
}
