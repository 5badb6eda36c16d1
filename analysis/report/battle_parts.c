#include "analysis/report/battle_parts.h"

#include <math.h>

void say_more(Arena *arena, const char **text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *more = arena_text(arena, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    *text = *text ? arena_printf(arena, "%s %s", *text, more) : more;
}

const char *say_within(Arena *arena, Estimate estimate, bool in_points) {
    if (!in_points && (estimate.value == 0 || estimate.value == 1)) {
        return arena_printf(
            arena, "%s %s)", estimate.value > 0 ? "all (at least" : "none (at most",
            say_share(arena, estimate.value > 0 ? estimate.low : estimate.high, false));
    }
    return isnan(estimate.value)
               ? "none to count"
               : arena_printf(arena, "%s%s (%s)",
                              in_points && estimate.value == 0
                                  ? "0.0"
                                  : say_estimate(arena, estimate, in_points),
                              in_points ? " points" : "", say_interval(arena, estimate, in_points));
}

static int places_for(double number) {
    return fabs(number) >= 9.95 ? 0 : fabs(number) >= 0.995 ? 1 : fabs(number) >= 0.0995 ? 2 : 3;
}

const char *say_rate(Arena *arena, double rate) {
    return rate == 0       ? "0"
           : rate < 0.0005 ? "<0.001"
                           : arena_printf(arena, "%.*f", places_for(rate), rate);
}

static const char *say_signed(Arena *arena, double number, int places) {
    return fabs(number) * pow(10, places) <= 0.5 ? arena_printf(arena, "%.*f", places, 0.0)
                                                 : arena_printf(arena, "%+.*f", places, number);
}

const char *say_shift(Arena *arena, double change) {
    return say_signed(arena, change, MAX(places_for(change), 1));
}

const char *say_shift_within(Arena *arena, Estimate change) {
    if (!isfinite(change.high - change.low)) {
        return say_shift(arena, change.value);
    }
    int places = MAX(places_for(change.high - change.low), 1);
    return arena_printf(arena, "%s (%s to %s)", say_signed(arena, change.value, places),
                        say_signed(arena, change.low, places),
                        say_signed(arena, change.high, places));
}

const char *say_part(Arena *arena, uint64_t count, uint64_t all) {
    return !count         ? "none"
           : count == all ? "all"
                          : say_share(arena, (double)count / (double)all, false);
}

const char *say_terms(Arena *arena, const Terms *terms, bool with_commander) {
    const PitchedOptions *options = &terms->options;
    g_autofree char *terrain =
        g_filename_display_basename(options->terrain ? options->terrain : COMMON_POOL);
    const char *words = arena_printf(arena, "Rules: %s. Terrain: %s.", terms->rules->name, terrain);
    if (options->policies[0]) {
        say_more(arena, &words, "Deployment: %s.", options->policies[0]);
    }
    if (with_commander) {
        say_more(arena, &words, "Commanders: %s.", STYLE_WORDS[options->styles[0]]);
    }
    return words;
}

const char *say_rule(Arena *arena, const Patch *patch) {
    return patch->number ? arena_printf(arena, "rule %d", patch->number) : patch->name;
}

const char *say_patch(Arena *arena, const Patch *patch) {
    return patch->number ? arena_printf(arena, "%d %s", patch->number, patch->name) : patch->name;
}

ChartPoint battle_point(Estimate estimate, double scale) {
    double value = estimate.value == 0 ? 1e-9 : estimate.value == 1 ? 1 - 1e-9 : estimate.value;
    return (ChartPoint){.present = !isnan(value),
                        .value = scale * value,
                        .low = scale * estimate.low,
                        .high = scale * estimate.high};
}

void table_add_estimate(Table *table, Estimate estimate) {
    table_add_real(table, estimate.value);
    table_add_real(table, estimate.low);
    table_add_real(table, estimate.high);
}

void table_add_figure(Table *table, const char *words) {
    table_add_real(table, 0);
    table_show_as(table, "%s", words);
}

const char *block_file(Page *page, const Block *block, const char *part) {
    return arena_printf(page->arena, "%s %s", block->reply->id, part);
}

bool page_show(Page *page, const Chart *chart, const char *name, const char *caption,
               GError **error) {
    Panel panel;
    if (!page_draw(page, chart, name, &panel, error)) {
        return false;
    }
    document_figure(page->document, &panel, 1, caption);
    return true;
}
