#include "analysis/methods/sensitivity/sureness.h"

#include "analysis/render/wording.h"
#include "analysis/rulebook/question.h"
#include "analysis/stats/random_effects.h"

#include <gsl/gsl_cdf.h>

// The rulebooks share this many times an answer's own trials. Whole games are too slow for many, so
// they have fewer rulebooks too: the dice would otherwise hide every difference between them.
enum { TIMES = 16, SLOW_TIMES = 2, SLOW_FEWER = 5, LEAST_SLOW_RULEBOOKS = 10 };

static int rulebook_count(const StudyContext *context, bool is_slow) {
    int count = context->rulebooks;
    return is_slow ? MAX(count / SLOW_FEWER, MIN(count, LEAST_SLOW_RULEBOOKS)) : count;
}

void sureness_expect(StudyContext *context, bool is_slow, double setting_up, double playing) {
    context->experiment->work_planned += setting_up * rulebook_count(context, is_slow) +
                                         (playing - setting_up) * (is_slow ? SLOW_TIMES : TIMES);
}

// The rulebooks that could be played.
typedef struct {
    Rulebooks drawn;
    int count, *numbers;
    double *chances; // that the answer stands in each
    const char **answers;
} Played;

typedef struct {
    int count;
    double standing;
} Subset;

// Those rulebooks that have any alternative, from `from` up to `to`, that `first` leads.
static Subset subset_with(const Played *played, guint first, guint from, guint to) {
    Subset subset = {0};
    for (guint at = from; at < to; at++) {
        for (int i = 0;
             rulebooks_alternative(&played->drawn, at)->first == first && i < played->count; i++) {
            bool has = rulebook_has(&played->drawn, played->numbers[i], at);
            subset.count += has;
            subset.standing += has * played->chances[i];
        }
    }
    return subset;
}

static Estimate subset_share(Subset subset) {
    return estimate_share((uint64_t)fmax(round(subset.standing), 0), subset.count);
}

// Fisher's exact test, with both tails, of whether the answer stands as often in the subset.
static double chance_of_split(Subset subset, Subset whole) {
    unsigned standing = (unsigned)round(whole.standing), fallen = whole.count - standing;
    unsigned seen = (unsigned)round(subset.standing);
    return 2 * fmin(gsl_cdf_hypergeometric_P(seen, standing, fallen, subset.count),
                    seen ? gsl_cdf_hypergeometric_Q(seen - 1, standing, fallen, subset.count) : 1);
}

static double squares_between(Subset subset, double mean) {
    return subset.count ? pow(subset.standing - subset.count * mean, 2) / subset.count : 0;
}

static int by_explained(const void *a, const void *b) {
    const Split *x = a, *y = b;
    double more = x->explained != y->explained ? y->explained - x->explained
                                               : x->if_so.value - y->if_so.value;
    return (more > 0) - (more < 0);
}

// Doubt is the variance of whether the answer stands, and a question removes the part of it that
// lies between its answers (the correlation ratio).
static GArray *splits_of(Arena *arena, const Played *played) {
    GArray *splits = arena_array(arena, sizeof(Split));
    guint size = played->drawn.alternatives->len;
    Subset whole = {played->count, 0};
    for (int i = 0; i < played->count; i++) {
        whole.standing += played->chances[i];
    }
    double mean = whole.standing / whole.count;
    for (guint at = 0; at < size; at++) {
        const Alternative *alternative = rulebooks_alternative(&played->drawn, at);
        guint first = alternative->first;
        Subset own = subset_with(played, first, at, at + 1);
        if (!own.count || chance_of_split(own, whole) > (1 - CONFIDENCE) / size) {
            continue;
        }
        Subset any = subset_with(played, first, first, size);
        Subset none = {whole.count - any.count, whole.standing - any.standing};
        double between = squares_between(none, mean);
        for (guint other = first; other < size; other++) {
            between += squares_between(subset_with(played, first, other, other + 1), mean);
        }
        Split split = {alternative, own.count, subset_share(own), subset_share(none),
                       between / (whole.count * mean * (1 - mean))};
        g_array_append_val(splits, split);
    }
    g_array_sort(splits, by_explained);
    return splits;
}

// The answer given by more than half of the rulebooks in which ours falls.
static const char *usual_instead(const Played *played) {
    for (int i = 0; i < played->count; i++) {
        int lead = 0;
        for (int j = 0; played->answers[i] && played->chances[i] < 0.5 && j < played->count; j++) {
            lead += played->chances[j] >= 0.5                           ? 0
                    : g_strcmp0(played->answers[i], played->answers[j]) ? -1
                                                                        : 1;
        }
        if (lead > 0) {
            return played->answers[i];
        }
    }
    return NULL;
}

const Sureness *sureness_of(StudyContext *context, const Conclusion *conclusion) {
    Arena *arena = context->arena;
    Sureness *sureness = ARENA_NEW(arena, Sureness, 1);
    *sureness = (Sureness){.share = {1, 1, 1}, .splits = arena_array(arena, sizeof(Split))};
    int count = rulebook_count(context, conclusion->is_slow);
    uint64_t seed = context->experiment->options.seed;
    Played played = {rulebooks_draw(arena, context->base, context->off_by_one, count, seed),
                     .numbers = ARENA_NEW(arena, int, count),
                     .chances = ARENA_NEW(arena, double, count),
                     .answers = ARENA_NEW(arena, const char *, count)};
    Estimate *figures = ARENA_NEW(arena, Estimate, count);
    experiment_many_runs(context->experiment, true);
    for (int i = 0; played.drawn.alternatives->len && !context->experiment->error && i < count;
         i++) {
        Alteration rulebook = {.rulebook = rulebook_changes(arena, &played.drawn, i),
                               .seed = fresh_seed(dice_mix(seed) + i),
                               .times = (double)(conclusion->is_slow ? SLOW_TIMES : TIMES) / count};
        played.numbers[played.count] = i;
        played.count += conclusion->measure(context, conclusion->asked, &rulebook,
                                            &figures[played.count], &played.answers[played.count]);
    }
    experiment_many_runs(context->experiment, false);
    if ((sureness->rulebooks = played.count)) {
        sureness->share = (conclusion->is_normal ? share_within_normal : share_within)(
            figures, played.count, conclusion->range, played.chances);
        sureness->instead = usual_instead(&played);
        sureness->splits = splits_of(arena, &played);
    }
    return sureness;
}

const char *doubt_words(Arena *arena, const Rules *base, Doubt doubt) {
    return arena_printf(arena, "%s %s", doubt_question(arena, base, doubt),
                        doubt_assumption(arena, base, doubt));
}

const char *alternative_words(Arena *arena, const Alternative *alternative) {
    return !alternative->value ? "If so"
           : g_str_equal(alternative->value, "never")
               ? "If not"
               : arena_printf(arena, "If it is %s", alternative->value);
}

const char *sureness_words(StudyContext *context, const Sureness *sureness) {
    Arena *arena = context->arena;
    if (!sureness) {
        return "The trials leave this answer open, so it was not tried under other rulebooks.";
    }
    if (!sureness->rulebooks) {
        return "No reading or recalled number is left to doubt.";
    }
    Estimate share = sureness->share;
    const char *words = arena_printf(
        arena, "The answer is the same in %.0f%% of %s (95%% interval %.0f%% to %.0f%%).",
        share.value < 1 ? fmin(100 * share.value, 99) : 100,
        say_many(arena, sureness->rulebooks, "plausible rulebook"), floor(100 * share.low),
        ceil(100 * share.high));
    if (sureness->instead && share.value < 1) {
        say_more(arena, &words, "In the others it is usually “%s”.", sureness->instead);
    }
    if (sureness->splits->len) {
        const Split *split = (Split *)sureness->splits->data;
        say_more(arena, &words,
                 "Look this up first: %s If we are right, it is the same in %.0f%% of them. %s, "
                 "it is the same in %.0f%%.",
                 doubt_words(arena, context->base, split->alternative->doubt),
                 100 * split->if_not.value, alternative_words(arena, split->alternative),
                 100 * split->if_so.value);
    } else if (share.value < 1) {
        say_more(arena, &words, "No one question stands out as the cause of the doubt.");
    }
    return words;
}
