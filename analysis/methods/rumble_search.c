#include "analysis/methods/rumble_search.h"

#include "sim/base/words.h"
#include "sim/load/rules/load.h"

#include <math.h>

enum { TABLE_STEP = 600, LEAST_TRIALS = 2, SMOOTH_TERMS = 3 };

// Each round plays the best plans of the last, each for a share of the confirming trials. The first
// plays every table and interval with every army. It drops half of the spare armies, and the second
// the rest.
static const struct {
    guint plans;
    double share;
} ROUNDS[] = {{G_MAXUINT, 0.15}, {3, 0.15}, {2, 0.25}};

// Late entry usually wins, so the first round has the largest handicap. Unless the late still have
// more than this lead, the second also tries these shares of it.
#define SLIGHT_LEAD 0.1
static const double SMALLER_HANDICAPS[] = {0.7, 0.4, 0};

typedef enum { TABLE, INTERVAL, HANDICAP, KNOBS } PlanKnob;

static const char *const PATHS[] = {"rumble.table.size", "rumble.sets_between_entries",
                                    "rumble.handicap"};

typedef struct {
    const Scenario *scenario;
    int values[KNOBS];
    Comparison *latest;
    Tally *tally; // of all its rounds
    double loss;
} Candidate;

typedef struct {
    int army; // an index into the hat that the search began with
    double wins, seats, distance;
} ArmyRecord;

static Candidate *candidate_at(const RumbleSearch *search, guint index) {
    return &g_array_index(search->candidates, Candidate, index);
}

uint64_t rumbles_finished(const Scenario *scenario, const Tally *tally, Stage stage) {
    const Histogram *bounds = tally_histogram(tally, RUMBLE_BOUNDS, stage);
    uint64_t finished = 0;
    for (int i = 0; i < MIN(bounds->size, 2 * rumble_sets(scenario->prepared)); i++) {
        finished += bounds->counts[i];
    }
    return finished;
}

static double amount(const Tally *tally, int figure) {
    return (double)tally_sum(tally, figure, AMOUNT, AFTER);
}

// The terms of a cosine series over the places. The first is positive for the early ones.
static double cosine_term(int term, int place, int players) {
    return G_SQRT2 * cos(G_PI * term * (place + 0.5) / players);
}

static double lead_of_the_late(const Tally *tally, int players) {
    double sum = 0;
    for (int place = 0; place < players; place++) {
        sum -= amount(tally, RUMBLE_ENTRY + place) * cosine_term(1, place, players);
    }
    return sum / fmax(amount(tally, RUMBLE_DECIDED), 1);
}

// The mean square of the places' distances from their fair share, smoothed over neighbouring places
// and without the part that chance adds. In so few rumbles the worst place would be mostly chance.
static double mean_square_unfairness(const Tally *tally, int players) {
    double decided = amount(tally, RUMBLE_DECIDED), pairs = 0;
    for (int term = 1; term <= MIN(SMOOTH_TERMS, players - 1); term++) {
        double sum = 0;
        for (int place = 0; place < players; place++) {
            double wins = amount(tally, RUMBLE_ENTRY + place);
            double weight = cosine_term(term, place, players);
            sum += wins * weight;
            pairs -= wins * weight * weight;
        }
        pairs += sum * sum;
    }
    return decided < 2 ? 0 : pairs / (decided * (decided - 1));
}

// docs/rumble.md gives these weights.
double rumble_plan_loss(const Scenario *scenario, const Tally *tally) {
    int players = scenario->setup.players;
    double trials = (double)tally_trials(tally);
    double called = 1 - (double)rumbles_finished(scenario, tally, AFTER) / trials;
    double missed_by_the_last = 2 * rumble_set_due(scenario->prepared, players - 1) * trials /
                                fmax(amount(tally, RUMBLE_BOUNDS), 1);
    return mean_square_unfairness(tally, players) + 0.2 * called +
           0.5 * amount(tally, RUMBLE_CROWDED) / trials + missed_by_the_last * missed_by_the_last +
           10 * fmax(0, LEAST_DECIDED - amount(tally, RUMBLE_DECIDED) / trials);
}

static bool is_set(const RuleChoice *choice, const char *path) {
    for (; choice; choice = choice->under) {
        for (int i = 0; i < choice->change_count; i++) {
            if (choice->changes[i].kind == CHANGE_SET && same_word(choice->changes[i].name, path)) {
                return true;
            }
        }
    }
    return false;
}

static int number_at(const Rules *rules, const char *path) {
    return (int)entry_find(rules->entries, path)->number;
}

// Two players start together, and rules that give the table a size may mean a real table.
static bool is_free(const RumbleSearch *search, PlanKnob knob) {
    return knob == TABLE
               ? !number_at(search->untimed->rules, PATHS[knob])
               : !is_set(search->choice, PATHS[knob]) && search->setup.players > LEAST_PLAYERS;
}

typedef struct {
    int first, last, step;
} Values;

// Those of the first round.
static Values values_of(const RumbleSearch *search, PlanKnob knob) {
    const Rules *rules = search->untimed->rules;
    const RumbleRules *numbers = scenario_rumble_rules(search->untimed);
    int now = number_at(rules, PATHS[knob]);
    if (!is_free(search, knob)) {
        return (Values){now, now, 1};
    }
    if (knob == INTERVAL) {
        return (Values){1, MAX(now, 2), MAX(now, 2) - 1};
    }
    if (knob == HANDICAP) {
        int most = (numbers->most_half_ap - numbers->least_half_ap) / 2;
        return (Values){most, most, 1};
    }
    // A table much smaller than the usual one for so many players would be crowded.
    int usual = numbers->table_size / PACE, least = number_at(rules, "rumble.table.small.size");
    least += MAX(usual - least + TABLE_STEP / 3, 0) / TABLE_STEP * TABLE_STEP;
    return (Values){least, MAX(least, number_at(rules, "rumble.table.large.size")), TABLE_STEP};
}

// A plan that cannot be played is left out.
static void add_plan(Experiment *experiment, RumbleSearch *search, const Setup *setup,
                     Candidate plan, GError **error) {
    Arena *arena = experiment->arena;
    Change *changes = ARENA_NEW(arena, Change, KNOBS);
    RuleChoice *choice = ARENA_NEW(arena, RuleChoice, 1);
    *choice = (RuleChoice){.changes = changes, .under = search->choice};
    for (PlanKnob knob = 0; knob < KNOBS; knob++) {
        if (is_free(search, knob)) {
            changes[choice->change_count++] = (Change){
                CHANGE_SET, PATHS[knob], .value = arena_printf(arena, "%d", plan.values[knob])};
        }
    }
    const Rules *rules = arena_rules(arena, choice, error);
    plan.scenario = rules ? scenario_new(arena, experiment->armies, rules, setup, error) : NULL;
    if (plan.scenario) {
        plan.tally = tally_new(&PLAY_RUMBLE, true);
        arena_own(arena, plan.tally, (GDestroyNotify)tally_free);
        g_array_append_val(search->candidates, plan);
        search->plans++;
    }
}

static uint64_t round_trials(const RumbleSearch *search, guint round) {
    return MAX(LEAST_TRIALS, (uint64_t)(ROUNDS[round].share * (double)search->trials));
}

static int spare_armies(const RumbleSearch *search) {
    return MAX((int)search->armies->len - search->setup.players, 0);
}

static bool plays_round(const RumbleSearch *search, guint round) {
    return search->candidates->len > 1 || spare_armies(search) ||
           (!round && is_free(search, HANDICAP));
}

// The plans of a round share their dice, and each round has new ones. In the first, each table has
// its own, since the armies cannot be judged on a few draws from the hat.
static void book_round(Experiment *experiment, RumbleSearch *search, guint round) {
    // A lone plan has the trials that its rivals would have had.
    uint64_t trials = round_trials(search, round) * (search->candidates->len > 1 ? 1 : 3);
    for (guint i = 0; plays_round(search, round) && i < search->candidates->len; i++) {
        Candidate *candidate = candidate_at(search, i);
        uint64_t salt = round ? round : G_N_ELEMENTS(ROUNDS) + candidate->values[TABLE];
        candidate->latest =
            comparison_new(experiment->arena, NULL, candidate->scenario,
                           fresh_seed(experiment->options.seed), salt, trials, true);
        g_ptr_array_add(search->played, candidate->latest);
        search->rumbles += trials;
    }
}

static bool expect_rounds(Experiment *experiment, const RumbleSearch *search, GError **error) {
    double trials = (double)(search->rumbles + search->trials);
    for (guint round = 1; round < G_N_ELEMENTS(ROUNDS) && plays_round(search, round); round++) {
        trials += MIN(search->plans, ROUNDS[round].plans) * (double)round_trials(search, round);
    }
    return experiment_expect_search(experiment, search->untimed, trials, search->trials, error);
}

RumbleSearch *rumble_search_new(Experiment *experiment, const RuleChoice *choice,
                                const Scenario *untimed, int minutes, uint64_t trials,
                                GPtrArray *played, GError **error) {
    RumbleSearch *search = ARENA_NEW(experiment->arena, RumbleSearch, 1);
    *search = (RumbleSearch){choice,
                             untimed,
                             untimed->setup,
                             trials,
                             arena_array(experiment->arena, sizeof(Candidate)),
                             .played = played};
    search->setup.minutes_of_play = minutes;
    search->armies = arena_array(experiment->arena, sizeof(ArmyRecord));
    for (ArmyRecord record = {0}; record.army < untimed->army_count; record.army++) {
        g_array_append_val(search->armies, record);
    }
    Values tables = values_of(search, TABLE), intervals = values_of(search, INTERVAL);
    int handicap = values_of(search, HANDICAP).first;
    // If none can be played, the reason is that of the largest table and the shortest interval.
    g_autoptr(GError) why = NULL;
    for (int table = tables.first; table <= tables.last; table += tables.step) {
        g_clear_error(&why);
        for (int sets = intervals.first; sets <= intervals.last; sets += intervals.step) {
            add_plan(experiment, search, &search->setup,
                     (Candidate){.values = {table, sets, handicap}}, why ? NULL : &why);
        }
    }
    if (!search->plans) {
        g_propagate_error(error, g_steal_pointer(&why));
        return NULL;
    }
    book_round(experiment, search, 0);
    return expect_rounds(experiment, search, error) ? search : NULL;
}

static int by_evenness(const void *a, const void *b) {
    double x = ((const ArmyRecord *)a)->distance, y = ((const ArmyRecord *)b)->distance;
    return (x > y) - (x < y);
}

static int as_listed(const void *a, const void *b) {
    return ((const ArmyRecord *)a)->army - ((const ArmyRecord *)b)->army;
}

// Keeps the `count` armies that have won nearest to their fair share, over all plans so far.
static Setup keep_even_armies(Arena *arena, RumbleSearch *search, guint count) {
    Setup setup = search->setup;
    for (guint i = 0; i < search->armies->len; i++) {
        ArmyRecord *record = &g_array_index(search->armies, ArmyRecord, i);
        for (guint j = 0; j < search->candidates->len; j++) {
            const Tally *tally = candidate_at(search, j)->latest->tally;
            record->wins += amount(tally, RUMBLE_ARMY + (int)i);
            record->seats += (double)tally_sum(tally, RUMBLE_ARMY + (int)i, BASE, AFTER);
        }
        record->distance =
            record->wins > 0 ? fabs(log(record->wins * setup.players / record->seats)) : INFINITY;
    }
    g_array_sort(search->armies, by_evenness);
    g_array_sort(g_array_set_size(search->armies, count), as_listed);
    SideSpec *hat = ARENA_NEW(arena, SideSpec, count);
    for (guint i = 0; i < count; i++) {
        hat[i] = setup.hat[g_array_index(search->armies, ArmyRecord, i).army];
    }
    setup.hat = hat;
    setup.hat_count = (int)count;
    return setup;
}

static int by_loss(const void *a, const void *b) {
    double x = ((const Candidate *)a)->loss, y = ((const Candidate *)b)->loss;
    return (x > y) - (x < y);
}

static void add_smaller_handicaps(Experiment *experiment, RumbleSearch *search) {
    const Candidate best = *candidate_at(search, 0);
    if (!is_free(search, HANDICAP) ||
        lead_of_the_late(best.tally, search->setup.players) > SLIGHT_LEAD) {
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SMALLER_HANDICAPS); i++) {
        Candidate plan = best;
        plan.values[HANDICAP] = (int)lround(best.values[HANDICAP] * SMALLER_HANDICAPS[i]);
        add_plan(experiment, search, &best.scenario->setup, plan, NULL);
    }
}

// Keeps the plans and the armies that go on to the next round, or that are chosen.
static bool judge_round(Experiment *experiment, RumbleSearch *search, guint round, GError **error) {
    Arena *arena = experiment->arena;
    for (guint i = 0; i < search->candidates->len; i++) {
        Candidate *candidate = candidate_at(search, i);
        tally_add(candidate->tally, candidate->latest->tally);
        candidate->loss = rumble_plan_loss(candidate->scenario, candidate->tally);
    }
    int spare = spare_armies(search);
    Setup setup =
        spare ? keep_even_armies(arena, search, search->setup.players + (round ? 0 : spare / 2))
              : search->setup;
    g_array_sort(search->candidates, by_loss);
    guint kept = round + 1 < G_N_ELEMENTS(ROUNDS) ? ROUNDS[round + 1].plans : 1;
    g_array_set_size(search->candidates, MIN(search->candidates->len, kept));
    for (guint i = 0; spare && i < search->candidates->len; i++) {
        const Scenario **scenario = &candidate_at(search, i)->scenario;
        *scenario = scenario_new(arena, experiment->armies, (*scenario)->rules, &setup, error);
        if (!*scenario) {
            return false;
        }
    }
    if (!round) {
        add_smaller_handicaps(experiment, search);
    }
    return true;
}

bool rumble_searches_run(Experiment *experiment, const GPtrArray *searches) {
    for (guint round = 0; round < G_N_ELEMENTS(ROUNDS); round++) {
        GPtrArray *comparisons = arena_list(experiment->arena);
        for (guint i = 0; i < searches->len; i++) {
            RumbleSearch *search = searches->pdata[i];
            if (round) {
                book_round(experiment, search, round);
            }
            for (guint j = 0; plays_round(search, round) && j < search->candidates->len; j++) {
                g_ptr_array_add(comparisons, candidate_at(search, j)->latest);
            }
        }
        if (!experiment_run(experiment, comparisons)) {
            return false;
        }
        GError *error = NULL;
        for (guint i = 0; i < searches->len; i++) {
            if (plays_round(searches->pdata[i], round) &&
                !judge_round(experiment, searches->pdata[i], round, &error)) {
                return experiment_stop(experiment, error);
            }
        }
    }
    for (guint i = 0; i < searches->len; i++) {
        RumbleSearch *search = searches->pdata[i];
        search->chosen = candidate_at(search, 0)->scenario;
        // The caller expects the confirming trials itself, once it has made them.
        experiment->work_planned -= search->chosen->work * (double)search->trials;
    }
    return true;
}
