// compare and sweep over rumble.
#pragma once

#include "cli/frame/rumbling.h"

// Whether the command that is worked over is rumble.
bool comparing_rumbles(const Arguments *arguments);

// rumbling_open, after refusing the options that mean nothing to rumbles.
bool comparing_open_rumbles(const Arguments *arguments, Rumbling *rumbling, GError **error);

// Refuses the options of rumbles, for any other command.
bool comparing_check_no_rumbles(const Arguments *arguments, const char *command, GError **error);

// The figure that --measure names.
bool rumbling_read_measure(const Rumbling *rumbling, int *figure, GError **error);
