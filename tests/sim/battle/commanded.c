// Positions played by the shipped commanders. No test depends on what they choose to do.
#include "sim/commander/commander.h"
#include "tests/sim/battle/position.h"

#include <criterion/criterion.h>

enum { ARMIES = 5, MOST_ORDERS = 256 };

// Two ranks of five, facing the centre from one of its four sides. False if someone is in the way.
static bool enter_at_edge(Position *position, int army, Commander *commander) {
    static const char *const troops[] = {"Cv", "Irr Wb", "Pk", "Bw", "Irr Kn", "Ps", "El", "LH"};
    Facing facing = facing_of_edge((Facing){0, FACING_ONE}, army % 4);
    Base block = {point_from(place_of("0", "0"), facing, 0, -600 * PACE), facing, 500 * PACE,
                  300 * PACE};
    FOR_NEAR(other, &position->battle->strips, position->battle->on_table, base_box(&block)) {
        return false;
    }
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < 10; i++) {
        Point at = point_from((Point){0, 0}, facing, (i % 5 - 2) * 80, i < 5 ? -650 : -750);
        g_string_append_printf(text, "x %s %d %d %c %s;", troops[(i + 3 * army) % 8], at.x, at.y,
                               "NESW"[army % 4], i ? "" : "chief");
    }
    position_enter(position, text->str, army % 2);
    position->battle->players[army].commander = commander;
    return true;
}

static bool is_near_others(const Battle *battle, int army) {
    const BattleElement *end = battle->elements + battle->element_count;
    bool near = false;
    for (const BattleElement *own = battle->elements; own < end; own++) {
        for (const BattleElement *other = battle->elements; other < end; other++) {
            near |= own->army == army && other->army != army && own->presence != LOST &&
                    other->presence != LOST &&
                    bases_within(&own->base, &other->base, battle->rules->longest_move);
        }
    }
    return near;
}

Test(battle_commanded, armies_that_enter_late_change_sides_and_fight_on_pass_the_audit) {
    g_autoptr(Position) position = position_new(
        (Play){"--rules dbm --set battle.demoralised_run=no --set battle.demoralised_attack=yes",
               "wood -100 -100 60 60", .troops = "", .real_die = true});
    Battle *battle = position->battle;
    Commander *commanders[STYLE_COUNT];
    for (Style style = 0; style < STYLE_COUNT; style++) {
        commanders[style] = position_commander(position, style);
    }
    int late = 0, changes = 0, broken = 0;
    for (uint64_t trial = 0; trial < 20; trial++) {
        Dice dice = dice_seeded(trial, 0);
        battle_begin(battle, &position->ground, (TrialId){1, 0, trial}, &position->recorder, NULL);
        for (int set = 0; set < 20; set++) {
            // The expert is slow, so he commands in one trial only.
            Style style = dice_roll(&dice, STYLE_COUNT) - 1;
            style = style == STYLE_EXPERT && trial ? STYLE_BALANCED : style;
            while (battle->army_count < MIN(2 + set / 2, ARMIES) &&
                   enter_at_edge(position, battle->army_count,
                                 commanders[trial || set ? style : STYLE_EXPERT])) {
                late += set > 0;
            }
            int army = dice_roll(&dice, battle->army_count) - 1;
            if (!is_near_others(battle, army)) {
                battle_change_side(battle, army);
                changes++;
            }
            battle_bound(battle, 0);
            battle_bound(battle, 1);
        }
        broken += battle->armies[0].broken;
        const char *breach = battle_audit_breach(position->audit);
        cr_expect_null(breach, "trial %d: %s", (int)trial, breach);
    }
    cr_expect(late >= 40 && changes >= 20 && broken, "%d, %d, %d", late, changes, broken);
    for (Style style = 0; style < STYLE_COUNT; style++) {
        commander_free(commanders[style]);
    }
}

// A hash of each move that is ordered, until an ambush is found.
typedef struct {
    Watcher watcher;
    bool over;
    int count;
    uint64_t moves[MOST_ORDERS];
} Orders;

static void note_order(Watcher *watcher, const Battle *battle, const Event *event) {
    Orders *orders = (Orders *)watcher;
    (void)battle;
    orders->over |= event->kind == EVENT_REVEALED || orders->count == MOST_ORDERS;
    if (event->kind == EVENT_ORDER && !orders->over) {
        uint64_t hash = event->move->kind;
        for (int i = 0; i < event->move->count; i++) {
            const Base *to = &event->move->steps[i].to;
            hash = dice_mix(dice_mix(dice_mix(hash ^ to->front.x) ^ to->front.y) ^ to->facing.x);
        }
        orders->moves[orders->count++] = hash;
    }
}

static Orders orders_against(Style style, const char *hidden) {
    g_autofree char *troops = g_strconcat(
        "a Cv 0 -300 N chief; b Bd 80 -300 N; c Bd 160 -300 N; d Kn -200 -300 N; e Bw 400 -300 N; "
        "f LH -500 -300 N | A Pk 0 200 S; B Sp 240 200 S; C Ax -300 200 S; ",
        hidden, NULL);
    g_autoptr(Position) position =
        position_new((Play){"--rules dbm", .troops = troops, .real_die = true});
    Orders orders = {.watcher = {.see = note_order}};
    position->recorder.next = &orders.watcher;
    Commander *commander = position_commander(position, style);
    position->battle->players[0].commander = commander;
    for (int bound = 0; bound < 12; bound++) {
        battle_bound(position->battle, bound % 2);
    }
    commander_free(commander);
    return orders;
}

Test(battle_commanded, orders_do_not_depend_on_where_enemies_in_ambush_are) {
    const char *const hidden[] = {
        "D Pk -1100 1100 S ambush; E Sp 1100 1100 S ambush; F Kn 0 1100 S ambush chief",
        "D Pk 0 230 S ambush; E Sp 240 230 S ambush; F Kn -300 240 S ambush chief",
        "D Pk 80 200 S ambush; E Sp 160 200 S ambush; F Kn -80 200 S ambush chief",
        "D Pk 650 -100 W ambush; E Sp -750 0 E ambush; F Kn 0 -600 N ambush chief"};
    for (Style style = 0; style < STYLE_COUNT; style++) {
        Orders first = orders_against(style, hidden[0]);
        for (size_t i = 1; i < G_N_ELEMENTS(hidden); i++) {
            Orders other = orders_against(style, hidden[i]);
            int count = MIN(first.count, other.count);
            cr_expect(count > 0 || style == STYLE_WAITING, "%s", STYLE_WORDS[style]);
            cr_expect_arr_eq(first.moves, other.moves, count * sizeof *first.moves, "%s: %s",
                             STYLE_WORDS[style], hidden[i]);
        }
    }
}

// The orders of one bound, with the PIPs rolled, when the dice to come follow from `luck`.
static Orders orders_before(Style style, uint64_t luck, uint64_t *history) {
    g_autoptr(Position) position = position_new((Play){
        "--rules dbm",
        .troops =
            "a Cv 0 0 N chief; b Bd 80 0 N; c Bd 160 0 N; d Kn -200 0 N; e Bw 400 0 N; f LH -400 0 "
            "N | "
            "A Bd 0 90 S; B Sp 160 90 S; C Cv -200 140 S chief; D Bw 400 150 S; E Cv -400 200 S"});
    Battle *battle = position->battle;
    Orders orders = {.watcher = {.see = note_order}};
    position->recorder.next = &orders.watcher;
    position_run(position, "bound 0 4");
    Dice choices = battle->players[0].choice_dice;
    battle_redraw_dice(battle, luck);
    battle->players[0].choice_dice = choices;
    Commander *commander = position_commander(position, style);
    BattleView view = battle_view(battle, 0);
    commander->begin(commander, &view);
    for (Order order; commander->next_order(commander, &view, &order);) {
        cr_assert_eq(bound_order(battle, 0, &order), ALLOWED);
    }
    bound_turn_to_face(battle);
    bound_resolve(battle);
    *history = battle->history;
    commander_free(commander);
    return orders;
}

Test(battle_commanded, orders_do_not_depend_on_the_dice_to_come) {
    for (Style style = 0; style < STYLE_RANDOM; style++) {
        uint64_t first_history = 0, history = 0;
        Orders first = orders_before(style, 0, &first_history);
        bool fared_otherwise = false;
        for (uint64_t luck = 1; luck < 8; luck++) {
            Orders other = orders_before(style, luck, &history);
            cr_expect_eq(first.count, other.count, "%s", STYLE_WORDS[style]);
            cr_expect_arr_eq(first.moves, other.moves, sizeof first.moves, "%s",
                             STYLE_WORDS[style]);
            fared_otherwise |= history != first_history;
        }
        cr_expect(first.count && fared_otherwise, "%s", STYLE_WORDS[style]);
    }
}
