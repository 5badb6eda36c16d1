#include "sim/commander/luck.h"

#include "sim/commander/planner.h"

// Like the logistic function, but a square root is the same on every machine.
static double chance_at(double odds) {
    return (1 + odds / sqrt(4 + odds * odds)) / 2;
}

// That side's log odds from the losses alone, which takes far less working out than a position.
static double odds_of_side(const Luck *luck, const Battle *battle, int side) {
    double odds = 0;
    for (const BattleCommand *command = battle->commands;
         command < battle->commands + battle->command_count; command++) {
        double part = evaluation_of_losses(luck->evaluation, battle, command);
        odds += battle->armies[command->army].side == side ? part : -part;
    }
    return odds;
}

// A side risked a fall of `stake` in its log odds, on so many of the rolls that there are. The
// weight is rounded before it meets the dice, so that rounding adds no bias.
static void add_roll(Luck *luck, const Battle *battle, int side, double stake, int bad_rolls,
                     int rolls, bool was_bad) {
    if (!luck->in_log_odds) {
        double odds = odds_of_side(luck, battle, side);
        stake = chance_at(odds) - chance_at(odds - stake);
    }
    int64_t weight = (int64_t)(stake * LUCK_OF_A_WIN / rolls);
    luck->total += (side ? -weight : weight) * (bad_rolls - rolls * was_bad);
}

static void add_combat(Luck *luck, const Battle *battle, const Combat *combat) {
    Chances chances = chances_of(&combat->assessment);
    for (int i = 0; i < 2; i++) {
        const BattleElement *element = combat->elements[i];
        bool trapped = chances.driven_back[i] && has_no_room(&battle->strips, battle->on_table,
                                                             NULL, element, &element->base);
        int fatal = chances.destroyed[i] + (trapped ? chances.driven_back[i] : 0);
        if (fatal) {
            double stake = (1 + chances.rear_rank_lost[i]) *
                           evaluation_stake(luck->evaluation, battle, element);
            add_roll(luck, battle, element->side, stake, fatal, 36,
                     combat->exchange.fates[i] >= (trapped ? FATE_RECOILS : FATE_DESTROYED));
        }
    }
}

// A command that has lost its general shares no dice, so its die is a fair one.
static void add_test(Luck *luck, const Battle *battle, const BattleCommand *command) {
    int failing = command_failing_rolls(battle->rules, command);
    if (failing) {
        BattleCommand passed = *command, failed = *command;
        passed.general_lost_untested = false;
        failed.demoralised = true;
        double stake = evaluation_of_losses(luck->evaluation, battle, &passed) -
                       evaluation_of_losses(luck->evaluation, battle, &failed);
        add_roll(luck, battle, battle->armies[command->army].side, stake, failing,
                 battle->rules->base->pip_die.value, command->die <= failing);
    }
}

static void see(Watcher *watcher, const Battle *battle, const Event *event) {
    Luck *luck = (Luck *)watcher;
    if (event->combat) {
        luck->rolls++;
        add_combat(luck, battle, event->combat);
    } else if (event->kind == EVENT_PIPS) {
        luck->rolls++;
        add_test(luck, battle, &battle->commands[event->command]);
    }
}

Luck luck_new(const Evaluation *evaluation, bool in_log_odds, Watcher *next) {
    return (Luck){{see, next, !next || next->skips_reasons}, evaluation, in_log_odds, 0, 0};
}
