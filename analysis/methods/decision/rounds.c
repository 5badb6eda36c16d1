#include "analysis/methods/decision/rounds.h"

#include "analysis/stats/nearer.h"

static int variant_of(const Decision *decision, int value) {
    return decision->ruling_count + value;
}

// Each variant's comparisons with the rules before, of which a reading's only lend their scenarios.
static bool prepare(StudyContext *context, Arena *arena, const Decision *decision, unsigned values,
                    Alteration alteration, const GPtrArray **variants) {
    GError *error = NULL;
    for (int i = 0; !error && i < decision->count; i++) {
        if (values >> i & 1) {
            variants[0] = variants[variant_of(decision, i)] =
                decision_battles(context, arena, decision, i, alteration, &error);
        }
    }
    for (int i = 1; !error && i < decision->ruling_count; i++) {
        Change reading = alternative_change(decision->rulings[i].reading);
        alteration.rulebook = g_array_append_val(arena_array(arena, sizeof(Change)), reading);
        variants[i] = decision_battles(context, arena, decision, decision->now, alteration, &error);
    }
    return !error || experiment_stop(context->experiment, error);
}

static GPtrArray *pair_up(Arena *arena, const GPtrArray *firsts, Stage stage,
                          const GPtrArray *seconds) {
    GPtrArray *pairs = arena_list(arena);
    for (guint i = 0; i < seconds->len; i++) {
        const Comparison *second = seconds->pdata[i];
        Comparison *pair =
            comparison_new(arena, comparison_at(firsts->pdata[i], stage), second->after,
                           second->seed, second->salt, second->trials, true);
        pair->key = second->key;
        g_ptr_array_add(pairs, pair);
    }
    return pairs;
}

static void add_tallies(Arena *arena, const GPtrArray *comparisons, Tally **pool) {
    for (guint i = 0; comparisons && i < comparisons->len; i++) {
        const Tally *tally = ((Comparison *)comparisons->pdata[i])->tally;
        *pool = *pool ? *pool : tally_like(arena, tally);
        tally_add(*pool, tally);
    }
}

bool rounds_play(StudyContext *context, unsigned values, uint64_t seed, int times, Rounds *rounds) {
    g_autoptr(Arena) arena = arena_new();
    const Decision *decision = rounds->decision;
    const GPtrArray *variants[MOST_VARIANTS] = {0}, *pairs[MOST_VARIANTS][MOST_VARIANTS] = {0};
    // Only the first fresh round was counted towards the study's limit when it was planned.
    Alteration alteration = {.seed = seed, .unkept = seed != decision->fresh_seed, .times = times};
    if (!prepare(context, arena, decision, values, alteration, variants)) {
        return false;
    }
    GPtrArray *all = arena_list(arena);
    for (int second = decision->ruling_count; second < MOST_VARIANTS; second++) {
        for (int first = 0; variants[second] && first < second; first++) {
            if (variants[first]) {
                Stage stage = first < decision->ruling_count ? BEFORE : AFTER;
                pairs[first][second] =
                    first ? pair_up(arena, variants[first], stage, variants[second])
                          : variants[second];
                g_ptr_array_extend(all, (GPtrArray *)pairs[first][second], NULL, NULL);
            }
        }
    }
    if (!experiment_run(context->experiment, all)) {
        return false;
    }
    for (int i = 0; i < MOST_VARIANTS * MOST_VARIANTS; i++) {
        int first = i / MOST_VARIANTS, second = i % MOST_VARIANTS;
        add_tallies(context->arena, pairs[first][second], &rounds->tallies[first][second]);
    }
    return true;
}

const Tally *rounds_tally(const Rounds *rounds, int reading, int value) {
    return rounds->tallies[reading][variant_of(rounds->decision, value)];
}

Estimate rounds_step(const Rounds *rounds, int first, int second) {
    const Tally *tally =
        rounds_tally(rounds, variant_of(rounds->decision, MIN(first, second)), MAX(first, second));
    return estimate_times(score_of(tally, DIFFERENCE), first < second ? 1 : -1);
}

static Estimate miss_of(const Rounds *rounds, Yardstick yardstick, int reading, int value) {
    const Tally *tally = rounds_tally(rounds, reading, value);
    return yardstick == YARDSTICK_EVEN ? estimate_less(score_of(tally, AFTER), EVEN_SCORE)
                                       : score_of(tally, DIFFERENCE);
}

Estimate rounds_lead(const Rounds *rounds, Yardstick yardstick, int reading, int first,
                     int second) {
    Estimate misses[] = {miss_of(rounds, yardstick, reading, first),
                         miss_of(rounds, yardstick, reading, second)};
    // Values that have fought different numbers of battles share few of their dice.
    bool paired = tally_trials(rounds_tally(rounds, reading, first)) ==
                  tally_trials(rounds_tally(rounds, reading, second));
    return nearer_by(misses[0], misses[1],
                     paired ? rounds_step(rounds, first, second)
                            : estimate_less(misses[1], misses[0]));
}

int rounds_nearest(const Rounds *rounds, Yardstick yardstick, int reading, unsigned values) {
    int nearest = -1;
    double least = INFINITY;
    for (int i = 0; i < rounds->decision->count; i++) {
        double distance =
            values >> i & 1 ? fabs(miss_of(rounds, yardstick, reading, i).value) : INFINITY;
        nearest = distance < least ? i : nearest;
        least = fmin(least, distance);
    }
    return nearest;
}

unsigned rounds_contenders(const Rounds *rounds, Yardstick yardstick, int reading,
                           unsigned values) {
    int nearest = rounds_nearest(rounds, yardstick, reading, values);
    for (int i = 0; i < rounds->decision->count; i++) {
        if (values >> i & 1 && i != nearest &&
            rounds_lead(rounds, yardstick, reading, nearest, i).low > 0) {
            values &= ~(1U << i);
        }
    }
    return values;
}
