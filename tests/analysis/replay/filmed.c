#include "tests/analysis/replay/filmed.h"

#include "sim/commander/pitched.h"
#include "sim/deployment/lineup.h"
#include "tests/sim/deployment/scene.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>

enum { CROWD_TABLE = 2400 * PACE, FILES = 4, PLACES_AN_EDGE = 5, MOST_IN_ARMY = 16 };

static void witness(Watcher *watcher, const Battle *battle, const Event *event) {
    Filmed *filmed = (Filmed *)watcher;
    Seen seen = {.kind = event->kind,
                 .pips = event->kind == EVENT_ORDER ? event->move->pips : 0,
                 .loss = event->loss};
    for (int i = 0; i < 2 && (seen.kind == EVENT_SHOOTING || seen.kind == EVENT_CLOSE_COMBAT);
         i++) {
        seen.dice[i] = event->combat->dice[i];
        seen.totals[i] = event->combat->exchange.totals[i];
        seen.fighters[i] = event->combat->elements[i]->index;
    }
    g_array_append_val(filmed->events, seen);
    g_array_append_vals(g_array_set_size(filmed->elements, 0), battle->elements,
                        battle->element_count);
    g_array_append_vals(g_array_set_size(filmed->commands, 0), battle->commands,
                        battle->command_count);
    g_array_append_vals(g_array_set_size(filmed->armies, 0), battle->armies, battle->army_count);
}

static Filmed *filmed_new(void) {
    Arena *arena = arena_new();
    Replay *replay = arena_own(arena, replay_new(), (GDestroyNotify)replay_free);
    Filmed *filmed = ARENA_NEW(arena, Filmed, 1);
    *filmed = (Filmed){{witness, .next = replay_watcher(replay)},
                       arena,
                       replay,
                       arena_array(arena, sizeof(Seen)),
                       arena_array(arena, sizeof(BattleElement)),
                       arena_array(arena, sizeof(BattleCommand)),
                       arena_array(arena, sizeof(BattleArmy))};
    return filmed;
}

void filmed_free(Filmed *filmed) {
    arena_free(filmed->arena);
}

Filmed *filmed_battle(const char *a, const char *b, uint64_t trial, const char *title) {
    Filmed *filmed = filmed_new();
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Rules) rules = given_rules(NULL, "");
    PitchedOptions options = {0};
    for (int i = 0; i < 2; i++) {
        Army *army = army_load(rules, i ? b : a, NULL, NULL, NULL, NULL, NULL);
        options.armies[i] = arena_own(arena, army, (GDestroyNotify)army_free);
        for (guint command = 0; title && command < army->commands->len; command++) {
            army->title = army_command(army, command)->name = arena_printf(arena, "%s", title);
        }
    }
    g_autoptr(Pitched) pitched = pitched_new(rules, &options, NULL);
    cr_assert_not_null(pitched);
    g_autoptr(Battlefield) field = battlefield_new(pitched);
    PitchedEnding ending;
    LayoutResult laying = pitched_fight(field, (TrialId){1, pitched_key(pitched), trial},
                                        &filmed->witness, NULL, &ending);
    cr_assert_eq(laying.outcome, TABLE_LAID);
    return filmed;
}

// Draws the army up at one of the places round the table's edge, and says whether there is room.
static bool draw_up(const Battle *battle, Force *force, int place) {
    static const Facing inwards[] = {
        {0, FACING_ONE}, {0, -FACING_ONE}, {FACING_ONE, 0}, {-FACING_ONE, 0}};
    Facing facing = inwards[place % 4];
    int32_t width = force->elements->base.width;
    int32_t along = ((place / 4 + 2) % PLACES_AN_EDGE - 2) * (FILES * width + 20 * PACE);
    int32_t ahead[FILES] = {0};
    bool clear = true;
    for (int i = 0; i < force->element_count; i++) {
        Base *base = &force->elements[i].base;
        base->facing = facing;
        base->front = point_from((Point){CROWD_TABLE / 2, CROWD_TABLE / 2}, facing,
                                 along + i % FILES * width - (FILES - 1) * width / 2,
                                 ahead[i % FILES] + 260 * PACE - CROWD_TABLE / 2);
        ahead[i % FILES] -= base->depth;
        for (int other = 0; other < battle->element_count; other++) {
            const BattleElement *there = &battle->elements[other];
            clear &= there->presence == LOST || !bases_within(base, &there->base, PACE);
        }
    }
    return clear;
}

static void enter(Battle *battle, const Army *army, Commander *commander) {
    Lineup lineup;
    cr_assert(lineup_init(&lineup, battle->rules->base, army, NULL, NULL));
    Force force = {.army = army,
                   .elements = (Element *)lineup.elements->data,
                   .element_count = (int)lineup.elements->len - lineup.baggage};
    int place = battle->army_count;
    while (!draw_up(battle, &force, place)) {
        cr_assert_lt(++place, battle->army_count + 4 * PLACES_AN_EDGE, "no room to enter");
    }
    battle_enter(battle, &force, battle->army_count % 2, commander);
    lineup_clear(&lineup);
}

Filmed *filmed_crowd(int armies, int bounds) {
    static const char *const lists[] = {"4 Bd, 4 Sp, 4 Ps", "4 Kn, 4 Cv, 4 LH", "4 Bw, 8 Wb"};
    Filmed *filmed = filmed_new();
    g_autoptr(Rules) rules = given_rules(NULL, "--rules dbm --set battle.demoralised_run=no");
    g_autoptr(Arena) arena = arena_new();
    BattleRules *battle_rules = arena_own(arena, battle_rules_new(rules, NULL), g_free);
    BattleRoom room = {CROWD_TABLE, armies, armies, armies * MOST_IN_ARMY};
    Commander *commander = arena_own(arena, commander_new(battle_rules, STYLE_NOVICE, NULL, room),
                                     (GDestroyNotify)commander_free);
    Ground *ground = ARENA_NEW(arena, Ground, 1);
    ground->size = CROWD_TABLE;
    g_autoptr(Battle) battle = battle_new(battle_rules, room);
    battle_begin(battle, ground, (TrialId){1, 0, 0}, &filmed->witness, NULL);
    for (int bound = 0; bound < bounds; bound++) {
        while (battle->army_count < MIN(armies, 2 + bound)) {
            Army *army = army_of(rules, lists[battle->army_count % 3]);
            enter(battle, arena_own(arena, army, (GDestroyNotify)made_army_free), commander);
            if (battle->army_count % 3 == 0) { // having just entered, it touches no enemy
                battle_change_side(battle, battle->army_count - 1);
            }
        }
        battle_bound(battle, bound % 2);
    }
    return filmed;
}

const char *filmed_page(const Filmed *filmed, const char *text) {
    g_autoptr(GError) error = NULL;
    char *page = replay_page(filmed->replay, text, text, text, &error);
    cr_assert_not_null(page, "%s", error->message);
    return arena_text(filmed->arena, page);
}
