// It starts from the planner's own plan. For each command in turn it tries variations of that
// command's orders with the rest kept, and picks among them as successive halving does: after each
// round of rollouts the worst are dropped, and the rest get more or longer ones.
#include "sim/commander/search.h"

#include "sim/commander/rollout.h"

enum {
    MOST_PLANS = 40,
    MOST_COMMANDS_SEARCHED = 4,
    MOST_ROUNDS = 4,
    MOST_ROLLOUTS = 16,
    LATER_BOUNDS = 2, // in a rollout that goes on
    // These are how far a Variation goes either way.
    BOLDNESS_SPREAD = 200,
    LOSSES_SPREAD = 80,
    LEAD_SPREAD = 150,
    BOLDER = 30, // on average, since the planner misses more good attacks than good retreats
};

typedef struct {
    int rollouts; // of each plan, counting any of the same length in earlier rounds
    bool goes_on; // its rollouts do not end with this bound
    int kept;     // plans that go on to the next round
} Round;

typedef struct {
    int32_t near;       // how far beyond its reach an enemy may be, for a command to be searched
    int plans;          // for each command
    int noise;          // of their Variations
    double usual_leads; // in log odds, since a few rollouts can mislead
    Round rounds[MOST_ROUNDS]; // the last keeps one plan
} Effort;

static const Effort USUAL_EFFORT = {200 * PACE, 5, 70, 0.04, {{1, false, 3}, {3, false, 1}}};
static const Effort EXPERTS_EFFORT = {
    500 * PACE,
    MOST_PLANS,
    140,
    0,
    {{2, false, 10}, {3, true, 5}, {8, true, 2}, {MOST_ROLLOUTS, true, 1}}};

// The rollouts of one length that a plan has had. The best plan keeps them for the next command.
typedef struct {
    int count;
    bool is_sure;
    double totals[MOST_ROLLOUTS + 1]; // of the first so many
} Sample;

typedef struct {
    BoundPlan plan;
    uint64_t places;   // a hash of where it leaves the army
    Snapshot moved;    // after its orders, and the moves that nobody ordered
    Sample samples[2]; // that end with this bound, and that go on
} Contender;

struct PlanSearch {
    Planner *planner;
    const Effort *effort;
    Battle *trial;   // in which plans are made and rolled out
    BattleView view; // of that
    Snapshot start;
    Tries *tries;
    Rollouts *rollouts;
    Contender *contenders[MOST_PLANS]; // the best so far is first
    int count;
};

PlanSearch *plan_search_new(Planner *planner, const Evaluation *evaluation, BattleRoom room) {
    Battle *trial = battle_new(planner->cache.rules, room);
    PlanSearch *search = g_new(PlanSearch, 1);
    *search = (PlanSearch){planner,
                           planner->style == STYLE_EXPERT ? &EXPERTS_EFFORT : &USUAL_EFFORT,
                           trial,
                           .start = snapshot_new(trial),
                           .tries = tries_new(),
                           .rollouts = rollouts_new(planner, evaluation, trial)};
    for (int i = 0; i < search->effort->plans; i++) {
        search->contenders[i] = g_new0(Contender, 1);
        search->contenders[i]->moved = snapshot_new(trial);
    }
    return search;
}

void plan_search_free(PlanSearch *search) {
    for (int i = 0; i < search->effort->plans; i++) {
        snapshot_free(search->contenders[i]->moved);
        g_free(search->contenders[i]);
    }
    rollouts_free(search->rollouts);
    g_free(search->tries);
    snapshot_free(search->start);
    battle_free(search->trial);
    g_free(search);
}

static bool is_near_enemy(const BattleView *view, int command, int32_t near) {
    for (const BattleElement *element = view->elements;
         element < view->elements + view->element_count; element++) {
        int32_t reach = MAX(element->kind->moves[GOING_GOOD], element->kind->range) + near;
        if (element->command != command || element->presence == LOST || element->ahead ||
            element_is(element, TRAIT_BAGGAGE)) {
            continue;
        }
        FOR_NEAR(enemy, view->strips, view->enemies,
                 box_grown((Box){element->centre, element->centre}, reach)) {
            if (distance_squared(element->centre, enemy->centre) < squared(reach)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_searched(const BattleView *view, int index, int32_t near) {
    const BattleCommand *command = &view->commands[index];
    return !command->unreliable && !command_runs(view->rules, command) &&
           is_near_enemy(view, index, near);
}

// Carries the order out on the trial battle, and adds it to the plan if it is allowed.
static bool try_order(PlanSearch *search, const Order *order, BoundPlan *plan) {
    plan->is_cut_short |= plan->count == MOST_IN_PLAN;
    if (plan->is_cut_short || bound_order(search->trial, search->view.army, order)) {
        return false;
    }
    plan->orders[plan->count++] = *order;
    tries_follow(search->tries, order);
    return true;
}

static void add_command(PlanSearch *search, int command, Variation variation, BoundPlan *plan) {
    Planner *planner = search->planner;
    planner->variation = variation;
    planner->tries = search->tries;
    planner->boldness += variation.boldness;
    planner->weights.own_losses += variation.own_losses;
    planner_turn_to(planner, command);
    for (Order order; planner_order(planner, &order) && try_order(search, &order, plan);) {
    }
    planner->boldness -= variation.boldness;
    planner->weights.own_losses -= variation.own_losses;
    planner->variation = (Variation){0};
    planner->tries = NULL;
}

// Adds the orders that another plan gives to the commands from `first` up to `end`.
static void add_orders(PlanSearch *search, const BoundPlan *from, int first, int end,
                       BoundPlan *plan) {
    for (const Order *order = from->orders; order < from->orders + from->count; order++) {
        int command = order_member(search->trial, order, 0)->command;
        if (command >= first && command < end) {
            try_order(search, order, plan);
        }
    }
}

static Contender *open_contender(PlanSearch *search) {
    Contender *contender = search->contenders[search->count];
    contender->plan.count = 0;
    contender->plan.is_cut_short = false;
    battle_restore(search->trial, search->start);
    tries_return(search->tries);
    return contender;
}

static uint64_t places_of(const BattleView *view) {
    uint64_t hash = 0;
    for (const BattleElement *element = view->elements;
         element < view->elements + view->element_count; element++) {
        const Base *base = &element->base;
        if (element->this_bound.moves || element->this_bound.halted) {
            hash = dice_mix(hash + point_bits(base->front)) + point_bits(base->facing);
            hash = dice_mix(hash) + point_bits((Point){element->index, base->depth}) * 2 +
                   element->this_bound.halted;
        }
    }
    return hash;
}

// Two plans that leave every element in the same place are one.
static void close_contender(PlanSearch *search) {
    Contender *contender = search->contenders[search->count];
    contender->places = places_of(&search->view);
    for (int i = 0; i < search->count; i++) {
        if (search->contenders[i]->places == contender->places) {
            return;
        }
    }
    bound_move_unordered(search->trial, search->view.army);
    bound_turn_to_face(search->trial);
    battle_save(search->trial, contender->moved);
    contender->samples[0].count = contender->samples[1].count = 0;
    search->count++;
}

static void survey(PlanSearch *search) {
    search->planner->commander.begin(&search->planner->commander, &search->view);
}

static int any_within(Dice *dice, int spread) {
    return dice_roll(dice, 2 * spread + 1) - spread - 1;
}

static void add_variations(PlanSearch *search, int command, int count, Dice *dice) {
    const BoundPlan *best = &search->contenders[0]->plan;
    for (int i = 0; i < count; i++) {
        Variation variation = {.noise = search->effort->noise};
        variation.boldness = (i % 2 ? -1 : 1) * ABS(any_within(dice, BOLDNESS_SPREAD));
        variation.boldness += BOLDER;
        variation.own_losses = any_within(dice, LOSSES_SPREAD);
        variation.lead = any_within(dice, LEAD_SPREAD);
        variation.seed = dice_mix(dice_next(dice));
        Contender *contender = open_contender(search);
        add_orders(search, best, 0, command, &contender->plan);
        add_command(search, command, variation, &contender->plan);
        add_orders(search, best, command + 1, INT_MAX, &contender->plan);
        close_contender(search);
    }
}

// The nth rollout of every plan has the same dice, so that luck favours none of them.
static double score_of(PlanSearch *search, Contender *contender, const Round *round,
                       uint64_t luck) {
    Sample *sample = &contender->samples[round->goes_on];
    for (; sample->count < round->rollouts; sample->count++) {
        Rollout played = sample->count && sample->is_sure
                             ? (Rollout){sample->totals[1], true}
                             : rollout(search->rollouts, contender->moved,
                                       round->goes_on * LATER_BOUNDS, luck + sample->count);
        sample->totals[sample->count + 1] = sample->totals[sample->count] + played.odds;
        sample->is_sure = played.is_sure;
    }
    return sample->totals[round->rollouts] / round->rollouts;
}

static void choose_contender(PlanSearch *search, uint64_t luck) {
    Contender **contenders = search->contenders;
    const Contender *usual = contenders[0];
    double scores[MOST_PLANS];
    for (const Round *round = search->effort->rounds; search->count > 1; round++) {
        for (int i = 0; i < search->count; i++) {
            Contender *contender = contenders[i];
            double score = score_of(search, contender, round, luck) +
                           (contender == usual ? search->effort->usual_leads : 0);
            int at = i;
            for (; at && scores[at - 1] < score; at--) {
                scores[at] = scores[at - 1];
                contenders[at] = contenders[at - 1];
            }
            scores[at] = score;
            contenders[at] = contender;
        }
        search->count = MIN(search->count, round->kept);
    }
}

const BoundPlan *plan_search(PlanSearch *search, const BattleView *view) {
    const BattleArmy *army = &view->armies[view->army];
    int end = army->first_command + army->command_count, searched[MOST_COMMANDS_SEARCHED],
        count = 0;
    for (int i = army->first_command; i < end && count < MOST_COMMANDS_SEARCHED; i++) {
        searched[count] = i;
        count += is_searched(view, i, search->effort->near);
    }
    if (!count) {
        return NULL;
    }
    uint64_t luck = dice_mix(dice_next(view->choice_dice));
    view_copy(view, search->trial, luck);
    battle_save(search->trial, search->start);
    tries_begin(search->tries);
    search->view = battle_view(search->trial, view->army);
    survey(search);
    search->count = 0;
    Contender *usual = open_contender(search);
    for (int command = army->first_command; command < end && !usual->plan.is_cut_short; command++) {
        add_command(search, command, (Variation){0}, &usual->plan);
    }
    close_contender(search);
    for (int i = 0; i < count; i++) {
        // Rollouts of later bounds have used the planner.
        if (i && search->effort->rounds[1].goes_on) {
            battle_restore(search->trial, search->start);
            survey(search);
        }
        search->planner->view = &search->view;
        add_variations(search, searched[i], search->effort->plans - 1, view->choice_dice);
        choose_contender(search, luck);
    }
    return &search->contenders[0]->plan;
}
