#include "sim/commander/pitched.h"

#include "sim/army/strength.h"
#include "sim/battle/works.h"
#include "sim/commander/luck.h"

#include <math.h>

// A table that replaces one that could not be laid takes a number that no trial has.
enum { TABLES_TRIED = 8, SPARE_TABLE_SHIFT = 56 };

const Outcomes PITCHED_OUTCOMES = {4, {"a_won", "drawn", "unresolved", "b_won"}};

struct Pitched {
    BattleRules *rules;
    PitchedOptions options;
    TablePlan *tables[2]; // by who attacks
    BattleRoom room;
    uint64_t key;
};

struct Battlefield {
    const Pitched *pitched;
    Battle *battle;
    Layout *layouts[2];
    Commander *commanders[2];
};

// The list's name is left out of the key, so that a list fights the same battles however it was
// saved.
static uint64_t army_key(const Rules *rules, const Army *army) {
    uint64_t key = 0;
    for (guint i = 0; i < army->commands->len; i++) {
        const ArmyCommand *command = army_command(army, i);
        key = dice_mix(key);
        for (guint j = 0; j < command->contingents->len; j++) {
            const Contingent *contingent = command_contingent(command, j);
            if (contingent->troop != FORTIFICATION) {
                key +=
                    dice_key(rules->catalogue->troops[contingent->troop].name) * contingent->count;
            }
        }
    }
    return dice_mix(key);
}

static bool plan_tables(Pitched *pitched, const Rules *rules, GError **error) {
    const PitchedOptions *options = &pitched->options;
    for (int a = 0; a < 2; a++) {
        TableOptions table = {{options->armies[a], options->armies[!a]},
                              options->terrain,
                              options->beside,
                              {options->policies[a], options->policies[!a]}};
        if (!(pitched->tables[a] = table_plan_new(rules, &table, error))) {
            return false;
        }
    }
    g_autoptr(Layout) layout = layout_new(pitched->tables[0]);
    pitched->room =
        (BattleRoom){table_limits(pitched->tables[0])->size, 2,
                     (int)(options->armies[0]->commands->len + options->armies[1]->commands->len),
                     layout->forces[0].element_count + layout->forces[1].element_count};
    for (const Force *force = layout->forces; force < layout->forces + 2; force++) {
        for (int i = 0; i < force->element_count; i++) {
            if (!kind_admit(pitched->rules, &force->elements[i], error)) {
                return false;
            }
        }
    }
    return pitched->room.elements <= MOST_IN_BATTLE ||
           bad_input(error,
                     "these armies have %d elements with their Bg, and a battle takes at most %d",
                     pitched->room.elements, MOST_IN_BATTLE);
}

// Larger armies take longer to break. Rules that do not say from what size keep one limit for all.
static int usual_bounds(const BattleRules *rules, const Army *const armies[2]) {
    const Entry *from = entry_find(rules->base->entries, "battle.bounds_grow_from");
    gint64 half_ee = MAX(army_strength(rules->base, armies[0]).half_ee,
                         army_strength(rules->base, armies[1]).half_ee);
    double growth = from ? fmax(1, (double)half_ee / 2 / from->number) : 1;
    return (int)fmin(round(rules->bounds.value * growth), MOST_BATTLE_BOUNDS);
}

Pitched *pitched_new(const Rules *rules, const PitchedOptions *options, GError **error) {
    Pitched *pitched = g_new0(Pitched, 1);
    pitched->options = *options;
    for (int i = 0; i < 2; i++) {
        if (!options->policies[i] && style_has_plan(options->styles[i])) {
            pitched->options.policies[i] = PLANNED_POLICY;
        }
    }
    const Army *const *listed = options->listed ? options->listed : options->armies;
    pitched->key = army_key(rules, listed[0]) + army_key(rules, listed[1]);
    pitched->rules = battle_rules_new(rules, error);
    if (!pitched->rules || !plan_tables(pitched, rules, error)) {
        pitched_free(pitched);
        return NULL;
    }
    pitched->rules->bounds.value =
        options->bounds ? options->bounds : usual_bounds(pitched->rules, options->armies);
    return pitched;
}

void pitched_free(Pitched *pitched) {
    g_clear_pointer(&pitched->tables[0], table_plan_free);
    g_clear_pointer(&pitched->tables[1], table_plan_free);
    g_free(pitched->rules);
    g_free(pitched);
}

uint64_t pitched_key(const Pitched *pitched) {
    return pitched->key;
}

const char *pitched_policy(const Pitched *pitched, int army) {
    return table_policy(pitched->tables[0], army);
}

int pitched_bounds(const Pitched *pitched) {
    return pitched->rules->bounds.value;
}

Battlefield *battlefield_new(const Pitched *pitched) {
    const Style *styles = pitched->options.styles;
    Battlefield *field = g_new(Battlefield, 1);
    *field = (Battlefield){.pitched = pitched, .battle = battle_new(pitched->rules, pitched->room)};
    for (int i = 0; i < 2; i++) {
        field->layouts[i] = layout_new(pitched->tables[i]);
        // One commander plays both armies if their styles are the same, so that the odds are worked
        // out only once.
        field->commanders[i] = i && styles[0] == styles[1]
                                   ? field->commanders[0]
                                   : commander_new(pitched->rules, styles[i],
                                                   &pitched->options.evaluation, pitched->room);
    }
    return field;
}

void battlefield_free(Battlefield *field) {
    layout_free(field->layouts[0]);
    layout_free(field->layouts[1]);
    if (field->commanders[1] != field->commanders[0]) {
        commander_free(field->commanders[1]);
    }
    commander_free(field->commanders[0]);
    battle_free(field->battle);
    g_free(field);
}

static PitchedEnding ending_of(const Battle *battle, int attacker, const Luck *luck) {
    const BattleArmy *a = &battle->armies[attacker], *b = &battle->armies[!attacker];
    int outcome = a->broken ? b->broken ? DRAWN : B_WON : b->broken ? A_WON : UNRESOLVED;
    bool decided = outcome == A_WON || outcome == B_WON;
    return (PitchedEnding){{outcome, battle->bound, {a->half_ap_lost, b->half_ap_lost}},
                           decided && broke_by_baggage(battle, battle->armies[DEFENDER].broken),
                           battle->history,
                           a->side ? -luck->total : luck->total};
}

LayoutResult pitched_fight(Battlefield *field, TrialId trial, Watcher *watcher,
                           BattleCounts *counts, PitchedEnding *ending) {
    const Pitched *pitched = field->pitched;
    int attacker = pitched_attacker(trial.number);
    Layout *layout = field->layouts[attacker];
    LayoutResult laying = {.outcome = TABLE_GAVE_UP};
    trial.number /= 2;
    for (uint64_t i = 0; i < TABLES_TRIED && laying.outcome == TABLE_GAVE_UP; i++) {
        laying = table_lay(pitched->tables[attacker], trial.seed,
                           trial.number | i << SPARE_TABLE_SHIFT, layout);
    }
    if (laying.outcome != TABLE_LAID) {
        return laying;
    }
    Battle *battle = field->battle;
    Luck luck = luck_new(&pitched->options.evaluation, false, watcher);
    battle_begin(battle, &layout->ground, trial, &luck.watcher, counts);
    for (int role = ATTACKER; role <= DEFENDER; role++) {
        works_place(pitched->rules, &layout->forces[role]);
        battle_enter(battle, &layout->forces[role], role, field->commanders[attacker ^ role]);
    }
    while (battle->bound < pitched_bounds(pitched) && !battle->armies[ATTACKER].broken &&
           !battle->armies[DEFENDER].broken) {
        battle_bound(battle, battle->bound % 2);
    }
    *ending = ending_of(battle, attacker, &luck);
    battle->watcher = NULL;
    return laying;
}
