// The one entry point: a request goes in, and a document comes out. Nothing from here down prints,
// exits or reads the command line.
#pragma once

#include "analysis/request/request.h"

extern const Command *const COMMANDS[]; // NULL-ended

extern const Command COMMAND_ODDS, COMMAND_SHOOT, COMMAND_FIGHT, COMMAND_MATRIX, COMMAND_RULES,
    COMMAND_REPORT, COMMAND_LINE, COMMAND_COMPARE, COMMAND_SWEEP, COMMAND_TUNE, COMMAND_PRICE,
    COMMAND_TABLE, COMMAND_ARMY, COMMAND_BATTLE, COMMAND_TOURNAMENT, COMMAND_RUMBLE, COMMAND_SHOW,
    COMMAND_FIT, COMMAND_EVEN;

const Command *command_named(const char *name, GError **error);

// Refuses an option that the request's command does not have, and says what may have been meant.
bool request_refuse_option(const Request *request, const char *typed, GError **error);

// Fills an empty document. Even after a failure it may hold results, notes and files to be shown.
// No file is written here but a saved run.
bool request_answer(Request *request, Document *document, GError **error);
