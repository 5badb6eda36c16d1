// Line against line, until one breaks. docs/lines.md gives the model and its reasons.
#pragma once

#include "sim/line/line.h"
#include "sim/run/kernel/game.h"

// With no limit set, lines fight until one breaks, both stand idle, or DEADLOCK_BOUNDS of fighting
// pass without a loss. USUAL_LINE_BOUNDS only guards against rules under which none of these comes.
enum { DEADLOCK_BOUNDS = 200, USUAL_LINE_BOUNDS = 2000 };

// A round of trials has one for each side's first bound, each way of centring the lines, and each
// end to work from.
enum { LINE_ROUND = 8 };
enum { A_BROKE, LINE_UNRESOLVED, B_BROKE, BOTH_BROKE };

typedef struct {
    Line lines[2];
    Going going;
    int gap, bounds;
    bool afresh; // as a check, no combat is remembered and no special instruction is used
} Clash;

extern const Outcomes LINE_OUTCOMES;

// The rules must outlive the game.
Game *clash_game(const Rules *rules, const Clash *clash);

// What a line must lose to break: half EE or, if it has no EE, elements.
int line_break_point(const Rules *rules, const Line *line, bool *by_elements);
