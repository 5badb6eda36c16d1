// What the prices from battles come to, in sentences.
#include "analysis/methods/price/battles/results.h"

#include "analysis/methods/price/mention.h"
#include "analysis/render/wording.h"
#include "sim/base/shipped.h"

#include <gsl/gsl_cdf.h>

// A smaller gain than this share of a game is of no use to a player.
#define LEAST_GAIN 0.02

static const char *say_points_within(Arena *arena, Estimate estimate) {
    return arena_printf(arena, "%.1f points (%.1f to %.1f)", 100 * estimate.value,
                        100 * estimate.low, 100 * estimate.high);
}

Answer battle_prices_answer(Arena *arena, const BattlePrices *prices) {
    Estimate gain = battle_prices_gain(prices);
    Estimate listed = prices->unevenness[AT_LISTED], fitted = prices->unevenness[AT_FITTED];
    const RandomPairs *test = prices->tests;
    return (Answer){
        "Do prices from battles make fairer games than the listed AP?",
        gain.low > LEAST_GAIN    ? "Yes"
        : gain.high < 0          ? "No, they are worse"
        : gain.high < LEAST_GAIN ? "No real difference"
                                 : "Too few battles to tell",
        arena_printf(arena,
                     "Between new armies of equal listed AP, the better one typically scores "
                     "%.0f%%. Between armies of equal cost at these prices, it scores %.0f%%. That "
                     "is %s %s.",
                     50 + 100 * listed.value, 50 + 100 * fitted.value,
                     say_points_within(arena, estimate_times(gain, gain.value < 0 ? -1 : 1)),
                     gain.value < 0 ? "further from even" : "nearer to even"),
        .small_print = arena_printf(
            arena,
            "Each figure is from %s of armies that the fit never saw, which fought %s each on a "
            "fresh seed. It is the root mean square of a pair's distance from 50%%, with the luck "
            "of the dice taken out: %s at the listed AP, and %s at these prices.",
            say_many(arena, test->count, "pair"), say_many(arena, test->battles, "battle"),
            say_points_within(arena, listed), say_points_within(arena, fitted))};
}

static const char *worth_words(Arena *arena, const BattlePrices *prices, int item) {
    return arena_printf(arena, "%s (worth %.1f for %g AP)",
                        item_words(arena, &prices->list.items[item]), prices->worths[item].value,
                        prices->list.listed[item]);
}

GArray *battle_prices_mispriced(Arena *arena, const BattlePrices *prices, PriceVerdict verdict) {
    const PriceList *list = &prices->list;
    GArray *mentions = arena_array(arena, sizeof(Mention));
    for (int i = 0; i < list->troop_count; i++) {
        Estimate worth = prices->worths[i];
        if (prices->shown[i] && price_verdict(worth, list->listed[i]) == verdict) {
            // The end of the interval that is nearer to the cost keeps a loose figure from leading.
            double sure = verdict == PRICE_BARGAIN ? worth.low : worth.high;
            Mention mention = {fabs(sure - list->listed[i]), worth_words(arena, prices, i), i};
            g_array_append_val(mentions, mention);
        }
    }
    mentions_sort(mentions);
    return mentions;
}

static const char *mispriced(Arena *arena, const BattlePrices *prices, PriceVerdict verdict) {
    GArray *mentions = battle_prices_mispriced(arena, prices, verdict);
    return arena_printf(arena, "Clearly worth over %g%% %s than they cost: %s.", 100 * PRICE_MARGIN,
                        verdict == PRICE_BARGAIN ? "more" : "less",
                        mentions_largest(arena, mentions, USUAL_MENTIONS));
}

static const char *generals(Arena *arena, const BattlePrices *prices) {
    const PriceList *list = &prices->list;
    GPtrArray *words = arena_list(arena);
    for (int i = list->troop_count; i < list->count; i++) {
        if (prices->shown[i]) {
            g_ptr_array_add(words, (void *)worth_words(arena, prices, i));
        }
    }
    return !words->len
               ? NULL
               : arena_printf(
                     arena,
                     "On top of their elements: %s. That is mostly the worth of a third command, "
                     "which brings more PIPs and makes an army harder to break.",
                     say_list(arena, words));
}

static const char *worthless(Arena *arena, const BattlePrices *prices) {
    GArray *mentions = arena_array(arena, sizeof(Mention));
    for (int i = 0; i < prices->list.count; i++) {
        if (prices->shown[i] && prices->worths[i].value <= 0) {
            mention_add(mentions, -prices->worths[i].value,
                        item_words(arena, &prices->list.items[i]));
        }
    }
    return !mentions->len
               ? NULL
               : arena_printf(
                     arena,
                     "These come out at 0 or less, so they may add nothing to an army: %s. Even "
                     "so, no troop is priced under %g AP, and no general under 0.",
                     mentions_largest(arena, mentions, G_MAXUINT), LEAST_TROOP_AP);
}

GArray *battle_prices_findings(Arena *arena, const BattlePrices *prices) {
    const Finding findings[] = {{"Bargains.", mispriced(arena, prices, PRICE_BARGAIN)},
                                {"Dear.", mispriced(arena, prices, PRICE_DEAR)},
                                {"Perhaps worthless.", worthless(arena, prices)},
                                {"Generals.", generals(arena, prices)}};
    return findings_given(arena, findings, G_N_ELEMENTS(findings));
}

static double mean_cost(const RandomPairs *pairs, const double *prices) {
    double sum = 0;
    for (size_t i = 0; i < 2 * pairs->count; i++) {
        sum += purchases_cost(&pairs->pairings[i / 2].armies[i % 2], prices);
    }
    return sum / (2 * (double)pairs->count);
}

const char *battle_prices_list_words(Arena *arena, const BattlePrices *prices) {
    return arena_printf(
        arena,
        "Each entry is the listed AP and then the fair AP, rounded to a half. \u25B2 marks a "
        "bargain, which should cost more, and \u25BC a dear troop, which should cost less. Any "
        "other is about right, or too close "
        "to tell. The average army goes from %.0f AP to %.0f, so change your budget in proportion.",
        mean_cost(&prices->fitted, prices->list.listed),
        mean_cost(&prices->fitted, prices->rounded));
}

static const char *terrain_words(Arena *arena, const Setup *setup) {
    GPtrArray *names = arena_list(arena);
    for (char **name = arena_shipped(arena, "terrain"); *name; name++) {
        g_ptr_array_add(names, *name);
    }
    return setup->terrain ? without_shipped(setup->terrain)
                          : arena_printf(arena, "%s in turn", say_list(arena, names));
}

GArray *battle_prices_method(Arena *arena, const BattlePrices *prices) {
    const RandomPairs *fitted = &prices->fitted;
    enum { LEAD_AP = 20 };
    Estimate lead = estimate_times(prices->log_odds_per_ap, LEAD_AP);
    Estimate score = {gsl_cdf_logistic_P(lead.value, 1), gsl_cdf_logistic_P(lead.low, 1),
                      gsl_cdf_logistic_P(lead.high, 1)};
    const Finding findings[] = {
        {"How.",
         arena_printf(
             arena,
             "%s of random armies fought %s each, under %s commanders. The terrain was "
             "%s. An army has %d to %d elements, of up to %d kinds, in two or three "
             "commands. The prices are those whose totals best foretell who won, by "
             "logistic regression. They are scaled so that the troops of the average army, without "
             "its generals, cost what they are listed at. Each starts from its listed AP, which "
             "counts for little unless the battles are few.",
             say_many(arena, fitted->count, "pair"), say_many(arena, fitted->battles, "battle"),
             STYLE_WORDS[prices->setup.commanders[0]], terrain_words(arena, &prices->setup),
             FEWEST_DRAWN, MOST_DRAWN, MOST_BODIES)},
        {"What an AP buys.",
         arena_printf(arena, "An army that is worth %d AP more than its enemy scores %s.", LEAD_AP,
                      say_within(arena, score, false))},
        {"What these prices leave out.",
         "A price is an average over all enemies and all companions, so two armies of equal cost "
         "may still be a bad match. The commanders are programs, and a troop that they handle "
         "badly looks dear. The armies have no options: no stakes, hedgehogs, double bases, "
         "dismounting or fortifications, and no skirmishers marked as having bows."}};
    return findings_given(arena, findings, G_N_ELEMENTS(findings));
}
