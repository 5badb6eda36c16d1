// The runner's fast path, for duels and lines: the exact solver and the kernels.
#include "sim/run/batch.h"
#include "sim/run/kernel/chain.h"

#include <omp.h>
#include <string.h>

// Games are made a few at a time, because a long fight's table can take a megabyte.
enum { GAMES_AT_ONCE = 128 };

typedef struct {
    Game *before, *after; // no `before` if it would be the same game
    PairedResult results; // only its `after`, in that case
} Games;

static bool same_chain(const Chain *a, const Chain *b) {
    bool same = a && b && a->position_count == b->position_count &&
                a->ending_count == b->ending_count &&
                memcmp(a->endings, b->endings, a->ending_count * sizeof *a->endings) == 0;
    for (int i = 0; same && i < a->position_count; i++) {
        same = chain_positions_match(&a->positions[i], &b->positions[i]);
    }
    return same;
}

// Two games with one table cannot differ in any trial, so one of them is played, at full speed.
static Games games_new(const Comparison *comparison) {
    const Play *play = comparison_play(comparison);
    Games games = {.after = play->game(comparison->after)};
    g_autoptr(Game) before = comparison->before ? play->game(comparison->before) : NULL;
    games.after->key += comparison->salt;
    if (before &&
        !(before->bounds == games.after->bounds && same_chain(before->chain, games.after->chain))) {
        games.before = g_steal_pointer(&before);
        games.before->key += comparison->salt;
        games.results = paired_result_new(games.before, games.after);
    } else {
        games.results.after = result_new(games.after);
    }
    return games;
}

// Where no limit was set, the guard on a game's length is no measure of how long a trial may last.
// What was not seen is taken to lie at most as far again beyond what was.
static void limit_length(Tally *tally) {
    int longest = 1;
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        const Histogram *lengths = tally_histogram(tally, 0, stage);
        for (int bounds = longest; bounds < lengths->size; bounds++) {
            longest = lengths->counts[bounds] ? bounds : longest;
        }
    }
    tally->moments->most[AMOUNT] = MIN(tally->moments->most[AMOUNT], 2 * (uint64_t)longest);
}

static void games_count_and_free(Games *games, Comparison *comparison) {
    tally_count_results(comparison->tally, &games->results);
    if (comparison->tally->figure_count && !comparison->after->setup.bounds) {
        limit_length(comparison->tally);
    }
    comparison->paired = games->before;
    comparison->key = (games->before ? games->before : games->after)->key;
    paired_result_clear(&games->results);
    g_clear_pointer(&games->before, game_free);
    game_free(games->after);
}

void comparison_solve(Comparison *comparison) {
    Games games = games_new(comparison);
    games_count_and_free(&games, comparison);
}

typedef struct {
    Batch *batch;
    double work;
} Call;

static void tell_progress(void *context, double share_done) {
    const Call *call = context;
    batch_tell(call->batch, call->work * share_done);
}

// Plays those of the games that are paired, or those that are not.
static void play(Batch *batch, const TrialRange *ranges, Games *games, size_t count, bool paired) {
    const Game *before[GAMES_AT_ONCE], *after[GAMES_AT_ONCE];
    Games *chosen[GAMES_AT_ONCE];
    g_autoptr(Arena) arena = arena_new();
    PairedResult *pairs = ARENA_NEW(arena, PairedResult, count);
    Result *results = ARENA_NEW(arena, Result, count);
    Call call = {batch, 0};
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        if ((games[i].before != NULL) == paired) {
            before[size] = games[i].before;
            after[size] = games[i].after;
            pairs[size] = games[i].results;
            results[size] = games[i].results.after;
            chosen[size++] = &games[i];
            call.work += ranges[i].work;
        }
    }
    RunOptions options = *batch->options;
    options.seed = ranges->comparison->seed;
    options.first = ranges->first;
    options.trials = ranges->trials;
    options.progress = (Progress){tell_progress, &call};
    if (size && options.trials && paired) {
        simulate_pairs(before, after, size, &options, pairs);
    } else if (size && options.trials) {
        simulate(after, size, &options, results);
    }
    for (size_t i = 0; i < size; i++) {
        chosen[i]->results = pairs[i];
        chosen[i]->results.after = paired ? pairs[i].after : results[i];
    }
    batch_tell(batch, call.work);
    batch->done += call.work;
}

static bool play_together(const TrialRange *a, const TrialRange *b) {
    return a->first == b->first && a->trials == b->trials &&
           a->comparison->seed == b->comparison->seed;
}

void batch_play_kernels(Batch *batch, const GArray *ranges) {
    g_autoptr(Arena) arena = arena_new();
    Games *games = ARENA_NEW(arena, Games, MIN(ranges->len, GAMES_AT_ONCE));
    for (size_t done = 0, count = 0; done < ranges->len && !run_is_cancelled(batch->options);
         done += count) {
        const TrialRange *next = &g_array_index(ranges, TrialRange, done);
        for (count = 1;
             count < MIN(ranges->len - done, GAMES_AT_ONCE) && play_together(next, next + count);) {
            count++;
        }
#pragma omp parallel for schedule(dynamic) num_threads(run_threads(batch->options, count))
        for (size_t i = 0; i < count; i++) {
            games[i] = games_new(next[i].comparison);
        }
        play(batch, next, games, count, false);
        play(batch, next, games, count, true);
        for (size_t i = 0; i < count; i++) {
            games_count_and_free(&games[i], next[i].comparison);
        }
    }
}
