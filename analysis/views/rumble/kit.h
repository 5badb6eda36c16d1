// What an organiser prints for the day: instructions, the table, a timetable, slips and army cards.
#pragma once

#include "analysis/request/outputs.h"
#include "sim/run/play.h"

extern const OutputKind OUTPUT_KIT;

// One self-contained page, which belongs to the arena. It fails without its style sheet.
const char *kit_html(Arena *arena, const Scenario *scenario, GError **error);
