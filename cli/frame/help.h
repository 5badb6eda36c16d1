// Help, written from the same tables that the arguments are read with.
#pragma once

#include "cli/frame/command.h"

void help_for_program(const Command *const *commands);
void help_for_command(const Command *command);
