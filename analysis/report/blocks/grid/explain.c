// Puts a question's results into sentences. Every number and judgement in them is computed.
#include "analysis/report/blocks/grid/question.h"

#include "analysis/render/quantity.h"
#include "analysis/render/wording.h"

#include <math.h>
#include <string.h>

#define ALL GRID_INDEX(EVERY, EVERY, EVERY)

typedef struct {
    Arena *arena;
    const Question *question;
    const Grid *grid;
    GString *text;
} Explanation;

#define SAY(explanation, ...) g_string_append_printf((explanation)->text, __VA_ARGS__)

static const char *words_of(const Explanation *explanation, const Slice *slice, Stage stage) {
    return quantity_words(explanation->arena, slice_quantity(slice, stage));
}

// Any value of the measure, at the grid's stage.
static Quantity as_measured(const Explanation *explanation, Estimate estimate) {
    const Measure *measure = &grid_first(explanation->grid)->measure;
    return (Quantity){estimate, measure_unit(measure),
                      .is_signed = measure->is_signed || explanation->grid->stage == DIFFERENCE};
}

static const char *step_words(const Explanation *explanation, double step) {
    return in_points(&grid_first(explanation->grid)->measure, DIFFERENCE)
               ? say_points(explanation->arena, step)
               : quantity_words(explanation->arena,
                                as_measured(explanation, (Estimate){step, step, step}));
}

// ", for half the AP (8 against 16)", or "" if A's cost is not one number on each side.
static const char *ap_words(const Explanation *explanation, GridIndex spot, bool even_if_equal) {
    double before = grid_ap(explanation->grid, spot, BEFORE, 0),
           after = grid_ap(explanation->grid, spot, AFTER, 0);
    if (before <= 0 || after < 0 || (before == after && !even_if_equal)) {
        return "";
    }
    if (before == after) {
        return arena_printf(explanation->arena, ", for the same %g AP", after);
    }
    const char *share = 2 * after == before ? "half"
                        : after == 2 * before
                            ? "twice"
                            : arena_printf(explanation->arena, "%.0f%% of", 100 * after / before);
    return arena_printf(explanation->arena, ", for %s the AP (%g against %g)", share, after,
                        before);
}

static void tell_overall(const Explanation *explanation, const Slice *all) {
    Arena *arena = explanation->arena;
    const Grid *grid = explanation->grid;
    const char *unit = all->measure->is_signed ? " points" : "";
    const char *says = say_first(arena, explanation->question->says);
    const char *mean =
        all->cells > 1 ? arena_printf(arena, ", on average over %d match-ups", all->cells) : "";
    if (grid->stage != DIFFERENCE) {
        SAY(explanation, "%s is %s%s%s.", says, words_of(explanation, all, AFTER), unit, mean);
    } else if (explanation->question->verdict.unmoved) {
        SAY(explanation, "%s is %s%s with %s and with %s alike%s: no match-up differs at all.",
            says, words_of(explanation, all, AFTER), unit, grid->labels[BEFORE],
            grid->labels[AFTER], ap_words(explanation, ALL, false));
    } else {
        SAY(explanation, "%s goes from %s%s with %s to %s with %s%s: %s%s%s.", says,
            words_of(explanation, all, BEFORE), unit, grid->labels[BEFORE],
            words_of(explanation, all, AFTER), grid->labels[AFTER],
            ap_words(explanation, ALL, false), words_of(explanation, all, DIFFERENCE),
            in_points(all->measure, DIFFERENCE) && !slice_quantity(all, DIFFERENCE).instead
                ? " points"
                : "",
            mean);
    }
}

// `verbs` are for up, down and neither.
static const char *move_words(const Explanation *explanation, double step,
                              const char *const *verbs) {
    const char *size = step_words(explanation, fabs(step));
    return step == 0 ? verbs[2]
                     : arena_printf(explanation->arena, "%s by %s%s", verbs[step < 0],
                                    size + (*size == '+'),
                                    in_points(&grid_first(explanation->grid)->measure, DIFFERENCE)
                                        ? " points"
                                        : "");
}

static void tell_via(const Explanation *explanation) {
    const Grid *via = explanation->question->via;
    g_auto(Slice) step = grid_slice(via, via->comparisons, ALL);
    double first = tally_estimate(step.tally, step.measure, DIFFERENCE).value;
    double rest = explanation->question->verdict.estimate.value - first;
    SAY(explanation, " With %s, it %s. The rest of the change %s.", via->labels[AFTER],
        move_words(explanation, first, KEYS("rises", "falls", "does not move")),
        move_words(explanation, rest, KEYS("raises it", "lowers it", "adds nothing")));
}

// Groups the rows by their own verdicts.
static void tell_rows(const Explanation *explanation) {
    Arena *arena = explanation->arena;
    const Grid *grid = explanation->grid;
    const Axis *rows = &grid->axes[AXIS_ROWS];
    GPtrArray *verdicts = arena_list(arena), *members = arena_list(arena);
    Estimate least = {.value = INFINITY}, most = {.value = -INFINITY};
    for (int row = 0; row < axis_size(rows); row++) {
        g_auto(Slice) slice = grid_slice(grid, grid->comparisons, GRID_INDEX(EVERY, row, EVERY));
        const char *words =
            criteria_words(arena, &explanation->question->criteria, &slice, grid->stage);
        guint group = verdicts->len;
        if (!g_ptr_array_find_with_equal_func(verdicts, words, g_str_equal, &group)) {
            g_ptr_array_add(verdicts, (void *)words);
            g_ptr_array_add(members, arena_list(arena));
        }
        g_ptr_array_add(members->pdata[group],
                        arena_printf(arena, "%s (%s)", axis_level(rows, row)->label,
                                     words_of(explanation, &slice, grid->stage)));
        Estimate own = tally_estimate(slice.tally, slice.measure, grid->stage);
        least = own.value < least.value ? own : least;
        most = own.value > most.value ? own : most;
    }
    if (verdicts->len == 1 &&
        g_str_equal(verdicts->pdata[0], explanation->question->verdict.words)) {
        SAY(explanation, " The verdict is the same in all %d cases (%s: from %s to %s).",
            axis_size(rows), rows->label, quantity_words(arena, as_measured(explanation, least)),
            quantity_words(arena, as_measured(explanation, most)));
        return;
    }
    SAY(explanation, " It depends on the case.");
    for (guint i = 0; i < verdicts->len; i++) {
        const char *words = verdicts->pdata[i];
        bool quotes = strstr(words, "“"); // as when the trials cannot tell two bands apart
        SAY(explanation, " %s for %s.", quotes ? words : arena_printf(arena, "“%s”", words),
            say_list(arena, members->pdata[i]));
    }
}

// An average can hide series that pull opposite ways, so any with a verdict of its own is named.
static void tell_series(const Explanation *explanation) {
    Arena *arena = explanation->arena;
    const Grid *grid = explanation->grid;
    const Axis *series = &grid->axes[AXIS_SERIES];
    GPtrArray *others = arena_list(arena);
    for (int i = 0; axis_size(series) > 1 && i < axis_size(series); i++) {
        g_auto(Slice) slice = grid_slice(grid, grid->comparisons, GRID_INDEX(EVERY, EVERY, i));
        if (!g_str_equal(
                criteria_words(arena, &explanation->question->criteria, &slice, grid->stage),
                explanation->question->verdict.words)) {
            g_ptr_array_add(others, arena_printf(arena, "%s (%s)", axis_level(series, i)->label,
                                                 words_of(explanation, &slice, grid->stage)));
        }
    }
    if (others->len) {
        SAY(explanation, " The verdict does not cover %s.", say_list(arena, others));
    }
}

static const char *tell_bands(const Explanation *explanation) {
    Arena *arena = explanation->arena;
    const Question *question = explanation->question;
    const Grid *grid = explanation->grid;
    g_auto(Slice) all = grid_slice(grid, grid->comparisons, ALL);
    tell_overall(explanation, &all);
    if (question->via) {
        tell_via(explanation);
    }
    if (axis_size(&grid->axes[AXIS_ROWS]) > 1 && !question->verdict.unmoved) {
        tell_rows(explanation);
    }
    if (!question->verdict.unmoved) {
        tell_series(explanation);
    }
    bool points = in_points(all.measure, grid->stage);
    const GArray *bands = question->criteria.bands;
    const char *print =
        grid->stage != DIFFERENCE
            ? ""
            : arena_printf(arena, " (%s, less %s)", grid->labels[AFTER], grid->labels[BEFORE]);
    Quantity verdict = as_measured(explanation, question->verdict.estimate);
    const char *interval = quantity_interval(arena, verdict);
    print =
        arena_printf(arena, "Measure: %s%s; 95%% interval %s%s. Bands: %s.", question->says, print,
                     interval ? interval : "unknown", points && interval ? " points" : "",
                     bands_words(arena, bands, verdict.unit, verdict.is_signed));
    double fights =
        grid->stage == DIFFERENCE ? tally_trials_to_notice(all.tally, all.measure) : INFINITY;
    return !isfinite(fights)
               ? print
               : arena_printf(
                     arena,
                     "%s A player would need about %s such %ss each way to notice the change.",
                     print, say_about(arena, fights),
                     grid_is_slow(grid) ? all.tally->play->noun : "fight");
}

// What the rules under test give the number that the rows vary, if they vary only that.
static void tell_current(const Explanation *explanation, const Rules *tested) {
    const GArray *settings = axis_level(&explanation->grid->axes[AXIS_ROWS], 0)->settings;
    const Entry *entry =
        settings->len == 1 ? entry_find(tested->entries, ((Setting *)settings->data)->key) : NULL;
    if (entry && entry->value) {
        SAY(explanation, "The rules under test (%s) give %s.", tested->name, entry->value);
    }
}

static const char *tell_nearest(const Explanation *explanation, const Rules *tested) {
    Arena *arena = explanation->arena;
    const Grid *grid = explanation->grid;
    const Axis *series = &grid->axes[AXIS_SERIES];
    tell_current(explanation, tested);
    for (int i = 0; i < axis_size(series); i++) {
        const char *labels = NULL, *target = axis_level(series, i)->label;
        int row = grid_nearest(arena, grid, grid->comparisons, i, &labels);
        double distance = grid_distance(grid, grid->comparisons, row, i).value;
        if (isinf(distance)) {
            SAY(explanation, " No value has a result in every case to set beside %s.",
                *target ? target : grid->labels[BEFORE]);
            continue;
        }
        g_auto(Slice) slice = grid_slice(grid, grid->comparisons, GRID_INDEX(EVERY, row, i));
        Unit unit = measure_unit(slice.measure);
        const char *how =
            slice_is_unmoved(&slice, DIFFERENCE)
                ? "exactly the same results as"
                : arena_printf(arena, "results within %.1f%s, on average, of",
                               fmax(unit_factor(unit) * distance, 0.1), unit_suffix(unit, true));
        SAY(explanation, " %s gives %s %s%s.", axis_level(&grid->axes[AXIS_ROWS], row)->label, how,
            *target ? target : grid->labels[BEFORE],
            ap_words(explanation, GRID_INDEX(EVERY, row, i), true));
    }
    const Axis *rows = &grid->axes[AXIS_ROWS];
    return arena_printf(
        arena,
        "Measure: how far %s is from its target, on average over %s. The verdict is "
        "the nearest of %d values (%s to %s), with any that the trials cannot tell from it.",
        explanation->question->says,
        say_many(arena,
                 (uint64_t)axis_size(&grid->axes[AXIS_PANELS]) * axis_size(&grid->axes[AXIS_OVER]),
                 "match-up"),
        axis_size(rows), axis_level(rows, 0)->label, axis_level(rows, axis_size(rows) - 1)->label);
}

void question_explain(StudyContext *context, Question *question) {
    const Grid *grid = &question->figure.grid;
    Explanation explanation = {context->arena, question, grid, g_string_new("")};
    const char *print = question->criteria.bands
                            ? tell_bands(&explanation)
                            : tell_nearest(&explanation, context->tested->rules);
    if (question->caveat) {
        SAY(&explanation, " %s", question->caveat);
    }
    g_auto(Slice) all = grid_slice(grid, grid->comparisons, ALL);
    double unresolved = all.unresolved;
    if (unresolved >= UNRESOLVED_FLAG) {
        print = arena_printf(
            context->arena, "%s In some match-ups %s of the trials were unresolved.", print,
            unresolved > 0.999 ? "all or nearly all"
                               : arena_printf(context->arena, "up to %s",
                                              say_share(context->arena, unresolved, false)));
    }
    question->answer.explanation =
        g_strstrip(arena_text(context->arena, g_string_free(explanation.text, FALSE)));
    question->answer.small_print = print;
}
