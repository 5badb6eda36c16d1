// The play `battle`. Trials 2n and 2n + 1 share their terrain and dice, and so are one unit.
#include "sim/run/plays/battle.h"

#include "sim/army/strength.h"
#include "sim/audit/battle.h"
#include "sim/run/plays/sizes.h"
#include "sim/run/plays/table.h"

#define BATTLE_WORK 3e6 // between novices

enum { USUAL_BATTLES = 2000, EXPERTS_BATTLES = 100 };

enum { PAIRS_OF_SIZES = 4 };

typedef struct {
    ArmyMix mixes[2];
    Pitched *pitched[PAIRS_OF_SIZES]; // by sizes_drawn; NULL for a pair that is never drawn
    int bounds;
} Prepared;

int scenario_bounds(const Scenario *scenario) {
    return ((const Prepared *)scenario->prepared)->bounds;
}

const ArmyMix *scenario_mix(const Scenario *scenario, int side) {
    return &((const Prepared *)scenario->prepared)->mixes[side];
}

#define OF(member) FIELD(BattleRecord, member)

static const Metric METRICS[] = {
    {"a_score", "A's score", UNIT_SHARE, .sum = "a_score"},
    {"a_score_attacking", "A's score as attacker", UNIT_SHARE, OF(half_points[0]), OF(attacked[0]),
     0.5, .swapped = "b_score_attacking"},
    {"a_score_defending", "A's score as defender", UNIT_SHARE, OF(half_points[0]), OF(attacked[1]),
     0.5, .swapped = "b_score_defending"},
    {"decided", "Decided", UNIT_SHARE, .sum = "a_won + b_won"},
    {"attacker_share", "Wins by the attacker", UNIT_SHARE, OF(attacker_won), .base = OF(decided)},
    {"baggage_share", "Wins from baggage", UNIT_SHARE, OF(by_baggage), .base = OF(decided)},
    {"mean_bounds", "Bounds fought", .amount = OF(bounds), .json = "length.mean"},
    {"mean_ap_lost_a", "AP lost by A", .amount = OF(half_ap_lost[0]), .scale = 0.5,
     .swapped = "mean_ap_lost_b", .json = "ap_lost.a"},
    {"mean_ap_lost_b", "AP lost by B", .amount = OF(half_ap_lost[1]), .scale = 0.5,
     .swapped = "mean_ap_lost_a", .json = "ap_lost.b"},
    {"a_score_counted", "A's score as counted", UNIT_SHARE, .sum = "a_score", .as_counted = true},
    {"b_score_attacking", "B's score as attacker", UNIT_SHARE, OF(half_points[1]), OF(attacked[1]),
     0.5, .swapped = "a_score_attacking", .is_extra = true},
    {"b_score_defending", "B's score as defender", UNIT_SHARE, OF(half_points[1]), OF(attacked[0]),
     0.5, .swapped = "a_score_defending", .is_extra = true},
    {"a_by_baggage", "A won from baggage", UNIT_SHARE, OF(won_by_baggage[0]),
     .swapped = "b_by_baggage", .is_extra = true},
    {"b_by_baggage", "B won from baggage", UNIT_SHARE, OF(won_by_baggage[1]),
     .swapped = "a_by_baggage", .is_extra = true},
    {"mean_bounds_to_win", "Bounds to a win", .amount = OF(bounds), .base = OF(decided),
     .is_extra = true},
    {0}};

static void limits(const Scenario *scenario, void *data) {
    BattleRecord *most = data;
    most->bounds = 2 * (uint64_t)scenario_bounds(scenario);
    most->decided = most->attacker_won = most->by_baggage = 2;
    for (int side = 0; side < 2; side++) {
        Army *const *sizes = scenario_mix(scenario, side)->sizes;
        most->half_ap_lost[side] =
            2 * (uint64_t)army_strength(scenario->rules, sizes[sizes[1] != NULL]).half_ap;
        most->attacked[side] = 1;
        most->half_points[side] = most->won_by_baggage[side] = 2;
    }
}

void battle_record(const PitchedEnding *ending, uint64_t number, BattleRecord *record) {
    int outcome = ending->ending.outcome, attacker = pitched_attacker(number);
    record->bounds = ending->ending.bounds;
    record->decided = outcome == A_WON || outcome == B_WON;
    record->attacker_won = outcome == (attacker ? B_WON : A_WON);
    record->by_baggage = ending->by_baggage;
    for (int side = 0; side < 2; side++) {
        bool won = outcome == (side ? B_WON : A_WON);
        record->half_ap_lost[side] = ending->ending.half_ap_lost[side];
        record->attacked[side] = side == attacker;
        record->half_points[side] = won ? 2 : !record->decided;
        record->won_by_baggage[side] = won && ending->by_baggage;
    }
}

static bool prepare_sizes(Arena *arena, const Scenario *scenario, int sizes, GError **error) {
    const Setup *setup = &scenario->setup;
    Prepared *prepared = scenario->prepared;
    if (prepared->pitched[sizes]) {
        return true;
    }
    PitchedOptions options = {
        {prepared->mixes[0].sizes[sizes & 1], prepared->mixes[1].sizes[sizes >> 1]},
        {setup->commanders[0], setup->commanders[1]},
        {setup->policies[0], setup->policies[1]},
        setup->terrain,
        setup->beside,
        setup->evaluation,
        setup->bounds,
        scenario->armies};
    Pitched *pitched = prepared->pitched[sizes] = arena_own(
        arena, pitched_new(scenario->rules, &options, error), (GDestroyNotify)pitched_free);
    prepared->bounds = pitched ? MAX(prepared->bounds, pitched_bounds(pitched)) : 0;
    return pitched;
}

static bool prepare(Arena *arena, Armies *armies, Scenario *scenario, GError **error) {
    Setup *setup = &scenario->setup;
    Prepared *prepared = scenario->prepared = ARENA_NEW(arena, Prepared, 1);
    const ArmyMix *mixes = prepared->mixes;
    if (!scenario_load(arena, armies, setup->sides, 2, scenario, error) ||
        !armies_weights(armies, setup, &setup->evaluation, error) ||
        !sizes_fit(arena, scenario, prepared->mixes, error)) {
        return false;
    }
    const double draws[] = {0, mixes[0].of_larger, mixes[1].of_larger};
    for (size_t i = 0; i < G_N_ELEMENTS(draws); i++) {
        if (!prepare_sizes(arena, scenario, sizes_drawn(mixes, draws[i]), error)) {
            return false;
        }
    }
    for (int side = 0; side < 2; side++) {
        setup->policies[side] = pitched_policy(prepared->pitched[0], side);
    }
    scenario->key = pitched_key(prepared->pitched[0]);
    scenario->work =
        BATTLE_WORK * (style_work(setup->commanders[0]) + style_work(setup->commanders[1])) / 2;
    scenario->trials = setup->commanders[0] == STYLE_EXPERT || setup->commanders[1] == STYLE_EXPERT
                           ? EXPERTS_BATTLES
                           : USUAL_BATTLES;
    return true;
}

typedef struct {
    const Scenario *scenario;
    Battlefield *fields[PAIRS_OF_SIZES];
    BattleAudit *audit; // or NULL
} Worker;

static void *worker_new(const Scenario *scenario) {
    const Prepared *prepared = scenario->prepared;
    Worker worker = {scenario, .audit = scenario->setup.audit ? battle_audit_new() : NULL};
    for (int i = 0; i < PAIRS_OF_SIZES; i++) {
        worker.fields[i] = prepared->pitched[i] ? battlefield_new(prepared->pitched[i]) : NULL;
    }
    return g_memdup2(&worker, sizeof worker);
}

static void worker_free(void *data) {
    Worker *worker = data;
    for (int i = 0; i < PAIRS_OF_SIZES; i++) {
        g_clear_pointer(&worker->fields[i], battlefield_free);
    }
    g_clear_pointer(&worker->audit, battle_audit_free);
    g_free(worker);
}

// Both battles on a table have the same sizes.
static Battlefield *field_for(const Worker *worker, TrialId dice) {
    uint64_t bits = dice_mix(dice_mix(dice.seed ^ dice_key("sizes")) + dice.number / 2);
    const Prepared *prepared = worker->scenario->prepared;
    return worker->fields[sizes_drawn(prepared->mixes, (double)(bits >> 11) * 0x1p-53)];
}

static bool play(void *data, TrialId trial, Observation *observation, GError **error) {
    const Worker *worker = data;
    const Army *const *armies = worker->scenario->armies;
    BattleRecord *record = observation->record;
    Watcher *watcher = observation->observers ? observation->observers->watcher : NULL;
    // A table depends on the seed alone, so the key goes into that too.
    TrialId dice = {dice_mix(trial.seed) ^ dice_mix(trial.key), trial.key, trial.number};
    PitchedEnding ending = {0};
    LayoutResult laying =
        pitched_fight(field_for(worker, dice), dice, battle_audit_before(worker->audit, watcher),
                      &record->counts, &ending);
    battle_record(&ending, trial.number, record);
    observation->outcome = ending.ending.outcome;
    observation->luck = ending.luck;
    observation->history = ending.history + ending.ending.bounds;
    const char *breach = worker->audit ? battle_audit_breach(worker->audit) : NULL;
    const Army *unplaced = armies[pitched_attacker(trial.number) ^ (laying.side == DEFENDER)];
    if (laying_check(&laying, unplaced->name, "less terrain", error) &&
        (!breach || failed(error, "this battle fails its audit: %s", breach))) {
        return true;
    }
    g_prefix_error(
        error, "%s against %s under %s, seed %" G_GUINT64_FORMAT ", trial %" G_GUINT64_FORMAT ": ",
        armies[0]->name, armies[1]->name, worker->scenario->rules->name, trial.seed, trial.number);
    return false;
}

const Play PLAY_BATTLE = {
    .name = "battle",
    .noun = "battle",
    .parameters = PARAMETERS(TABLE_PARAMETERS, &PARAMETER_COMMANDER, &PARAMETER_COMMANDER_A,
                             &PARAMETER_COMMANDER_B, &PARAMETER_WEIGHTS, &PARAMETER_BOUNDS,
                             &PARAMETER_EQUAL, &PARAMETER_BUDGET, &PARAMETER_AUDIT),
    .outcomes = &PITCHED_OUTCOMES,
    .measure = "a_score",
    .metrics = METRICS,
    .record_size = sizeof(BattleRecord),
    .counters = sizeof(BattleCounts) / sizeof(uint64_t),
    .measures_luck = true,
    .unit = 2,
    .most_trials = UINT64_C(10000000000),
    .round = 2,
    .prepare = prepare,
    .worker_new = worker_new,
    .play = play,
    .worker_free = worker_free,
    .limits = limits};
