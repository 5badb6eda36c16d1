#include "analysis/methods/rumble_search.h"

#include "sim/base/words.h"
#include "sim/load/rules/load.h"

#include <math.h>

enum { TABLE_STEP = 300, HANDICAP_STEPS = 2, LEAST_TRIALS = 2 };

// Each round plays the best plans of the last, each for a share of the confirming trials. The first
// plays every plan with every army, and chooses the armies.
static const struct {
    guint plans;
    double share;
} ROUNDS[] = {{G_MAXUINT, 0.05}, {5, 0.12}, {2, 0.3}};

typedef enum { TABLE, INTERVAL, HANDICAP, KNOBS } PlanKnob;

static const char *const PATHS[] = {"rumble.table.size", "rumble.sets_between_entries",
                                    "rumble.handicap"};

typedef struct {
    const Scenario *scenario;
    Comparison *latest;
    Tally *tally; // of all its rounds
    double loss;
} Candidate;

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

// The mean square of the places' distances from their fair share, without the part that chance
// adds. In so few rumbles the worst place alone would be mostly chance.
static double mean_square_unfairness(const Tally *tally, int players) {
    double decided = amount(tally, RUMBLE_DECIDED), pairs = 0;
    for (int place = 0; place < players; place++) {
        double wins = amount(tally, RUMBLE_ENTRY + place);
        pairs += wins * (wins - 1);
    }
    return decided < 2 ? 0 : players * pairs / (decided * (decided - 1)) - 1;
}

// docs/rumble.md gives these weights.
double rumble_plan_loss(const Scenario *scenario, const Tally *tally) {
    int players = scenario->setup.players;
    double trials = (double)tally_trials(tally);
    double called = 1 - (double)rumbles_finished(scenario, tally, AFTER) / trials;
    double missed_by_the_last = 2 * rumble_set_due(scenario->prepared, players - 1) * trials /
                                fmax(amount(tally, RUMBLE_BOUNDS), 1);
    return mean_square_unfairness(tally, players) + 0.3 * called +
           0.5 * amount(tally, RUMBLE_CROWDED) / trials + 2 * fmax(0, missed_by_the_last - 0.5) +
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

typedef struct {
    int first, step, count;
} Values;

static Values values_of(const RuleChoice *choice, const Scenario *untimed, PlanKnob knob) {
    const RumbleRules *numbers = scenario_rumble_rules(untimed);
    int now = number_at(untimed->rules, PATHS[knob]);
    // Two players start together, and rules that give a table its size may mean a real table.
    if (knob == TABLE ? now
                      : is_set(choice, PATHS[knob]) || untimed->setup.players == LEAST_PLAYERS) {
        return (Values){now, 0, 1};
    }
    if (knob == INTERVAL) {
        return (Values){1, MAX(now, 2) - 1, 2};
    }
    if (knob == HANDICAP) {
        int step = (numbers->most_half_ap - numbers->least_half_ap) / 2 / HANDICAP_STEPS;
        return (Values){0, step, step ? HANDICAP_STEPS + 1 : 1};
    }
    int usual = (numbers->table_size / PACE + TABLE_STEP / 2) / TABLE_STEP * TABLE_STEP;
    int least = MAX(usual - TABLE_STEP, number_at(untimed->rules, "rumble.table.small.size"));
    int most = MIN(usual + TABLE_STEP, number_at(untimed->rules, "rumble.table.large.size"));
    return (Values){least, TABLE_STEP, MAX(most - least, 0) / TABLE_STEP + 1};
}

static const Scenario *plan_at(Experiment *experiment, const RuleChoice *under, const Setup *setup,
                               const Values *values, int index, GError **error) {
    Arena *arena = experiment->arena;
    Change *changes = ARENA_NEW(arena, Change, KNOBS);
    RuleChoice *choice = ARENA_NEW(arena, RuleChoice, 1);
    *choice = (RuleChoice){.changes = changes, .under = under};
    for (PlanKnob knob = 0; knob < KNOBS; index /= values[knob++].count) {
        int value = values[knob].first + index % values[knob].count * values[knob].step;
        changes[choice->change_count] =
            (Change){CHANGE_SET, PATHS[knob], .value = arena_printf(arena, "%d", value)};
        choice->change_count += values[knob].step != 0;
    }
    const Rules *rules = arena_rules(arena, choice, error);
    return rules ? scenario_new(arena, experiment->armies, rules, setup, error) : NULL;
}

static uint64_t round_trials(const RumbleSearch *search, guint round) {
    return MAX(LEAST_TRIALS, (uint64_t)(ROUNDS[round].share * (double)search->trials));
}

// With one plan there is nothing to play for, but in the first round the armies.
static bool plays_round(const RumbleSearch *search, guint round) {
    return search->plans > 1 || (!round && search->setup.hat_count > search->setup.players);
}

// The plans of a round share their dice, and each round has new ones.
static void book_round(Experiment *experiment, RumbleSearch *search, guint round) {
    uint64_t trials = search->plans > 1 ? round_trials(search, round) : search->trials;
    for (guint i = 0; plays_round(search, round) && i < search->candidates->len; i++) {
        Candidate *candidate = candidate_at(search, i);
        candidate->latest =
            comparison_new(experiment->arena, NULL, candidate->scenario,
                           fresh_seed(experiment->options.seed), round, trials, true);
        g_ptr_array_add(search->played, candidate->latest);
        search->rumbles += trials;
    }
}

RumbleSearch *rumble_search_new(Experiment *experiment, const RuleChoice *choice,
                                const Scenario *untimed, int minutes, uint64_t trials,
                                GPtrArray *played, GError **error) {
    RumbleSearch *search = ARENA_NEW(experiment->arena, RumbleSearch, 1);
    *search = (RumbleSearch){untimed, untimed->setup, trials,
                             arena_array(experiment->arena, sizeof(Candidate)), .played = played};
    search->setup.minutes_of_play = minutes;
    Values values[KNOBS];
    int count = 1;
    for (PlanKnob knob = 0; knob < KNOBS; knob++) {
        values[knob] = values_of(choice, untimed, knob);
        count *= values[knob].count;
    }
    // The first plans have the shortest interval, and the last of those the largest table, so its
    // reason for failing is the one to give.
    g_autoptr(GError) why = NULL;
    for (int i = 0; i < count; i++) {
        Candidate candidate = {.scenario = plan_at(experiment, choice, &search->setup, values, i,
                                                   i == values[TABLE].count - 1 ? &why : NULL)};
        g_array_append_vals(search->candidates, &candidate, candidate.scenario != NULL);
    }
    search->plans = search->candidates->len;
    if (!search->plans) {
        g_propagate_error(error, g_steal_pointer(&why));
        return NULL;
    }
    book_round(experiment, search, 0);
    return search;
}

static int by_distance(const void *a, const void *b, void *distances) {
    double x = ((double *)distances)[*(const int *)a], y = ((double *)distances)[*(const int *)b];
    return (x > y) - (x < y);
}

// One army for each player: those that win nearest to their fair share, over all the plans.
static Setup with_even_armies(Arena *arena, const RumbleSearch *search) {
    Setup setup = search->setup;
    double distances[MOST_ARMIES];
    GArray *order = arena_array(arena, sizeof(int));
    for (int army = 0; army < setup.hat_count; army++) {
        double wins = 0, seats = 0;
        for (guint i = 0; i < search->candidates->len; i++) {
            const Tally *tally = candidate_at(search, i)->tally;
            wins += amount(tally, RUMBLE_ARMY + army);
            seats += (double)tally_sum(tally, RUMBLE_ARMY + army, BASE, AFTER);
        }
        distances[army] = wins > 0 ? fabs(log(wins * setup.players / seats)) : INFINITY;
        g_array_append_val(order, army);
    }
    g_array_sort_with_data(order, by_distance, distances);
    bool taken[MOST_ARMIES] = {false};
    for (int i = 0; i < setup.players; i++) {
        taken[g_array_index(order, int, i)] = true;
    }
    SideSpec *hat = ARENA_NEW(arena, SideSpec, setup.players);
    for (int army = 0, count = 0; army < setup.hat_count; army++) {
        if (taken[army]) {
            hat[count++] = setup.hat[army];
        }
    }
    setup.hat = hat;
    setup.hat_count = setup.players;
    return setup;
}

static int by_loss(const void *a, const void *b) {
    double x = ((const Candidate *)a)->loss, y = ((const Candidate *)b)->loss;
    return (x > y) - (x < y);
}

// Keeps the plans that go on to the next round, or the one that is chosen.
static bool judge_round(Experiment *experiment, RumbleSearch *search, guint round, GError **error) {
    Arena *arena = experiment->arena;
    for (guint i = 0; i < search->candidates->len; i++) {
        Candidate *candidate = candidate_at(search, i);
        candidate->tally = round ? candidate->tally : tally_like(arena, candidate->latest->tally);
        tally_add(candidate->tally, candidate->latest->tally);
        candidate->loss = rumble_plan_loss(candidate->scenario, candidate->tally);
    }
    bool has_spare_armies = !round && search->setup.hat_count > search->setup.players;
    Setup setup = has_spare_armies ? with_even_armies(arena, search) : search->setup;
    g_array_sort(search->candidates, by_loss);
    guint kept = round + 1 < G_N_ELEMENTS(ROUNDS) ? ROUNDS[round + 1].plans : 1;
    g_array_set_size(search->candidates, MIN(search->candidates->len, kept));
    for (guint i = 0; has_spare_armies && i < search->candidates->len; i++) {
        const Scenario **scenario = &candidate_at(search, i)->scenario;
        *scenario = scenario_new(arena, experiment->armies, (*scenario)->rules, &setup, error);
        if (!*scenario) {
            return false;
        }
    }
    return true;
}

static void expect_rounds(Experiment *experiment, const RumbleSearch *search) {
    const Candidate *first = candidate_at(search, 0);
    double trials = (double)search->rumbles;
    for (guint round = 1; round < G_N_ELEMENTS(ROUNDS) && plays_round(search, round); round++) {
        trials += MIN(search->plans, ROUNDS[round].plans) * (double)round_trials(search, round);
    }
    experiment->work_planned += first->scenario->work * (trials + (double)search->trials);
}

bool rumble_searches_run(Experiment *experiment, const GPtrArray *searches) {
    for (guint i = 0; i < searches->len; i++) {
        expect_rounds(experiment, searches->pdata[i]);
    }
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
