// What compare and sweep share: the command that they work over, and how long they run.
#pragma once

#include "analysis/matchup/probe.h"
#include "cli/frame/options.h"
#include "cli/frame/slate.h"

extern const Option OPTION_PRECISION;

#define COMPARING_OPTIONS                                                                          \
    &OPTION_PRECISION, &OPTION_MEASURE, &OPTION_SVG, &OPTION_GAP, &OPTION_BOUNDS, &OPTION_BOUND,   \
        &OPTION_LOCKED, LINE_OPTIONS, MATRIX_OPTIONS

extern const char *const COMPARED_COMMANDS[];

// Reads the options, loads the rules, and reads the words COMMAND [A B]. Not for battles.
bool comparing_open(const Arguments *arguments, Request *request, Slate *slate, GError **error);

// Plays the probes for --trials, or to --precision. The request's trials become the most of any.
bool comparing_run(const Arguments *arguments, Request *request, const Slate *slate, Probe *probes,
                   size_t count, GError **error);

// Notes the flags of a single match-up that have no effect before, nor after in any of the probes.
void comparing_note_flags(Arena *arena, const Slate *slate, const Probe *probes, size_t count);
