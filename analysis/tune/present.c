#include "analysis/tune/present.h"

#include "analysis/base/wording.h"
#include "analysis/matchup/point.h"
#include "analysis/present/cells.h"
#include "analysis/rumbles/findings.h"

#include <math.h>

enum { MOST_CHART_SERIES = 8 }; // that colours can tell apart

const char *candidate_words(Arena *arena, const Candidate *candidate) {
    const char *words = candidate->change_count ? "" : "no change";
    for (int i = 0; i < candidate->change_count; i++) {
        words = arena_printf(arena, "%s%s%s", words, i ? ", " : "",
                             arena_text(arena, change_spelling(&candidate->changes[i])));
    }
    return words;
}

const char *merit_words(Merit merit) {
    static const char *const words[] = {"meets", "too close to tell", "misses"};
    return words[merit];
}

static bool target_in_points(const Target *target) {
    return !target->rumbles &&
           in_points(&target->grid.cells->cases[AFTER].measure, target->grid.stage);
}

const char *target_words(Arena *arena, const Target *target) {
    if (target->rumbles) {
        return arena_printf(arena, "within %g%% of its fair share", 100 * target->high);
    }
    const char *unit = target_in_points(target) ? " points" : "%";
    if (target->grid.stage == DIFFERENCE) {
        return target->nearest ? "as few points away as possible"
                               : arena_printf(arena, "within %g points", 100 * target->high);
    }
    if (isfinite(target->low) && isfinite(target->high)) {
        return arena_printf(arena, "%g to %g%s", 100 * target->low, 100 * target->high, unit);
    }
    return isfinite(target->low) ? arena_printf(arena, "at least %g%s", 100 * target->low, unit)
                                 : arena_printf(arena, "at most %g%s", 100 * target->high, unit);
}

static const char *mark_words(Arena *arena, const Target *target, Estimate mark) {
    if (isnan(mark.value)) {
        return "no result";
    }
    if (target->rumbles) {
        return arena_printf(arena, "%.1f%% off", 100 * mark.value);
    }
    if (target->grid.stage == DIFFERENCE) {
        return arena_printf(arena, "%.1f points away", 100 * mark.value);
    }
    return target_in_points(target) ? say_points(arena, mark.value)
                                    : say_share(arena, mark.value, mark.low == mark.high);
}

static const char *mark_in_full(Arena *arena, const Target *target, Estimate mark) {
    const char *words = mark_words(arena, target, mark);
    return mark.high - mark.low > 0.001
               ? arena_printf(arena, "%s (%.1f to %.1f)", words, 100 * mark.low, 100 * mark.high)
               : words;
}

const char *tuning_best_marks(Arena *arena, const Tuning *tuning) {
    GPtrArray *marks = arena_list(arena);
    for (guint i = 0; i < tuning->targets->len; i++) {
        const Target *target = tuning_target(tuning, i);
        Estimate mark = tuning_ranked(tuning, 0)->marks[i];
        g_ptr_array_add(
            marks, arena_printf(arena, "%s: %s", target->name, mark_in_full(arena, target, mark)));
    }
    return say_list(arena, marks);
}

static const char *fairness_words(Arena *arena, const Tuning *tuning, const Candidate *best,
                                  guint index) {
    const Target *target = tuning_target(tuning, index);
    const char *words =
        arena_printf(arena, "%s: %s, and is wanted %s. ", say_first(arena, target->name),
                     mark_in_full(arena, target, best->marks[index]), target_words(arena, target));
    if (best->change_count && best->rumbles[index]) {
        words = arena_printf(arena, "%sWith that change, %s. ", words,
                             finding_furthest(arena, best->rumbles[index]));
    }
    return arena_printf(arena, "%sAs the rules stand, %s. ", words,
                        finding_furthest(arena, tuning->current.rumbles[index]));
}

static const char *reasons_words(Arena *arena, const Tuning *tuning, const Candidate *best) {
    const char *words = "";
    for (guint i = 0; i < tuning->targets->len; i++) {
        const Target *target = tuning_target(tuning, i);
        if (target->rumbles) {
            words = arena_printf(arena, "%s%s", words, fairness_words(arena, tuning, best, i));
            continue;
        }
        const char *now = !best->change_count
                              ? ""
                              : arena_printf(arena, "; now %s",
                                             mark_words(arena, target, tuning->current.marks[i]));
        words = arena_printf(
            arena, "%s%s: %s (wanted: %s%s). ", words, say_first(arena, target->name),
            mark_words(arena, target, best->marks[i]), target_words(arena, target), now);
    }
    if (best->disturbed->len) {
        const Disturbance *most = &g_array_index(best->disturbed, Disturbance, 0);
        return arena_printf(arena,
                            "%sIts largest side effect is on %s against %s, whose score in a duel "
                            "goes from %s to %s.",
                            words, most->a, most->b, say_share(arena, most->before, false),
                            say_share(arena, most->after, false));
    }
    if (best->change_count || tuning->ranked->len < 2) {
        return arena_printf(
            arena, "%s%s", words,
            best->change_count && tuning->moves_duels ? "It changes no duel's result." : "");
    }
    // The reason to change nothing is what the best change would do.
    const Candidate *next = tuning_ranked(tuning, 1);
    GPtrArray *marks = arena_list(arena);
    for (guint i = 0; i < tuning->targets->len; i++) {
        g_ptr_array_add(marks, (void *)mark_words(arena, tuning_target(tuning, i), next->marks[i]));
    }
    return arena_printf(arena, "%sThe next best, %s, gives %s.", words,
                        candidate_words(arena, next), say_list(arena, marks));
}

const char *candidate_verdict(Arena *arena, const Candidate *best) {
    const char *change = candidate_words(arena, best), *verdict = NULL;
    if (best->merit == CANDIDATE_MEETS) {
        verdict = best->change_count ? arena_printf(arena, "Set %s", change)
                                     : "Keep the rules as they are";
    } else if (best->merit == CANDIDATE_UNSURE) {
        verdict = arena_printf(
            arena, "Too few trials to tell whether anything meets the targets; the likeliest is %s",
            change);
    } else {
        verdict = arena_printf(arena, "Nothing in the range meets the targets; the nearest is %s",
                               change);
    }
    return verdict;
}

Answer tuning_answer(Arena *arena, const Tuning *tuning, const char *question) {
    const Candidate *best = tuning_ranked(tuning, 0);
    GPtrArray *ranges = arena_list(arena);
    for (guint i = 0; i < tuning->knobs->len; i++) {
        const Knob *knob = &g_array_index(tuning->knobs, Knob, i);
        g_ptr_array_add(ranges, arena_printf(arena, "%s from %s to %s (now %g)", knob->path,
                                             (char *)knob->values->pdata[0],
                                             (char *)knob->values->pdata[knob->values->len - 1],
                                             knob->now));
    }
    return (Answer){
        .question = question,
        .verdict = candidate_verdict(arena, best),
        .explanation = reasons_words(arena, tuning, best),
        .small_print = arena_printf(
            arena,
            "Searched %s: %s. %s confirmed on a fresh seed with %d times the trials, and meet a "
            "target only if their whole 95%% interval does.",
            say_many(arena, tuning->count, "candidate"), say_list(arena, ranges),
            !tuning->has_rumbles ? "Duels are solved exactly. Lines are" : "The nearest are",
            CONFIRM_TIMES)};
}

// The ranked candidates, and then the rules as they stand unless they are among those.
static GPtrArray *shown(Arena *arena, const Tuning *tuning) {
    GPtrArray *candidates = arena_list(arena);
    bool has_current = false;
    for (guint i = 0; i < tuning->ranked->len; i++) {
        g_ptr_array_add(candidates, tuning_ranked(tuning, i));
        has_current |= !tuning_ranked(tuning, i)->change_count;
    }
    if (!has_current) {
        g_ptr_array_add(candidates, (void *)&tuning->current);
    }
    return candidates;
}

Table *tuning_ranked_table(Arena *arena, const Tuning *tuning) {
    Table *table = table_new("Rank", "Change", "Targets", NULL);
    for (guint i = 0; i < tuning->targets->len; i++) {
        table_add_column(table, say_first(arena, tuning_target(tuning, i)->name));
    }
    const GPtrArray *candidates = shown(arena, tuning);
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = candidates->pdata[i];
        bool ranked = i < tuning->ranked->len;
        table_add_text(table, ranked ? arena_printf(arena, "%u", i + 1) : "now");
        table_add_text(table, candidate_words(arena, candidate));
        table_add_text(table, ranked ? merit_words(candidate->merit) : NULL);
        for (guint j = 0; j < tuning->targets->len; j++) {
            table_add_text(table,
                           mark_in_full(arena, tuning_target(tuning, j), candidate->marks[j]));
        }
    }
    return table;
}

Table *tuning_disturbed_table(Arena *arena, const Tuning *tuning) {
    Table *table = table_new("Change", "A", "B", "A's score now", "With the change", NULL);
    for (guint i = 0; i < tuning->ranked->len; i++) {
        const Candidate *candidate = tuning_ranked(tuning, i);
        for (guint j = 0; j < candidate->disturbed->len; j++) {
            const Disturbance *one = &g_array_index(candidate->disturbed, Disturbance, j);
            table_add_text(table, j ? NULL : candidate_words(arena, candidate));
            table_add_text(table, one->a);
            table_add_text(table, one->b);
            for (int after = 0; after < 2; after++) {
                table_add_shown(table, after ? one->after : one->before,
                                say_share(arena, after ? one->after : one->before, false));
            }
        }
    }
    return table;
}

Table *tuning_data(Arena *arena, const Tuning *tuning, const char *question, Table *table) {
    table = table ? table
                  : table_new("question", "stage", "rank", "change", "size", "targets", "target",
                              "estimate", "low", "high", NULL);
    size_t ranked = tuning->ranked->len;
    for (size_t i = 0; i < ranked + tuning->count; i++) {
        const Candidate *candidate =
            i < ranked ? tuning_ranked(tuning, (guint)i) : &tuning->searched[i - ranked];
        for (guint j = 0; j < tuning->targets->len; j++) {
            table_add_text(table, question);
            table_add_text(table, i < ranked ? "confirmed" : "searched");
            table_add_real(table, i < ranked ? (double)i + 1 : NAN);
            table_add_text(table, candidate_words(arena, candidate));
            table_add_real(table, candidate->size);
            table_add_text(table, merit_words(candidate->merit));
            table_add_text(table, tuning_target(tuning, j)->name);
            table_add_estimate(table, candidate->marks[j]);
        }
    }
    return table;
}

Chart tuning_chart(Arena *arena, const Tuning *tuning, const char *title) {
    const GPtrArray *candidates = shown(arena, tuning);
    guint targets = tuning->targets->len;
    GPtrArray *rows = arena_list(arena), *series = arena_list(arena);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, (size_t)candidates->len * targets);
    for (guint i = 0; i < candidates->len * targets; i++) {
        const Candidate *candidate = candidates->pdata[i / targets];
        points[i] = estimate_point(candidate->marks[i % targets], 100);
        if (i % targets == 0) {
            g_ptr_array_add(rows, (void *)candidate_words(arena, candidate));
        }
    }
    bool shares = false, points_too = false;
    for (guint i = 0; i < targets; i++) {
        const Target *target = tuning_target(tuning, i);
        g_ptr_array_add(series, arena_printf(arena, "%s (%s)", say_first(arena, target->name),
                                             target_words(arena, target)));
        *(target_in_points(target) ? &points_too : &shares) = true;
    }
    return (Chart){.kind = targets > MOST_CHART_SERIES ? CHART_HEAT_MAP : CHART_DOTS,
                   .title = title,
                   .subtitle = "The best candidates, from the top",
                   .value_label = !points_too ? "Result (%)"
                                  : shares    ? "Result (% or points)"
                                              : "Result (points)",
                   .row_label = "Change",
                   .series_label = "Target",
                   .row_count = (int)rows->len,
                   .series_count = (int)targets,
                   .rows = list_words(rows),
                   .series = list_words(series),
                   .points = points};
}
