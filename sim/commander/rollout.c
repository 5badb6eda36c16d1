#include "sim/commander/rollout.h"

#include "sim/commander/luck.h"

// A rollout gives the lambda-return, a weighted mean of the evaluations after each of its bounds,
// which is less noisy than the last alone.
#define LAMBDA 0.8

struct Rollouts {
    Planner *planner;
    Battle *battle;
    Luck luck;
};

Rollouts *rollouts_new(Planner *planner, const Evaluation *evaluation, Battle *battle) {
    Rollouts *rollouts = g_new(Rollouts, 1);
    *rollouts = (Rollouts){planner, battle, luck_new(evaluation, true, NULL)};
    battle->watcher = &rollouts->luck.watcher;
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

Rollout rollout(Rollouts *rollouts, Snapshot moved, int bounds, uint64_t dice) {
    Battle *battle = rollouts->battle;
    battle_restore(battle, moved);
    battle_redraw_dice(battle, dice);
    for (int i = 0; i < battle->army_count; i++) {
        battle->players[i].commander = &rollouts->planner->commander;
    }
    int broken = armies_broken(battle), side = battle->side;
    Luck *luck = &rollouts->luck;
    luck->total = luck->rolls = 0;
    bound_resolve(battle);
    double sum = 0, weight = 1;
    for (int i = 0;; i++) {
        double odds = evaluation_of(luck->evaluation, battle, &rollouts->planner->cache);
        odds = (battle->side == side ? odds : -odds) -
               (double)(side ? -luck->total : luck->total) / LUCK_OF_A_WIN;
        if (i == bounds || armies_broken(battle) > broken) {
            return (Rollout){sum + weight * odds, !luck->rolls};
        }
        sum += weight * (1 - LAMBDA) * odds;
        weight *= LAMBDA;
        battle_bound(battle, !battle->side);
    }
}
