// A finished tuning as sentences.
#include "analysis/methods/tune/present.h"

#include "analysis/render/quantity.h"
#include "analysis/render/wording.h"
#include "analysis/views/rumble/findings.h"

#include <math.h>

const char *candidate_spelling(Arena *arena, const Candidate *candidate) {
    const char *words = candidate->change_count ? "" : "no change";
    for (int i = 0; i < candidate->change_count; i++) {
        words = arena_printf(arena, "%s%s%s", words, i ? ", " : "",
                             arena_text(arena, change_spelling(&candidate->changes[i])));
    }
    return words;
}

static const char *number_words(const Tuning *tuning, const Change *change) {
    const Knob *knob = (const Knob *)tuning->knobs->data;
    while (!g_str_equal(knob->path, change->name)) {
        knob++;
    }
    return knob->words;
}

const char *candidate_words(Arena *arena, const Tuning *tuning, const Candidate *candidate) {
    const char *words = candidate->change_count ? "" : "no change";
    for (int i = 0; i < candidate->change_count; i++) {
        const Change *change = &candidate->changes[i];
        words = arena_printf(arena, "%s%s%s: %s", words, i ? "; " : "",
                             number_words(tuning, change), change->value);
    }
    return words;
}

// "set the bonus for a second rank of Pk to +2".
static const char *candidate_advice(Arena *arena, const Tuning *tuning,
                                    const Candidate *candidate) {
    GPtrArray *settings = arena_list(arena);
    for (int i = 0; i < candidate->change_count; i++) {
        const Change *change = &candidate->changes[i];
        g_ptr_array_add(settings, arena_printf(arena, "the %s to %s", number_words(tuning, change),
                                               change->value));
    }
    return settings->len ? arena_printf(arena, "set %s", say_list(arena, settings))
                         : "keep the rules as they are";
}

const char *merit_words(Merit merit) {
    static const char *const words[] = {"meets", "too close to tell", "misses"};
    return words[merit];
}

bool target_in_points(const Target *target) {
    return in_points(target_measure(target), target->grid.stage);
}

double target_factor(const Target *target) {
    return unit_factor(measure_unit(target_measure(target)));
}

static const char *target_suffix(const Target *target) {
    return unit_suffix(measure_unit(target_measure(target)), target_in_points(target));
}

const char *target_words(Arena *arena, const Target *target) {
    double low = target_factor(target) * target->low, high = target_factor(target) * target->high;
    const char *unit = target_suffix(target);
    if (target_is_fairness(target)) {
        return arena_printf(arena, "within %g%% of its fair share", high);
    }
    if (target->grid.stage == DIFFERENCE) {
        return !target->nearest           ? arena_printf(arena, "within %g%s", high, unit)
               : target_in_points(target) ? "as few points away as possible"
                                          : "as near as possible";
    }
    if (isfinite(low) && isfinite(high)) {
        return arena_printf(arena, "%g to %g%s", low, high, unit);
    }
    return isfinite(low) ? arena_printf(arena, "at least %g%s", low, unit)
                         : arena_printf(arena, "at most %g%s", high, unit);
}

static const char *mark_words(Arena *arena, const Target *target, Estimate mark) {
    Estimate shown = estimate_times(mark, target_factor(target));
    bool is_distance = target->grid.stage == DIFFERENCE;
    if (isnan(mark.value)) {
        return "no result";
    }
    if (is_distance || measure_unit(target_measure(target)) != UNIT_SHARE) {
        return arena_printf(arena, "%.*f%s%s", places_supported(shown, 1), shown.value,
                            target_suffix(target),
                            is_distance                  ? " away"
                            : target_is_fairness(target) ? " off"
                                                         : "");
    }
    return mark.low == mark.high && !target_in_points(target)
               ? say_share(arena, mark.value, true)
               : say_briefly(arena, mark, target_in_points(target));
}

const char *mark_in_full(Arena *arena, const Target *target, Estimate mark) {
    const char *words = mark_words(arena, target, mark);
    Estimate shown = estimate_times(mark, target_factor(target));
    int places = places_supported(shown, 1);
    return shown.high - shown.low > 0.1 ? arena_printf(arena, "%s (%.*f to %.*f)", words, places,
                                                       shown.low, places, shown.high)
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

static const char *fairness_reasons(Arena *arena, const Tuning *tuning, const Candidate *best,
                                    guint index) {
    const Target *target = tuning_target(tuning, index);
    const char *words =
        arena_printf(arena, "%s: %s, and is wanted %s. ", say_first(arena, target->name),
                     mark_in_full(arena, target, best->marks[index]), target_words(arena, target));
    if (best->change_count && best->played[index]) {
        words = arena_printf(arena, "%sWith that change, %s. ", words,
                             finding_furthest(arena, rumbles_of(best->played[index])));
    }
    const Comparison *now = tuning->current.played[index];
    return now ? arena_printf(arena, "%sAs the rules stand, %s. ", words,
                              finding_furthest(arena, rumbles_of(now)))
               : words;
}

static const char *reasons_words(Arena *arena, const Tuning *tuning, const Candidate *best) {
    const char *words = "";
    for (guint i = 0; i < tuning->targets->len; i++) {
        const Target *target = tuning_target(tuning, i);
        if (target_is_fairness(target)) {
            words = arena_printf(arena, "%s%s", words, fairness_reasons(arena, tuning, best, i));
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
    return arena_printf(arena, "%sThe next best is to %s, which gives %s.", words,
                        candidate_advice(arena, tuning, next), say_list(arena, marks));
}

const char *candidate_verdict(Arena *arena, const Tuning *tuning, const Candidate *best) {
    const char *change = candidate_advice(arena, tuning, best), *verdict = NULL;
    if (best->merit == CANDIDATE_MEETS) {
        verdict = say_first(arena, change);
    } else if (best->merit == CANDIDATE_UNSURE && best->distance.high > 0) {
        verdict = arena_printf(
            arena, "Too few trials to tell which is best. The likeliest is to %s", change);
    } else if (best->merit == CANDIDATE_UNSURE || tuning->left_open) {
        verdict = arena_printf(
            arena, "Too few trials to tell whether anything meets the targets. The %s is to %s",
            best->merit == CANDIDATE_UNSURE ? "likeliest" : "nearest confirmed", change);
    } else {
        verdict =
            arena_printf(arena, "No value tried meets the targets. The nearest is to %s", change);
    }
    return verdict;
}

Answer tuning_answer(Arena *arena, const Tuning *tuning, const char *question) {
    const Candidate *best = tuning_ranked(tuning, 0);
    GPtrArray *ranges = arena_list(arena);
    for (guint i = 0; i < tuning->knobs->len; i++) {
        const Knob *knob = &g_array_index(tuning->knobs, Knob, i);
        g_ptr_array_add(ranges, arena_printf(arena, "the %s from %s to %s (now %g)", knob->words,
                                             (char *)knob->values->pdata[0],
                                             (char *)knob->values->pdata[knob->values->len - 1],
                                             knob->now));
    }
    return (Answer){
        .question = question,
        .verdict = candidate_verdict(arena, tuning, best),
        .explanation = reasons_words(arena, tuning, best),
        .small_print = arena_printf(
            arena,
            "Searched %s: %s. %s confirmed on a fresh seed with %d times the trials, and meet a "
            "target only if their whole 95%% interval does, corrected for the number confirmed.",
            say_many(arena, tuning->count, "candidate"), say_list(arena, ranges),
            !tuning->is_slow ? "Duels are solved exactly. Lines are" : "The nearest are",
            CONFIRM_TIMES)};
}
