// How good a position is: the log odds that an army goes on to win, as a weighted sum of features.
#pragma once

#include "sim/battle/battle.h"
#include "sim/commander/odds.h"

// Each is measured for each army. The first few are its losses, and the rest its position.
typedef enum {
    FEATURE_ARMY_LOSSES,
    FEATURE_COMMAND_LOSSES,
    FEATURE_COMMANDS_WAVERING,
    FEATURE_GENERALS_LOST,
    FEATURE_COMBATS,
    FEATURE_UNDER_FIRE,
    FEATURE_OPEN_FLANKS,
    FEATURE_IN_REACH,
    FEATURE_GENERALS_FIGHTING,
    FEATURE_OUT_OF_BATTLE,
    FEATURE_CAMP_THREATENED,
    FEATURE_TURN,
    FEATURE_COUNT
} Feature;

enum { LOSS_FEATURES = FEATURE_COMBATS };

extern const char *const FEATURE_WORDS[];

// A position is judged between bounds, when one side has moved and the other is to move.
typedef enum { TO_MOVE, JUST_MOVED } Turn;

// What each feature adds to an army's log odds, and takes from its enemy's.
typedef struct {
    double weights[2][FEATURE_COUNT]; // by Turn
} Evaluation;

// Sets the features of the two sides, by Turn. `moved` is the side whose bound has ended. Only
// enemies in view count.
void features_measure(const Battle *battle, int moved, OddsCache *cache,
                      double features[2][FEATURE_COUNT]);

// For the side that has moved.
double evaluation_of(const Evaluation *evaluation, const Battle *battle, OddsCache *cache);

// What a command's losses add to its army's log odds. It need not be one of the battle's own.
double evaluation_of_losses(const Evaluation *evaluation, const Battle *battle,
                            const BattleCommand *command);

// How far its army's log odds fall if the element is lost.
double evaluation_stake(const Evaluation *evaluation, const Battle *battle,
                        const BattleElement *element);
