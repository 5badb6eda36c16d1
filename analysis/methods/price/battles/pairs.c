#include "analysis/methods/price/battles/pairs.h"

#include "analysis/stats/ratings.h"
#include "sim/base/shipped.h"

enum { BATCH_PAIRS = 250, UNIT_HALF_POINTS = 4 };

typedef struct {
    Arena *arena;
    Armies *armies;
    const PriceList *list;
    const Setup *setup;
    const RandomPairs *pairs;
    GStrv terrains;
    size_t first;
    GPtrArray *texts;       // two lists for each pair
    GPtrArray *comparisons; // as far as they have been prepared
} PairBatch;

static PairBatch batch_new(Arena *arena, const PriceList *list, const Setup *setup,
                           const RandomPairs *pairs, size_t first) {
    return (PairBatch){arena,
                       armies_new(arena),
                       list,
                       setup,
                       pairs,
                       arena_shipped(arena, "terrain"),
                       first,
                       arena_list(arena),
                       arena_list(arena)};
}

static void draw_pair(PairBatch *batch, ScoredPairing *pairing) {
    const RandomPairs *pairs = batch->pairs;
    TrialId pair = {pairs->seed, dice_key(pairs->name), batch->first + batch->texts->len / 2};
    Dice dice = dice_for(pair, DICE_CHOICES);
    DrawnArmy armies[2];
    armies_draw(batch->list, pairs->prices, pairs->ratio, &dice, armies);
    for (int side = 0; side < 2; side++) {
        pairing->armies[side] = armies[side].all;
        g_ptr_array_add(batch->texts,
                        (void *)drawn_army_text(batch->arena, batch->list, &armies[side]));
    }
}

// Prepares the batch's pairs, up to so many.
static bool prepare(PairBatch *batch, size_t count, GError **error) {
    Arena *arena = batch->arena;
    const Rules *rules = batch->list->rules;
    guint terrains = g_strv_length(batch->terrains);
    for (size_t i = batch->comparisons->len; i < count; i++) {
        size_t number = batch->first + i;
        Setup setup = *batch->setup;
        if (!setup.terrain && terrains) {
            setup.terrain = arena_printf(arena, SHIPPED "%s", batch->terrains[number % terrains]);
        }
        for (int side = 0; side < 2; side++) {
            setup.sides[side].text = arena_printf(arena, "random army %zu", 2 * number + side + 1);
            if (!armies_add(batch->armies, rules, setup.sides[side].text,
                            batch->texts->pdata[2 * i + side], error)) {
                return false;
            }
        }
        const Scenario *scenario = scenario_new(arena, batch->armies, rules, &setup, error);
        if (!scenario) {
            return false;
        }
        g_ptr_array_add(batch->comparisons,
                        comparison_new(arena, NULL, scenario, batch->pairs->seed,
                                       dice_mix(dice_key(batch->pairs->name) + number),
                                       batch->pairs->battles, false));
    }
    return true;
}

const Scenario *random_pairs_sample(Arena *arena, const PriceList *list, const Setup *setup,
                                    const RandomPairs *pairs, GError **error) {
    PairBatch batch = batch_new(arena, list, setup, pairs, 0);
    draw_pair(&batch, &(ScoredPairing){0});
    return prepare(&batch, 1, error) ? ((Comparison *)batch.comparisons->pdata[0])->after : NULL;
}

// A digit for each unit of two battles: A's half points.
static void write_scores(const GPtrArray *comparisons, char *scores) {
    for (guint i = 0; i < comparisons->len; i++) {
        const Tally *tally = ((Comparison *)comparisons->pdata[i])->tally;
        int kinds = unit_kinds(tally->play);
        for (int kind = 0; kind < kinds; kind++) {
            uint64_t units = tally->units[kind * kinds + kind];
            memset(scores, '0' + (int)(2 * unit_score(tally->play, kind)), (size_t)units);
            scores += units;
        }
    }
}

static void read_scores(Arena *arena, const char *scores, int units, ScoredPairing *pairings) {
    double *values = ARENA_NEW(arena, double, units);
    for (size_t i = 0; scores[i]; i++) {
        values[i % units] = fmin((scores[i] - '0') / (double)UNIT_HALF_POINTS, 1);
        if ((int)(i % units) == units - 1) {
            pairing_score(&pairings[i / units], values, units);
        }
    }
}

// The experiment is kept from saving the tallies, since the scores are saved in their place.
static bool play(Experiment *experiment, const PairBatch *batch, char *scores) {
    Saved *saved = g_steal_pointer(&experiment->saved);
    bool played = experiment_run(experiment, batch->comparisons);
    experiment->saved = saved;
    if (played) {
        write_scores(batch->comparisons, scores);
    }
    return played;
}

static void count_resumed(Experiment *experiment, const Comparison *sample, size_t pairs) {
    experiment_count(experiment, comparison_play(sample), pairs * sample->trials);
    experiment->work_planned -= comparison_work(sample, pairs * sample->trials);
}

// False without an error if the experiment has stopped.
static bool score_batch(Experiment *experiment, PairBatch *batch, char *scores, size_t length,
                        GError **error) {
    Arena *arena = batch->arena;
    Saved *saved = experiment->saved;
    size_t count = batch->texts->len / 2;
    if (!saved) {
        return prepare(batch, count, error) && play(experiment, batch, scores);
    }
    const char *lists =
        arena_printf(arena, "%d\n%s", batch->pairs->battles,
                     arena_text(arena, g_strjoinv("\n", (char **)list_words(batch->texts))));
    const char *name = prepare(batch, MIN(count, FEWEST_PAIRS), error)
                           ? saved_name_batch(arena, saved, batch->comparisons, lists, error)
                           : NULL;
    if (!name || !saved_resume_batch(saved, name, scores, length, error)) {
        return false;
    }
    if (*scores) {
        count_resumed(experiment, batch->comparisons->pdata[0], count);
        return true;
    }
    if (!prepare(batch, count, error) || !play(experiment, batch, scores)) {
        return false;
    }
    saved_keep_batch(saved, name, scores);
    return saved_write(saved, error);
}

bool random_pairs_play(Experiment *experiment, const PriceList *list, const Setup *setup,
                       RandomPairs *pairs) {
    int units = pairs->battles / setup->play->unit;
    pairs->pairings = ARENA_NEW(experiment->arena, ScoredPairing, pairs->count);
    for (size_t first = 0; first < pairs->count && !experiment->error; first += BATCH_PAIRS) {
        g_autoptr(Arena) arena = arena_new();
        PairBatch batch = batch_new(arena, list, setup, pairs, first);
        size_t count = MIN(BATCH_PAIRS, pairs->count - first), length = count * units;
        char *scores = ARENA_NEW(arena, char, length + 1);
        GError *error = NULL;
        for (size_t i = 0; i < count; i++) {
            draw_pair(&batch, &pairs->pairings[first + i]);
        }
        if (run_check(&experiment->options, &error) &&
            score_batch(experiment, &batch, scores, length, &error)) {
            read_scores(arena, scores, units, pairs->pairings + first);
        } else if (error) {
            experiment_stop(experiment, error);
        }
    }
    return !experiment->error;
}
