#include "sim/commander/evaluation.h"

#include "sim/battle/situation.h"
#include "sim/commander/planner.h"

#include <string.h>

const char *const FEATURE_WORDS[] = {"army_losses",
                                     "command_losses",
                                     "commands_wavering",
                                     "generals_lost",
                                     "combats",
                                     "under_fire",
                                     "open_flanks",
                                     "in_reach",
                                     "generals_fighting",
                                     "out_of_battle",
                                     "camp_threatened",
                                     "turn",
                                     NULL};

enum { IN_BATTLE_WITHIN = 240 * PACE };

// How much of its army's break point a command is, up to all of it.
static double share_of_army(const Battle *battle, const BattleCommand *command) {
    double share = (double)command->half_ee / MAX(battle->armies[command->army].half_break, 1);
    return MIN(share, 1);
}

// Adds a command's part of the losses. `general_too` supposes that it has just lost its general.
static inline void add_losses(const Battle *battle, BattleCommand command, bool general_too,
                              double *features) {
    command.general_lost_untested |= general_too;
    double lost = (double)command.half_ee_lost / MAX(command.half_break, 1);
    double breaks = command.demoralised || lost >= 1
                        ? 1
                        : (double)command_failing_rolls(battle->rules, &command) /
                              battle->rules->base->pip_die.value;
    double share = share_of_army(battle, &command);
    bool leaderless = general_too || (command.general && command.general->presence == LOST);
    features[FEATURE_ARMY_LOSSES] +=
        (breaks * command.half_ee + (1 - breaks) * command.half_ee_lost) /
        MAX(battle->armies[command.army].half_break, 1);
    features[FEATURE_COMMAND_LOSSES] += share * (breaks + (1 - breaks) * lost);
    features[FEATURE_COMMANDS_WAVERING] += share * (breaks + (1 - breaks) * lost * lost);
    features[FEATURE_GENERALS_LOST] += share * (1 - breaks) * leaderless;
}

// The mean of what they weigh for the side to move, and for the other.
static double weigh_losses(const Evaluation *evaluation, const Battle *battle,
                           const BattleCommand *command, bool general_too) {
    double features[LOSS_FEATURES] = {0}, odds = 0;
    add_losses(battle, *command, general_too, features);
    for (int i = 0; i < LOSS_FEATURES; i++) {
        odds +=
            (evaluation->weights[TO_MOVE][i] + evaluation->weights[JUST_MOVED][i]) * features[i];
    }
    return odds / 2;
}

double evaluation_of_losses(const Evaluation *evaluation, const Battle *battle,
                            const BattleCommand *command) {
    return weigh_losses(evaluation, battle, command, false);
}

double evaluation_stake(const Evaluation *evaluation, const Battle *battle,
                        const BattleElement *element) {
    const BattleCommand *command = &battle->commands[element->command];
    BattleCommand after = *command;
    after.half_ee_lost += element_is(element, TRAIT_BAGGAGE) ? battle->rules->baggage_half_ee.value
                                                             : element->half_ee;
    return weigh_losses(evaluation, battle, command, false) -
           weigh_losses(evaluation, battle, &after, element == command->general);
}

// A side's front ranks that are free to charge or shoot.
typedef struct {
    ElementSet set[MOST_IN_BATTLE / 64];
    int32_t reach; // the longest move or range among them
} Threats;

typedef struct {
    const Battle *battle;
    const Threats *threats; // to it
    OddsCache *cache;
    const BattleElement *element;
    Turn turn; // of its side
    Fighter fighter;
    int chances[FEATURE_COUNT]; // that it is destroyed, in 72nds
} Inspection;

// The features may not depend on the weights that are fitted to them, so they use these.
static double plain_stake(const Battle *battle, const BattleElement *element) {
    static const Evaluation PLAIN = {{{-0.5, -0.5, -0.25, -0.25}, {-0.5, -0.5, -0.25, -0.25}}};
    return evaluation_stake(&PLAIN, battle, element);
}

static Fighter fighter_in_play(const Battle *battle, const BattleElement *element) {
    return fighter_of(element, &battle->armies[element->army], &battle->commands[element->command]);
}

static bool is_free(const Battle *battle, const BattleElement *element) {
    return !in_close_combat(element) && !element_is(element, TRAIT_BAGGAGE) &&
           !command_runs(battle->rules, &battle->commands[element->command]);
}

// In 36ths, counting a rear rank that is lost with it.
static int losses_in(const Inspection *inspection, Fighter own, Fighter enemy, bool shooting) {
    Chances chances = odds_of(inspection->cache, enemy, own, shooting);
    return chances.destroyed[1] * (1 + chances.rear_rank_lost[1]);
}

static void find_threats(const Battle *battle, Threats threats[2]) {
    for (int side = 0; side < 2; side++) {
        set_copy(&battle->strips, threats[side].set, battle->enemies[side]);
        threats[side].reach = 0;
    }
    for (const BattleElement *enemy = battle->elements;
         enemy < battle->elements + battle->element_count; enemy++) {
        Threats *to = &threats[!enemy->side];
        if (enemy->ahead || !is_free(battle, enemy)) {
            set_put(to->set, enemy->index, false);
        } else {
            to->reach = MAX(to->reach, MAX(kind_longest_move(enemy->kind), enemy->kind->range));
        }
    }
}

static bool flank_is_in_reach(const Inspection *inspection, int flank) {
    const Battle *battle = inspection->battle;
    const BattleElement *element = inspection->element;
    Base seat = base_lined_up(&element->base, &element->base, flank ? EDGE_RIGHT : EDGE_LEFT);
    FOR_NEAR(enemy, &battle->strips, inspection->threats->set,
             box_grown((Box){seat.front, seat.front}, battle->rules->longest_move)) {
        int32_t reach = enemy->kind->moves[enemy->going] + battle->rules->line_up.value;
        if (point_dot(point_less(enemy->centre, seat.front), seat.facing) < 0 &&
            distance_squared(enemy->base.front, seat.front) <= squared(reach) &&
            !element_is(enemy, TRAIT_NEVER_ATTACKS) &&
            base_move_length(&enemy->base, &seat) <= reach) {
            return true;
        }
    }
    return false;
}

static void inspect_combat(Inspection *inspection) {
    const Battle *battle = inspection->battle;
    const BattleElement *element = inspection->element, *enemy = element->opponent;
    Fighter own = inspection->fighter + overlaps_against(battle, element) * FIGHTER_OVERLAP,
            other =
                fighter_in_play(battle, enemy) + overlaps_against(battle, enemy) * FIGHTER_OVERLAP;
    bool flanked = element->attackers[EDGE_FRONT] && is_held_in_flank_or_rear(element);
    other |= enemy->attackers[EDGE_FRONT] && is_held_in_flank_or_rear(enemy) ? FIGHTER_FLANKED : 0;
    own |= flanked ? FIGHTER_FLANKED : 0;
    int own_side = inspection->turn == JUST_MOVED; // the odds put the side that is to move first
    Chances chances = own_side ? odds_of(inspection->cache, other, own, false)
                               : odds_of(inspection->cache, own, other, false);
    int losses = chances.destroyed[own_side] * (1 + chances.rear_rank_lost[own_side]);
    if (has_no_room(&battle->strips, battle->known[element->side], NULL, element, &element->base)) {
        losses += chances.driven_back[own_side];
        flanked = true;
    }
    inspection->chances[FEATURE_COMBATS] = 2 * losses;
    for (int flank = 0; flank < 2 && !flanked; flank++) {
        if (!element->beside[flank] && flank_is_in_reach(inspection, flank)) {
            inspection->chances[FEATURE_OPEN_FLANKS] =
                2 * (losses_in(inspection, own | FIGHTER_FLANKED, other, false) - losses);
            break;
        }
    }
}

// An element that is not fighting is scored against the worst enemy that could charge it, and the
// worst that could shoot at it. False if it is out of the battle.
static bool inspect_threats(Inspection *inspection) {
    const Battle *battle = inspection->battle;
    const BattleElement *element = inspection->element;
    int charged = 0, shot = 0;
    bool in_battle = false, outflanked = false;
    const BattleElement *worst = NULL;
    Box front = {element->base.front, element->base.front};
    FOR_NEAR(enemy, &battle->strips, battle->enemies[element->side],
             box_grown(front, IN_BATTLE_WITHIN)) {
        in_battle = true;
        break;
    }
    if (!in_battle || element_is(element, TRAIT_BAGGAGE)) {
        inspection->chances[FEATURE_CAMP_THREATENED] = 72 * in_battle;
        return in_battle || element_is(element, TRAIT_BAGGAGE);
    }
    int32_t half = element->base.width / 2;
    FOR_NEAR(enemy, &battle->strips, inspection->threats->set,
             box_grown(front, MIN(inspection->threats->reach + half, IN_BATTLE_WITHIN))) {
        int64_t apart = distance_squared(enemy->base.front, element->base.front);
        bool charges = apart <= squared(enemy->kind->moves[MAX(enemy->going, element->going)] +
                                        half / 2) &&
                       may_charge(enemy, element),
             shoots = enemy->kind->range && apart <= squared(enemy->kind->range + half);
        if (!charges && !shoots) {
            continue;
        }
        Fighter other = fighter_in_play(battle, enemy);
        if (shoots) {
            shot = MAX(shot, losses_in(inspection, inspection->fighter, other, true));
        }
        Point seen = point_seen(element->base.front, element->base.facing, enemy->centre);
        if (charges && seen.y < 0) {
            outflanked |= !element->beside[seen.x > 0];
        } else if (charges) {
            int overlaps = (!element->beside[0] && enemy->beside[1]) +
                           (!element->beside[1] && enemy->beside[0]);
            Chances chances = odds_of(inspection->cache, fighter_in(other, element->going),
                                      inspection->fighter + overlaps * FIGHTER_OVERLAP, false);
            int losses =
                chances.destroyed[1] * (1 + chances.rear_rank_lost[1]) - chances.destroyed[0];
            worst = !worst || losses > charged ? enemy : worst;
            charged = MAX(charged, losses);
        }
    }
    if (outflanked && worst) {
        inspection->chances[FEATURE_OPEN_FLANKS] =
            losses_in(inspection, inspection->fighter | FIGHTER_FLANKED,
                      fighter_in_play(battle, worst), false);
    }
    inspection->chances[FEATURE_IN_REACH] = 2 * charged;
    inspection->chances[FEATURE_UNDER_FIRE] = 2 * shot;
    return true;
}

static void inspect(const Battle *battle, const Threats *threats, OddsCache *cache,
                    const BattleElement *element, Turn turn, double *features) {
    const BattleCommand *command = &battle->commands[element->command];
    if (element->presence != IN_VIEW || command_runs(battle->rules, command) ||
        (element->ahead && !in_close_combat(element))) {
        return;
    }
    Inspection inspection = {
        battle, threats, cache, element, turn, fighter_in_play(battle, element), {0}};
    if (element->opponent) {
        inspect_combat(&inspection);
    } else if (!in_close_combat(element) && !inspect_threats(&inspection)) {
        features[FEATURE_OUT_OF_BATTLE] +=
            (double)element->half_ee / MAX(battle->armies[element->army].half_ee, 1);
    }
    int any = 0;
    for (Feature i = 0; i < FEATURE_COUNT; i++) {
        any |= inspection.chances[i];
    }
    double stake = any ? plain_stake(battle, element) / 72 : 0;
    for (Feature i = 0; any && i < FEATURE_COUNT; i++) {
        features[i] += stake * inspection.chances[i];
    }
    if (element == command->general && in_close_combat(element)) {
        features[FEATURE_GENERALS_FIGHTING] += share_of_army(battle, command);
    }
}

void features_measure(const Battle *battle, int moved, OddsCache *cache,
                      double features[2][FEATURE_COUNT]) {
    memset(features, 0, 2 * sizeof *features);
    features[TO_MOVE][FEATURE_TURN] = 1;
    for (const BattleCommand *command = battle->commands;
         command < battle->commands + battle->command_count; command++) {
        add_losses(battle, *command, false, features[battle->armies[command->army].side == moved]);
    }
    Threats threats[2];
    find_threats(battle, threats);
    for (const BattleElement *element = battle->elements;
         element < battle->elements + battle->element_count; element++) {
        Turn turn = element->side == moved ? JUST_MOVED : TO_MOVE;
        inspect(battle, &threats[element->side], cache, element, turn, features[turn]);
    }
}

double evaluation_of(const Evaluation *evaluation, const Battle *battle, OddsCache *cache) {
    double features[2][FEATURE_COUNT], odds = 0;
    features_measure(battle, battle->side, cache, features);
    for (Feature i = 0; i < FEATURE_COUNT; i++) {
        odds += evaluation->weights[JUST_MOVED][i] * features[JUST_MOVED][i] -
                evaluation->weights[TO_MOVE][i] * features[TO_MOVE][i];
    }
    return odds;
}
