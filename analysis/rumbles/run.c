// Shares a card's rumbles among the threads, and saves them as it goes.
#include "analysis/base/wording.h"
#include "analysis/battles/identity.h"
#include "analysis/rumbles/card.h"
#include "sim/engine/schedule.h"

#include <stdatomic.h>

enum { PROBES = 4 };

// Some trials in play, each under every variant.
typedef struct {
    Card *card;
    const SeriesOptions *options;
    uint64_t first, count;
    // Trials before the earliest fault are still played, so that every run tells of the same one.
    atomic_uint_fast64_t fault_at;
    GError *fault;
} Heat;

typedef struct {
    Heat *heat;
    Referee referees[];
} Worker;

static uint32_t one_a_block(G_GNUC_UNUSED const void *context, G_GNUC_UNUSED size_t game) {
    return 1;
}

static void *open_worker(const void *context, G_GNUC_UNUSED size_t game) {
    Heat *heat = (Heat *)context;
    Worker *worker = g_malloc(sizeof(Worker) + heat->card->variants->len * sizeof(Referee));
    worker->heat = heat;
    for (guint i = 0; i < heat->card->variants->len; i++) {
        worker->referees[i] =
            (Referee){.variant = card_variant(heat->card, i), .options = heat->options};
    }
    return worker;
}

// Counting takes a thousandth of the time that playing does, so the threads share one tally.
static void play_trial(void *data, uint64_t block, G_GNUC_UNUSED uint32_t trials) {
    Worker *worker = data;
    Heat *heat = worker->heat;
    uint64_t number = heat->first + block;
    RumbleEnding endings[2];
    for (guint i = 0; i < heat->card->variants->len && number < heat->fault_at; i++) {
        RumbleVariant *variant = card_variant(heat->card, i);
        GError *fault = NULL;
        referee_play(&worker->referees[i], number, (Onlookers){0}, &endings[i > 0], &fault);
#pragma omp critical(rumble_count)
        {
            rumble_tally_count(&variant->tally, variant->hat.players, endings, &endings[i > 0]);
            if (fault && number < heat->fault_at) {
                g_clear_error(&heat->fault);
                heat->fault = g_steal_pointer(&fault);
                heat->fault_at = number;
            }
        }
        g_clear_error(&fault);
    }
}

static void close_worker(void *context, G_GNUC_UNUSED size_t game, void *data) {
    Worker *worker = data;
    for (guint i = 0; i < ((Heat *)context)->card->variants->len; i++) {
        referee_clear(&worker->referees[i]);
    }
    g_free(worker);
}

static void tell_progress(void *context, double share_done) {
    const Heat *heat = context;
    const RunOptions *run = &heat->options->run;
    run->progress.update(run->progress.context,
                         ((double)heat->first + share_done * (double)heat->count) /
                             (double)run->trials);
}

static uint64_t card_done(const Card *card) {
    return card_variant(card, 0)->tally.rumbles;
}

static bool play_more(Card *card, const SeriesOptions *options, uint64_t most, GError **error) {
    RunOptions run = options->run;
    run.trials = MIN(most, run.trials - card_done(card));
    Heat heat = {card, options, card_done(card), run.trials, UINT64_MAX, NULL};
    run.progress = (Progress){run.progress.update ? tell_progress : NULL, &heat};
    schedule(&(Job){1, &heat, one_a_block, open_worker, play_trial, close_worker}, &run);
    if (heat.fault) {
        g_propagate_error(error, heat.fault);
    }
    return !heat.fault;
}

static void add_checksum(json_t *run, const char *key, const GString *text) {
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    json_object_set_new(run, key, json_string(sum));
}

// A few rumbles are part of it, so that a run is not resumed by a release that plays otherwise.
static json_t *card_identity(const Card *card, const SeriesOptions *options) {
    g_autoptr(GString) rules = g_string_new(""), armies = g_string_new("");
    g_autoptr(GString) players = g_string_new(""), play = g_string_new("");
    for (guint i = 0; i < card->variants->len; i++) {
        const RumbleVariant *variant = card_variant(card, i);
        g_autofree char *checksum = rules_checksum(variant->rules);
        g_string_append(rules, checksum);
        for (int army = 0; army < variant->hat.army_count; army++) {
            identity_add_army(armies, variant->armies[army]);
            identity_add_troops(armies, variant->armies[army]->core);
        }
        for (Way way = 0; way < WAY_COUNT; way++) {
            g_string_append_printf(players, "%d ", variant->hat.mix[way]);
        }
        g_string_append(players, STYLE_WORDS[variant->hat.style]);
    }
    g_string_append_printf(play, "%zu;", sizeof(RumbleTally));
    Referee referee = {.variant = card_variant(card, 0), .options = options};
    for (uint64_t number = 0; number < PROBES; number++) {
        RumbleEnding ending;
        referee_play(&referee, number, (Onlookers){0}, &ending, NULL);
        g_string_append_printf(play, "%" G_GUINT64_FORMAT ";", ending.history);
    }
    referee_clear(&referee);
    json_t *run =
        json_pack("{ss sI si si sb}", "game", "rumbles", "seed", (json_int_t)options->run.seed,
                  "number_of_players", referee.variant->hat.players, "number_of_variants",
                  (int)card->variants->len, "auditing", options->audit);
    add_checksum(run, "rules", rules);
    add_checksum(run, "armies", armies);
    add_checksum(run, "mix_or_commanders", players);
    add_checksum(run, "way_of_playing_rumbles", play);
    return run;
}

static bool run_saving(Card *card, const SeriesOptions *options, GError **error) {
    GPtrArray *tallies = arena_list(card->arena);
    for (guint i = 0; i < card->variants->len; i++) {
        g_ptr_array_add(tallies, &card_variant(card, i)->tally);
    }
    json_auto_t *run = card_identity(card, options);
    Saved saved = {options->save, run, RUMBLE_TALLY_FIELDS, tallies->pdata, tallies->len};
    if (!saved_read(&saved, error)) {
        return false;
    }
    if (card_done(card) > options->run.trials) {
        return bad_input(error,
                         "'%s' already holds %s, which is more than were asked for; raise "
                         "--trials, or name another file",
                         saved.path, say_many(card->arena, card_done(card), "trial"));
    }
    SavedPace pace = {1, g_get_monotonic_time()};
    while (card_done(card) < options->run.trials) {
        if (!play_more(card, options, pace.work, error) || !saved_round(&saved, &pace, error)) {
            return false;
        }
    }
    return true;
}

bool card_run(Card *card, const SeriesOptions *options, GError **error) {
    return options->save ? run_saving(card, options, error)
                         : play_more(card, options, UINT64_MAX, error);
}
