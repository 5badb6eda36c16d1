// What the prices come to, in sentences.
#include "analysis/methods/price/valuation.h"

#include "analysis/methods/price/mention.h"
#include "analysis/render/wording.h"

#include <math.h>

static const char *mispriced(Arena *arena, const Prices *prices, bool bargains) {
    GArray *items = arena_array(arena, sizeof(Mention));
    for (guint i = 0; i < prices->prices->len; i++) {
        const Price *price = prices_at(prices, i);
        double ratio = price->fair.value / price->listed;
        if (price->priced &&
            price_verdict(price->fair, price->listed) == (bargains ? PRICE_BARGAIN : PRICE_DEAR)) {
            mention_add(items, bargains ? ratio : -ratio,
                        arena_printf(arena, "%s (worth %s for %g AP)", price->troop,
                                     price_words(arena, price), price->listed));
        }
    }
    return mentions_largest(arena, items, USUAL_MENTIONS);
}

// Those whose interval straddles the margin, as a sentence; or "".
static const char *unsettled(Arena *arena, const Prices *prices, bool bargains) {
    GArray *items = arena_array(arena, sizeof(Mention));
    for (guint i = 0; i < prices->prices->len; i++) {
        const Price *price = prices_at(prices, i);
        double edge = (bargains ? 1 + PRICE_MARGIN : 1 - PRICE_MARGIN) * price->listed;
        if (price->priced && !estimate_excludes(price->fair, edge)) {
            mention_add(items, 0, price->troop);
        }
    }
    return items->len ? arena_printf(arena, " Too close to tell: %s.",
                                     mentions_largest(arena, items, USUAL_MENTIONS))
                      : "";
}

static const char *never_worth(Arena *arena, const Prices *prices) {
    GArray *items = arena_array(arena, sizeof(Mention));
    for (guint i = 0; i < prices->prices->len; i++) {
        if (prices_at(prices, i)->priced && price_is_never_worth(prices_at(prices, i))) {
            mention_add(items, 0, prices_at(prices, i)->troop);
        }
    }
    return mentions_largest(arena, items, G_MAXUINT);
}

static const char *mix(Arena *arena, const Prices *prices) {
    GArray *items = arena_array(arena, sizeof(Mention));
    for (guint i = 0; i < prices->prices->len; i++) {
        const Price *price = prices_at(prices, i);
        if (price->share.value > 0) {
            mention_add(items, price->share.value,
                        arena_printf(arena, "%s %s", price->troop,
                                     say_briefly(arena, price->share, false)));
        }
    }
    return prices->has_mix ? mentions_largest(arena, items, G_MAXUINT) : "not found";
}

static const char *shifts(Arena *arena, const Valuation *valuation, int sign) {
    GArray *items = arena_array(arena, sizeof(Mention));
    for (guint i = 0; i < valuation->now.prices->len; i++) {
        const Price *price = prices_at(&valuation->now, i),
                    *other = valuation_versus(valuation, price);
        Estimate shift = valuation_shift(valuation, price);
        if (other && (sign > 0 ? shift.low : -shift.high) > PRICE_MARGIN * other->fair.value) {
            mention_add(items, fabs(shift.value) / other->fair.value,
                        arena_printf(arena, "%s (%.1f to %.1f AP)", price->troop, other->fair.value,
                                     price->fair.value));
        }
    }
    return mentions_largest(arena, items, USUAL_MENTIONS);
}

// The list under these rules, and under the other rules too.
static const char *under_both(Arena *arena, const Valuation *valuation,
                              const char *(*list)(Arena *arena, const Prices *prices)) {
    const char *now = list(arena, &valuation->now);
    if (!valuation->versus.prices) {
        return arena_printf(arena, "%s.", now);
    }
    return arena_printf(arena, "%s. Under %s: %s.", now, valuation->versus.conditions.rules->name,
                        list(arena, &valuation->versus));
}

static const char *method(Arena *arena, const Prices *prices) {
    GPtrArray *field = arena_list(arena);
    for (guint i = 0; i < prices->prices->len; i++) {
        if (prices_at(prices, i)->in_field) {
            g_ptr_array_add(field, (void *)price_file(arena, prices, prices_at(prices, i)));
        }
    }
    return arena_printf(arena,
                        "A troop's fair AP is the cost of one element at which %g AP of it scores "
                        "50%% against %g AP of "
                        "each of the field, with an unresolved line counting half. Each troop "
                        "takes its cheaper drill and its "
                        "best depth, up to %d, in a line of at most %d files. The field is %s. "
                        "Each pair plays %s in %s going "
                        "under %s.",
                        prices->budget, prices->budget, DEEPEST_PRICED, MOST_FILES,
                        say_list(arena, field), say_many(arena, prices->trials, "trial"),
                        GOING_WORDS[prices->conditions.going], prices->conditions.rules->name);
}

GArray *valuation_findings(Arena *arena, const Valuation *valuation) {
    const Prices *now = &valuation->now;
    const Rules *versus = valuation->versus.conditions.rules;
    Finding findings[] = {
        {"Bargains.", arena_printf(arena, "Clearly worth over %g%% more than they cost: %s.%s",
                                   100 * PRICE_MARGIN, mispriced(arena, now, true),
                                   unsettled(arena, now, true))},
        {"Dear.", arena_printf(arena, "Clearly worth over %g%% less than they cost: %s.%s",
                               100 * PRICE_MARGIN, mispriced(arena, now, false),
                               unsettled(arena, now, false))},
        {"Never worth their cost.",
         arena_printf(arena,
                      "Each of these clearly scores under 50%% at equal AP, and "
                      "one other troop does better, and not clearly worse "
                      "whichever of the field it meets: %s",
                      under_both(arena, valuation, never_worth))},
        {"The equilibrium mix.",
         arena_printf(arena,
                      "A player who picks one troop at random in these shares scores at least 50%% "
                      "against any of them: %s",
                      under_both(arena, valuation, mix))},
        {"What the rules shift.",
         !versus ? NULL
                 : arena_printf(
                       arena,
                       "From %s to %s, fair AP clearly rises by over %g%% for: %s. It falls by as "
                       "much for: %s.",
                       versus->name, now->conditions.rules->name, 100 * PRICE_MARGIN,
                       shifts(arena, valuation, 1), shifts(arena, valuation, -1))},
        {"How.", method(arena, now)},
        {"What this does not price.",
         "A head-on fight gives nothing for speed, for holding or crossing bad terrain, for "
         "regular drill, or for what one troop does for another, so troops bought for those look "
         "dear. Troops that flee are lost only at the edge of the table, so in bad going their "
         "price depends on how far away that edge is. Extra width does little once both flanks are "
         "overlapped, so trust the order of the "
         "extreme prices more than their size. Each going has its own prices (--going)."},
    };
    return findings_given(arena, findings, G_N_ELEMENTS(findings));
}

GArray *findings_given(Arena *arena, const Finding *findings, size_t count) {
    GArray *given = arena_array(arena, sizeof(Finding));
    for (size_t i = 0; i < count; i++) {
        g_array_append_vals(given, &findings[i], findings[i].text != NULL);
    }
    return given;
}

void findings_write(Document *document, const GArray *findings, GPtrArray *lines) {
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = &g_array_index(findings, Finding, i);
        document_paragraph(document, finding->lead_in, finding->text);
        if (lines) {
            g_ptr_array_add(
                lines, arena_printf(document->arena, "%s %s", finding->lead_in, finding->text));
        }
    }
}
