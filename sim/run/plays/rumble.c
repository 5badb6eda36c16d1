// The play `rumble`.
#include "sim/run/plays/rumble.h"

#include "sim/audit/battle.h"
#include "sim/base/shipped.h"

#define SEAT_WORK 2e6

// The usual trials have about so many seats in all, which take some ten seconds.
enum { USUAL_SEATS = 10000, TRIALS_STEP = 100, EXPERTS_RUMBLES = 20 };

static const char *place_name(Arena *arena, const Scenario *scenario, int place) {
    return place < scenario->setup.players ? arena_printf(arena, "%d", place + 1) : NULL;
}

static const char *army_name(G_GNUC_UNUSED Arena *arena, const Scenario *scenario, int army) {
    return army < scenario->army_count ? scenario->labels[army] : NULL;
}

static const char *way_name(G_GNUC_UNUSED Arena *arena, G_GNUC_UNUSED const Scenario *scenario,
                            int way) {
    return WAY_WORDS[way];
}

static const char *gate_name(G_GNUC_UNUSED Arena *arena, G_GNUC_UNUSED const Scenario *scenario,
                             int gate) {
    return gate == BY_EDGE ? "edge" : "corner";
}

#define OF(member) FIELD(RumbleRecord, member)
#define GAME(key, label, unit, member)                                                             \
    { key, label, unit, OF(member), .json = "game." key }
#define ARRAY(key, label, unit, amount, base, count, name)                                         \
    { key, label, unit, OF(amount), OF(base), .items = (count), .item_name = (name) }

static const Metric METRICS[] = {
    GAME("decided", "Ends with a winner", UNIT_SHARE, decided),
    GAME("crowded", "Someone waits for room", UNIT_SHARE, crowded),
    GAME("mean_bounds", "Bounds", UNIT_NUMBER, bounds),
    GAME("mean_minutes_in_turn", "Time, moving in turn", UNIT_MINUTES, turns),
    GAME("mean_minutes_at_once", "Time, moving at once", UNIT_MINUTES, busy_bounds),
    GAME("changes_of_side", "Changes of side", UNIT_NUMBER, changes_of_side),
    GAME("double_moves", "Double moves", UNIT_NUMBER, double_moves),
    GAME("pacts_made", "Pacts made", UNIT_NUMBER, pacts_made),
    GAME("pacts_broken", "Pacts broken", UNIT_NUMBER, pacts_broken),
    GAME("quiet_sets", "Sets with all on one side", UNIT_NUMBER, quiet_sets),
    GAME("waits", "Sets waited for room", UNIT_NUMBER, waits),
    ARRAY("by_entry", "Wins by order of entry", UNIT_SHARE, place_wins, place_seats, MOST_PLAYERS,
          place_name),
    ARRAY("by_army", "Wins by army", UNIT_SHARE, army_wins, army_seats, MOST_ARMIES, army_name),
    ARRAY("by_way", "Wins by way of playing", UNIT_SHARE, way_wins, way_seats, WAY_COUNT, way_name),
    ARRAY("by_gate", "Wins by edge or corner", UNIT_SHARE, gate_wins, gate_seats, GATE_KINDS,
          gate_name),
    ARRAY("out", "Put out", UNIT_SHARE, out, played, MOST_PLAYERS, place_name),
    ARRAY("out_before_last_entry", "Before all are on", UNIT_SHARE, out_early, played, MOST_PLAYERS,
          place_name),
    ARRAY("out_in_bound", "In bound", UNIT_NUMBER, out_in_bound, out, MOST_PLAYERS, place_name),
    ARRAY("bounds_lasted", "Bounds from entry", UNIT_NUMBER, lasted, out, MOST_PLAYERS, place_name),
    {"first", "Wins by the first to enter", UNIT_SHARE, OF(place_wins), OF(decided),
     .is_extra = true},
    {"last", "Wins by the last to enter", UNIT_SHARE, OF(last_won), OF(decided), .is_extra = true},
    {"unfairness", "The worst place's distance from its fair share", UNIT_FRACTION,
     .inequality_of = "by_entry", .is_extra = true},
    {0}};

static void fill(uint64_t *array, size_t count, uint64_t value) {
    for (size_t i = 0; i < count; i++) {
        array[i] = value;
    }
}

#define FILL(array, value) fill(array, G_N_ELEMENTS(array), value)

// A share's amount is never more than its base, and only one seat wins.
static void limits(const Scenario *scenario, void *data) {
    RumbleRecord *most = data;
    most->decided = 1;
    FILL(most->place_seats, 1);
    FILL(most->played, 1);
    FILL(most->out, 1);
    FILL(most->army_seats, scenario->setup.players);
    FILL(most->way_seats, scenario->setup.players);
    FILL(most->gate_seats, scenario->setup.players);
    FILL(most->army_wins, 1);
    FILL(most->way_wins, 1);
    FILL(most->gate_wins, 1);
}

static void record_seat(int place, int last_entry, RumbleRecord *record) {
    const Seat *seat = &record->ending.seats[place];
    int gate = seat->gate < EDGE_GATES ? BY_EDGE : BY_CORNER;
    bool won = record->ending.winner == place;
    record->counters.gates[gate][place] = record->place_seats[place] = record->decided;
    record->army_seats[seat->army] += record->decided;
    record->way_seats[seat->way] += record->decided;
    record->gate_seats[gate] += record->decided;
    record->place_wins[place] = record->last_won = won;
    record->army_wins[seat->army] += won;
    record->way_wins[seat->way] += won;
    record->gate_wins[gate] += won;
    record->played[place] = 1;
    record->out[place] = seat->out > 0;
    record->out_early[place] = seat->out && seat->out <= last_entry;
    record->out_in_bound[place] = seat->out;
    record->lasted[place] = seat->out ? seat->out - seat->entered : 0;
}

void rumble_record(int players, RumbleRecord *record) {
    const RumbleEnding *ending = &record->ending;
    record->counters.drawn = ending->drawn;
    record->decided = ending->winner != NOBODY;
    record->crowded = ending->waits > 0;
    record->bounds = ending->bounds;
    record->turns = ending->turns;
    record->busy_bounds = ending->busy_bounds;
    record->changes_of_side = ending->changes_of_side;
    record->double_moves = ending->double_moves;
    record->pacts_made = ending->pacts_made;
    record->pacts_broken = ending->pacts_broken;
    record->quiet_sets = ending->quiet_sets;
    record->waits = ending->waits;
    int last_entry = 0;
    for (const Seat *seat = ending->seats; seat < ending->seats + players; seat++) {
        last_entry = MAX(last_entry, seat->gate == NO_GATE ? ending->bounds : seat->entered);
    }
    for (int place = 0; place < players; place++) {
        record_seat(place, last_entry, record);
    }
}

static bool prepare(Arena *arena, Armies *armies, Scenario *scenario, GError **error) {
    Setup *setup = &scenario->setup;
    int weights = 0;
    for (Way way = 0; way < WAY_COUNT; way++) {
        weights += setup->mix[way];
    }
    bool seats_all = setup->hat_count >= LEAST_PLAYERS && setup->hat_count <= MOST_PLAYERS;
    setup->players = setup->players ? setup->players : seats_all ? setup->hat_count : USUAL_PLAYERS;
    setup->hat = setup->hat_count ? setup->hat : armies_shipped(arena, &setup->hat_count);
    if (!scenario_load(arena, armies, setup->hat, setup->hat_count, scenario, error) ||
        !armies_weights(armies, setup, &setup->evaluation, error)) {
        return false;
    }
    RumbleOptions options = {setup->players,
                             scenario->armies,
                             setup->hat_count,
                             .style = setup->commanders[0],
                             .evaluation = setup->evaluation,
                             .minutes_of_play = setup->minutes_of_play};
    for (Way way = 0; way < WAY_COUNT; way++) {
        options.mix[way] = setup->mix[way] = weights ? setup->mix[way] : 1;
    }
    scenario->prepared =
        arena_own(arena, rumble_new(scenario->rules, &options, error), (GDestroyNotify)rumble_free);
    if (!scenario->prepared) {
        return false;
    }
    scenario->key = rumble_key(scenario->prepared);
    scenario->work = SEAT_WORK * setup->players * style_work(setup->commanders[0]);
    scenario->minutes = scenario_rumble_rules(scenario)->minutes_a_player;
    scenario->trials = setup->commanders[0] == STYLE_EXPERT
                           ? EXPERTS_RUMBLES
                           : (uint64_t)(USUAL_SEATS / TRIALS_STEP / setup->players) * TRIALS_STEP;
    return true;
}

typedef struct {
    const Scenario *scenario;
    RumbleState *state;
    BattleAudit *audit; // or NULL
} Worker;

static void *worker_new(const Scenario *scenario) {
    Worker worker = {scenario, rumble_state_new(scenario->prepared),
                     scenario->setup.audit ? battle_audit_new() : NULL};
    return g_memdup2(&worker, sizeof worker);
}

static void worker_free(void *data) {
    Worker *worker = data;
    rumble_state_free(worker->state);
    g_clear_pointer(&worker->audit, battle_audit_free);
    g_free(worker);
}

static bool play(void *data, TrialId trial, Observation *observation, GError **error) {
    const Worker *worker = data;
    const Scenario *scenario = worker->scenario;
    RumbleRecord *record = observation->record;
    Observers observers = observation->observers ? *observation->observers : (Observers){0};
    observers.watcher = battle_audit_before(worker->audit, observers.watcher);
    rumble_play(worker->state, trial, &observers, &record->ending);
    rumble_record(scenario->setup.players, record);
    observation->outcome = record->decided ? RUMBLE_WON : RUMBLE_UNRESOLVED;
    observation->history = record->ending.history;
    const char *breach = worker->audit ? battle_audit_breach(worker->audit) : NULL;
    return !breach ||
           failed(error,
                  "%d players under %s, seed %" G_GUINT64_FORMAT ", trial %" G_GUINT64_FORMAT
                  ": this rumble fails its audit: %s",
                  scenario->setup.players, scenario->rules->name, trial.seed, trial.number, breach);
}

const Play PLAY_RUMBLE = {.name = "rumble",
                          .noun = "rumble",
                          .parameters =
                              PARAMETERS(&PARAMETER_ARMIES, &PARAMETER_PLAYERS, &PARAMETER_MIX,
                                         &PARAMETER_MINUTES, &PARAMETER_HOURS, &PARAMETER_COMMANDER,
                                         &PARAMETER_WEIGHTS, &PARAMETER_ENCODING, &PARAMETER_AUDIT),
                          .rules = SHIPPED "rumble",
                          .outcomes = &(const Outcomes){2, {"won", "unresolved"}},
                          .measure = "last",
                          .metrics = METRICS,
                          .record_size = sizeof(RumbleRecord),
                          .counters = sizeof(RumbleCounters) / sizeof(uint64_t),
                          .unit = 1,
                          .most_trials = UINT64_C(1000000000),
                          .round = 1,
                          .prepare = prepare,
                          .worker_new = worker_new,
                          .play = play,
                          .worker_free = worker_free,
                          .limits = limits};
