// The figures of rumbles as tables and charts, for the terminal and the report alike.
#pragma once

#include "analysis/rumbles/figures.h"

// For readers. Each table belongs to the arena. Armies are put in order of their wins.
Table *sheet_of_wins(Arena *arena, const RumbleVariant *variant, const FigureGroup *group);
Table *sheet_of_outs(Arena *arena, const RumbleVariant *variant);
Table *sheet_of_game(Arena *arena, const RumbleVariant *variant);
Table *sheet_of_changes(Arena *arena, const RumbleVariant *variant, const FigureGroup *group);

// One figure as data.
typedef struct {
    const char *group, *item;
    int figure;
    bool is_booking; // the BOOKED_SHARE percentile of that figure
    Estimate estimate;
} Datum;

// Every figure, as an array of Datum. A DIFFERENCE has no estimates of percentiles.
GArray *rumble_data(Arena *arena, const RumbleVariant *variant, Stage stage);

#define DATUM_COLUMNS "figure", "item", "count", "of", "estimate", "low", "high", "fair_share"

void datum_add(Table *table, const RumbleVariant *variant, Stage stage, const Datum *datum);

// Wins a seat, with a series for each stage from `first` to AFTER, and the fair band shaded.
Chart chart_of_wins(Arena *arena, const RumbleVariant *variant, const FigureGroup *group,
                    Stage first, double margin);

// Shades `margin` on each side of `fair`.
void chart_shade_fair(Arena *arena, Chart *chart, double fair, double margin);
