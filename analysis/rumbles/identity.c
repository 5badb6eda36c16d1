#include "analysis/rumbles/identity.h"

#include "analysis/battles/identity.h"

enum { PROBES = 4 };

// A few rumbles are part of it, so that a run is not resumed by a release that plays otherwise.
json_t *card_identity(const Card *card, const SeriesOptions *options) {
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
    identity_set(run, "rules", rules);
    identity_set(run, "armies", armies);
    identity_set(run, "mix_or_commanders", players);
    identity_set(run, "way_of_playing_rumbles", play);
    return run;
}
