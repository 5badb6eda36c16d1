// The options that say how a table is laid, for the commands that lay one or fight on one.
#pragma once

#include "cli/frame/command.h"

extern const Option OPTION_TERRAIN, OPTION_POLICY, OPTION_POLICY_A, OPTION_POLICY_B,
    OPTION_OPTION_A, OPTION_OPTION_B, OPTION_ENCODING;

#define TABLE_OPTIONS                                                                              \
    &OPTION_TERRAIN, &OPTION_POLICY, &OPTION_POLICY_A, &OPTION_POLICY_B, &OPTION_OPTION_A,         \
        &OPTION_OPTION_B

const char *arguments_encoding(const Arguments *arguments); // or NULL

// By the army's place among the words: 0 or 1. NULL if no policy was given.
const char *arguments_policy(const Arguments *arguments, int side);
const char *const *arguments_packages(const Arguments *arguments, int side);

// Says that --going has no effect, if it was given.
void arguments_note_going(const Arguments *arguments);
