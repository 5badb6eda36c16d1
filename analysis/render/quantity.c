#include "analysis/render/quantity.h"

#include "analysis/render/json.h"
#include "analysis/render/wording.h"

// A score has halves in it, so it is never so many "of" the trials.
static bool counts_trials(const Measure *measure) {
    bool whole = !measure->metric || measure->metric->scale == 0;
    for (int i = 0; i < MAX_OUTCOMES; i++) {
        whole &= measure->weights[i] == round(measure->weights[i]);
    }
    return whole;
}

Quantity quantity_of(const Tally *tally, const Measure *measure, Stage stage) {
    double exact = tally_exact(tally, measure, stage);
    Quantity quantity = {.estimate = tally_estimate(tally, measure, stage),
                         .unit = measure_unit(measure),
                         .is_signed = measure->is_signed || stage == DIFFERENCE,
                         .has_exact = !isnan(exact),
                         .exact = exact,
                         .counted = stage == DIFFERENCE || !counts_trials(measure)
                                        ? 0
                                        : tally_counted(tally, measure, stage)};
    // The same steps can still come to other figures, as when a cost or the players' pace changes.
    quantity.is_unmoved = stage == DIFFERENCE && !tally_is_exact(tally) &&
                          !tally->totals->differed && !(fabs(quantity.estimate.value) > 1e-9);
    // The kernels compare only outcomes, and the others every step.
    quantity.instead = isnan(quantity.estimate.value)
                           ? (tally->play->game ? "never decided" : "none to count")
                       : quantity.is_unmoved && !tally->play->game ? "never arose"
                                                                   : NULL;
    return quantity;
}

double unit_factor(Unit unit) {
    return unit == UNIT_SHARE || unit == UNIT_FRACTION ? 100 : 1;
}

const char *unit_suffix(Unit unit, bool is_signed) {
    return unit == UNIT_NUMBER    ? ""
           : unit == UNIT_PACES   ? "p"
           : unit == UNIT_MINUTES ? " minutes"
           : is_signed            ? " points"
                                  : "%";
}

static bool is_percentage(Quantity quantity) {
    return unit_factor(quantity.unit) == 100;
}

static const char *number_words(Arena *arena, Quantity quantity, double value) {
    double width = quantity.estimate.high - quantity.estimate.low;
    int most = isnan(width) ? 0 : width > 0 ? 4 : 2;
    int places = quantity.unit == UNIT_NUMBER ? places_supported(quantity.estimate, most) : 0;
    double scale = pow(10, places), size = round(fabs(value) * scale) / scale;
    const char *sign = size == 0 ? "" : value < 0 ? "-" : quantity.is_signed ? "+" : "";
    if (quantity.unit != UNIT_MINUTES) {
        return arena_printf(arena, "%s%.*f%s", sign, places, size,
                            quantity.unit == UNIT_PACES ? "p" : "");
    }
    return size < 60 ? arena_printf(arena, "%s%.0f min", sign, size)
                     : arena_printf(arena, "%s%.0fh%02.0f", sign, floor(size / 60), fmod(size, 60));
}

static bool is_exactly(Quantity quantity) {
    return quantity.is_unmoved || (quantity.has_exact && quantity.exact == quantity.estimate.value);
}

const char *quantity_words(Arena *arena, Quantity quantity) {
    double value = quantity.estimate.value;
    if (quantity.instead || isnan(value)) {
        return quantity.instead ? quantity.instead : "none to count";
    }
    if (!is_percentage(quantity)) {
        return number_words(arena, quantity, value);
    }
    if (quantity.is_signed) {
        return value == 0 && !is_exactly(quantity) ? "0.0"
                                                   : say_briefly(arena, quantity.estimate, true);
    }
    return is_exactly(quantity) ? say_share(arena, value, true)
           : quantity.counted   ? say_counted(arena, quantity.estimate, quantity.counted)
                                : say_briefly(arena, quantity.estimate, false);
}

const char *quantity_interval(Arena *arena, Quantity quantity) {
    Estimate estimate = quantity.estimate;
    if (quantity.instead || isnan(estimate.value) || isnan(estimate.low)) {
        return NULL;
    }
    if (is_percentage(quantity) && !isnan(estimate.high)) {
        return say_interval(arena, estimate, quantity.is_signed);
    }
    const char *low = number_words(arena, quantity, estimate.low);
    return isnan(estimate.high)
               ? arena_printf(arena, "at least %s", low)
               : arena_printf(arena, "%s to %s", low, number_words(arena, quantity, estimate.high));
}

const char *quantity_in_full(Arena *arena, Quantity quantity) {
    quantity.counted = 0; // a sentence says "none", where a table says "0 of 6"
    const char *words = quantity_words(arena, quantity);
    const char *interval = quantity_interval(arena, quantity);
    return interval ? arena_printf(arena, "%s (%s)", words, interval) : words;
}

const char *quantity_give_or_take(Arena *arena, Quantity quantity) {
    Estimate estimate = estimate_times(quantity.estimate, is_percentage(quantity) ? 100 : 1);
    int places = places_supported(estimate, is_percentage(quantity));
    double error = fmax(estimate.high - estimate.value, estimate.value - estimate.low);
    const char *words = quantity_words(arena, quantity);
    return isnan(error) ? words
                        : arena_printf(arena, "%s ±%.*f", words, places,
                                       ceil(error * pow(10, places)) / pow(10, places));
}

const char *quantity_exact_words(Arena *arena, Quantity quantity) {
    quantity.estimate = (Estimate){quantity.exact, quantity.exact, quantity.exact};
    return !quantity.has_exact        ? ""
           : !is_percentage(quantity) ? number_words(arena, quantity, quantity.exact)
           : quantity.is_signed       ? say_points(arena, quantity.exact)
                                      : say_share(arena, quantity.exact, true);
}

void quantity_add(Arena *arena, Table *table, Quantity quantity) {
    table_add_figure(table, quantity_words(arena, quantity));
}

void quantity_add_both(Arena *arena, Table *table, Quantity quantity) {
    quantity_add(arena, table, quantity);
    table_add_text(table, quantity_interval(arena, quantity));
}

void quantity_add_data(Table *table, Quantity quantity) {
    table_add_estimate(table, quantity.estimate);
    table_add_real(table, quantity.has_exact ? quantity.exact : NAN);
}

json_t *quantity_json(Quantity quantity) {
    if (isnan(quantity.estimate.value)) {
        return json_null();
    }
    json_t *json =
        json_pack("{so}", "exact", json_real_or_null(quantity.has_exact ? quantity.exact : NAN));
    json_object_update_new(json, estimate_json(quantity.estimate));
    return json;
}

ChartPoint quantity_point(Quantity quantity) {
    Estimate estimate = quantity.estimate;
    if (isnan(estimate.high - estimate.low) || (quantity.is_unmoved && quantity.instead)) {
        estimate.low = estimate.high = estimate.value;
    }
    // Charts print 0 and 100 for those very values, so what is merely unseen stands just off them.
    if (is_percentage(quantity) && !quantity.is_signed &&
        (estimate.value == 0 || estimate.value == 1)) {
        estimate.value += 1e-9 * ((quantity.has_exact ? quantity.exact : 0.5) - estimate.value);
    }
    return estimate_point(estimate, unit_factor(quantity.unit));
}

const char *measure_label(Arena *arena, const Measure *measure, const char *words, Stage stage) {
    static const char *const units[] = {[UNIT_NUMBER] = "mean",
                                        [UNIT_SHARE] = "%",
                                        [UNIT_FRACTION] = "%",
                                        [UNIT_PACES] = "paces",
                                        [UNIT_MINUTES] = "minutes"};
    if (!words) {
        words = stage == DIFFERENCE ? arena_printf(arena, "change in %s",
                                                   say_within_sentence(arena, measure->words))
                                    : measure->words;
    }
    return arena_printf(arena, "%s (%s)", say_first(arena, words),
                        in_points(measure, stage) ? "points" : units[measure_unit(measure)]);
}

const char *shift_words(Arena *arena, const Measure *measure, double shift) {
    return in_points(measure, DIFFERENCE)
               ? arena_printf(arena, "%s points", say_points(arena, shift))
               : say_shift(arena, shift);
}
