#include "sim/commander/rollout.h"

// A rollout gives the lambda-return, a weighted mean of the evaluations after each of its bounds,
// which is less noisy than the last alone.
#define LAMBDA 0.8

struct Rollouts {
    Watcher watcher; // first, so that it can be cast to the whole
    Planner *planner;
    const Evaluation *evaluation;
    Battle *battle;
    int side;    // whose plan it is
    double luck; // its luck so far, in log odds
    int combats;
};

// Luck is what a combat did, less what it would do on average. It has a mean of 0, so taking it
// away lessens the noise and adds no bias. GNU Backgammon calls this variance reduction.
static void add_luck(Watcher *watcher, const Battle *battle, const Event *event) {
    Rollouts *rollouts = (Rollouts *)watcher;
    if (!event->combat) {
        return;
    }
    rollouts->combats++;
    Chances chances = chances_of(&event->combat->assessment);
    for (int i = 0; i < 2; i++) {
        const BattleElement *element = event->combat->elements[i];
        if (chances.destroyed[i]) {
            double escape =
                chances.destroyed[i] / 36.0 - (event->combat->exchange.fates[i] == FATE_DESTROYED);
            rollouts->luck += (element->side == rollouts->side ? escape : -escape) *
                              (1 + chances.rear_rank_lost[i]) *
                              evaluation_stake(rollouts->evaluation, battle, element);
        }
    }
}

Rollouts *rollouts_new(Planner *planner, const Evaluation *evaluation, Battle *battle) {
    Rollouts *rollouts = g_new(Rollouts, 1);
    *rollouts =
        (Rollouts){{add_luck, .skips_reasons = true}, planner, evaluation, .battle = battle};
    battle->watcher = &rollouts->watcher;
    battle->assessments = assessments_new(battle->rules->base);
    return rollouts;
}

void rollouts_free(Rollouts *rollouts) {
    g_free(rollouts->battle->assessments);
    g_free(rollouts);
}

static int armies_broken(const Battle *battle) {
    int count = 0;
    for (int i = 0; i < battle->army_count; i++) {
        count += battle->armies[i].broken;
    }
    return count;
}

Rollout rollout(Rollouts *rollouts, Snapshot moved, int bounds, uint64_t luck) {
    Battle *battle = rollouts->battle;
    battle_restore(battle, moved);
    battle_redraw_dice(battle, luck);
    for (int i = 0; i < battle->army_count; i++) {
        battle->players[i].commander = &rollouts->planner->commander;
    }
    int broken = armies_broken(battle);
    rollouts->side = battle->side;
    rollouts->luck = rollouts->combats = 0;
    bound_resolve(battle);
    double sum = 0, weight = 1;
    for (int i = 0;; i++) {
        double odds = evaluation_of(rollouts->evaluation, battle, &rollouts->planner->cache);
        odds = (battle->side == rollouts->side ? odds : -odds) - rollouts->luck;
        if (i == bounds || armies_broken(battle) > broken) {
            return (Rollout){sum + weight * odds, !i && !rollouts->combats};
        }
        sum += weight * (1 - LAMBDA) * odds;
        weight *= LAMBDA;
        battle_bound(battle, !battle->side);
    }
}
