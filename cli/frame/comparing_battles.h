// compare and sweep over battle and tournament.
#pragma once

#include "cli/frame/watching.h"

extern const Option OPTION_AFTER_A, OPTION_AFTER_B, OPTION_AFTER_COMMANDER,
    OPTION_AFTER_COMMANDER_A, OPTION_AFTER_COMMANDER_B, OPTION_AFTER_OPTION_A,
    OPTION_AFTER_OPTION_B;

#define AFTER_BATTLE_OPTIONS                                                                       \
    &OPTION_AFTER_COMMANDER, &OPTION_AFTER_COMMANDER_A, &OPTION_AFTER_COMMANDER_B,                 \
        &OPTION_AFTER_OPTION_A, &OPTION_AFTER_OPTION_B

// Refuses any of the options that was given, with the hint at the end of the message.
bool comparing_check_unused(const Arguments *arguments, const Option *const *options,
                            const char *command, const char *hint, GError **error);

// Whether the command that is worked over is battle or tournament.
bool comparing_battles(const Arguments *arguments);

// campaign_open, after refusing the options that mean nothing to that command.
bool comparing_open_battles(const Arguments *arguments, Campaign *campaign, GError **error);

// Refuses the options of battles, for any other command.
bool comparing_check_no_battles(const Arguments *arguments, const char *command, GError **error);

// Changes a copy of the baseline's lineup as the --after options ask.
bool lineup_after(const Arguments *arguments, Lineup *lineup, GError **error);
