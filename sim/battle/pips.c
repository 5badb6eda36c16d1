// PIPs: the dice that give them, and what a move costs.
#include "sim/battle/morale.h"
#include "sim/battle/plan.h"
#include "sim/battle/tell.h"

static bool is_far_from_general(const Plan *plan, const BattleElement *general) {
    if (!general || general->presence == LOST || in_close_combat(general)) {
        return true;
    }
    const Move *move = plan->move;
    Point nearest = move->steps[0].element->centre;
    for (int i = 1; i < move->count; i++) {
        Point centre = move->steps[i].element->centre;
        nearest =
            distance_squared(centre, general->centre) < distance_squared(nearest, general->centre)
                ? centre
                : nearest;
    }
    const BattleRules *rules = plan->battle->rules;
    int64_t apart = distance_squared(nearest, general->centre);
    return apart > squared(rules->far.value) ||
           (apart > squared(rules->far_unseen.value) &&
            !ground_sight(plan->battle->ground, general->centre, nearest));
}

void move_price(const Plan *plan) {
    const Battle *battle = plan->battle;
    Move *move = plan->move;
    const BattleCommand *command = &battle->commands[move->steps[0].element->command];
    bool halts = move->kind == ORDER_HALT, mounts = move->kind == ORDER_MOUNT;
    bool chief = false, rides = false, held_back = false;
    unsigned traits = 0;
    for (int i = 0; i < move->count; i++) {
        const BattleElement *member = move->steps[i].element;
        traits |= member->kind->traits;
        chief |= member->general == GENERAL_IN_CHIEF;
        rides |= element_is(member, TRAIT_RIDES) && !member->general;
        held_back |= element_is(member, TRAIT_HARD_TO_HALT) &&
                     (element_is(member, TRAIT_IMPETUOUS) ||
                      (command->demoralised && battle->rules->demoralised_run.value));
    }
    const bool applies[PIP_CHANGE_COUNT] = {
        [PIPS_CHIEF] = chief && !battle->armies[command->army].chief_has_moved,
        [PIPS_FAR] = is_far_from_general(plan, command->general),
        [PIPS_CLUMSY] = traits >> TRAIT_CLUMSY & 1 && !move->straight && !halts && !mounts,
        [PIPS_MIXED] = rides && traits >> TRAIT_FOOT & 1,
        [PIPS_ARTILLERY] = traits >> TRAIT_HAULED & 1,
        [PIPS_MOUNTING] = mounts,
        [PIPS_HALTING] = halts && held_back,
    };
    move->pips = battle->rules->move_pips.value;
    move->pip_changes = 0;
    for (PipChange change = 0; change < PIP_CHANGE_COUNT; change++) {
        if (applies[change]) {
            move->pips += battle->rules->pip_changes[change].value;
            move->pip_changes |= 1U << change;
        }
    }
    move->pips = MAX(move->pips, 0);
}

static bool shares_dice(const BattleCommand *command) {
    const BattleElement *general = command->general;
    return general && general->presence != LOST && general->general != GENERAL_ALLY &&
           element_is(general, TRAIT_SHARES_DICE) && !command->demoralised;
}

static void share_out(Battle *battle, int army) {
    BattleCommand *commands = battle->commands + battle->armies[army].first_command;
    int count = battle->armies[army].command_count, sharers = 0;
    for (int i = 0; i < count; i++) {
        sharers += shares_dice(&commands[i]);
    }
    if (sharers < 2) {
        return;
    }
    Commander *commander = battle->players[army].commander;
    BattleView view = battle_view(battle, army);
    int64_t *needs = battle->keys;
    for (int i = 0; i < count; i++) {
        needs[i] = shares_dice(&commands[i])
                       ? commander->need(commander, &view, (int)(commands + i - battle->commands))
                       : 0;
    }
    // Swapping every pair that is out of order sorts them, as each swap undoes an inversion.
    for (bool swapped = true; swapped;) {
        swapped = false;
        for (int i = 0; i < count * count; i++) {
            BattleCommand *a = &commands[i / count], *b = &commands[i % count];
            if (needs[i / count] > needs[i % count] && a->die < b->die && shares_dice(a) &&
                shares_dice(b)) {
                int die = a->die;
                a->die = b->die;
                b->die = die;
                swapped = true;
            }
        }
    }
}

void bound_roll_pips(Battle *battle, int army) {
    Number die = battle->rules->base->pip_die;
    int first = battle->armies[army].first_command,
        end = first + battle->armies[army].command_count;
    for (int i = first; i < end; i++) {
        battle->commands[i].die = dice_roll(&battle->players[army].pips, die.value);
        rule_arose(battle, die.entry);
    }
    share_out(battle, army);
    for (int i = first; i < end; i++) {
        battle->commands[i].pips = battle->commands[i].die;
        history_add(battle, i, battle->commands[i].die);
        tell(battle, (Event){.kind = EVENT_PIPS, army, i});
        morale_on_pips(battle, i);
    }
}
