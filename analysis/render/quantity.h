// An estimate of any kind as words, cells of a table, JSON and points of a chart.
#pragma once

#include "analysis/render/cells.h"
#include "analysis/stats/estimate.h"

typedef struct {
    Estimate estimate; // NAN if no trial was counted
    Unit unit;
    bool is_signed; // it is a change or a lead, so a share is given in points
    bool has_exact;
    double exact;
    uint64_t counted;    // the trials that a share is of, or 0 if that is not known
    bool is_unmoved;     // it is a change, and no trial differed
    const char *instead; // words to give in place of a number, or NULL
} Quantity;

Quantity quantity_of(const Tally *tally, const Measure *measure, Stage stage);

// A plain number with that interval, such as wins as times the fair share, and one with its sign.
static inline Quantity quantity_number(Estimate estimate) {
    return (Quantity){.estimate = estimate};
}

static inline Quantity quantity_signed(Estimate estimate) {
    return (Quantity){.estimate = estimate, .is_signed = true};
}

// Whether the measure is given in percentage points at that stage.
static inline bool in_points(const Measure *measure, Stage stage) {
    Unit unit = measure_unit(measure);
    return (measure->is_signed || stage == DIFFERENCE) &&
           (unit == UNIT_SHARE || unit == UNIT_FRACTION);
}

// What a chart, and a study's bands and targets, multiply a value by: 100 for a percentage.
double unit_factor(Unit unit);

// What follows a number that has been multiplied so: "%", " points", "p", " minutes" or nothing.
const char *unit_suffix(Unit unit, bool is_signed);

// "12.5%", "+3.2", "1h20". Only what is exact is "0" or "100%".
const char *quantity_words(Arena *arena, Quantity quantity);

// "50.1% to 54.9%", or NULL if there is none to give.
const char *quantity_interval(Arena *arena, Quantity quantity);

// "52.5% (50.1% to 54.9%)".
const char *quantity_in_full(Arena *arena, Quantity quantity);

// "52.5% ±2.4", with the larger half of the interval.
const char *quantity_give_or_take(Arena *arena, Quantity quantity);

// The exact value in words, or "" if there is none.
const char *quantity_exact_words(Arena *arena, Quantity quantity);

// Cells for readers: the value alone; and the value, then its interval.
void quantity_add(Arena *arena, Table *table, Quantity quantity);
void quantity_add_both(Arena *arena, Table *table, Quantity quantity);

// Four cells of data: estimate, low, high and exact.
void quantity_add_data(Table *table, Quantity quantity);

// An object with the same four, or null if there is no estimate.
json_t *quantity_json(Quantity quantity);

ChartPoint quantity_point(Quantity quantity);

// How far a measure has moved: "+3.2 points", or "+0.4".
const char *shift_words(Arena *arena, const Measure *measure, double shift);

// For an axis or a column: "B destroyed (%)". `words` is NULL for the measure's own.
const char *measure_label(Arena *arena, const Measure *measure, const char *words, Stage stage);
