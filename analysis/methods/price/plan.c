// Lists the troops to price and their field, and refuses what cannot be priced.
#include "analysis/methods/price/prices.h"

#include "analysis/methods/roster.h"
#include "analysis/render/wording.h"
#include "sim/rules/side.h"

#include <math.h>

static Side cheaper_drill(const Rules *rules, const char *troop) {
    Side side;
    side_parse(rules, troop, &side, NULL);
    const Number *costs = side_traits(rules, &side)->half_ap;
    if (costs[DRILL_IRREGULAR].entry &&
        costs[DRILL_IRREGULAR].value < costs[side.drills[0]].value) {
        side.drills[0] = DRILL_IRREGULAR;
    }
    return side;
}

static bool check_budget(const Prices *prices, const Price *price, GError **error) {
    Side deepest = file_at_depth(price->file, MAX_RANKS);
    if (prices_files(prices, &price->file) < 1 || prices_files(prices, &deepest) > MOST_FILES) {
        return bad_input(
            error, "a budget of %g AP buys %g elements of %s; a line holds from 1 to %d",
            prices->budget, prices->budget / price->listed, price->troop, MOST_FILES * MAX_RANKS);
    }
    return true;
}

// "all" may well hold ships, but one that is named would be left out without a word.
GPtrArray *prices_read_troops(Arena *arena, const Rules *rules, const char *list, GPtrArray *land,
                              GError **error) {
    GPtrArray *troops = roster_read(arena, rules, list, false, error);
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    for (char **item = items; troops && *item; item++) {
        const GPtrArray *named = roster_read(arena, rules, g_strstrip(*item), false, NULL);
        bool wanted = false, priceable = false;
        for (guint i = 0; named && i < named->len; i++) {
            wanted |= roster_has(troops, named->pdata[i]);
            priceable |= roster_has(land, named->pdata[i]);
        }
        if (wanted && !priceable) {
            bad_input(error, "'%s' holds no land troops that have a cost", *item);
            return NULL;
        }
    }
    return troops;
}

static bool expect_work(Arena *arena, const Prices *prices, double priced, GError **error) {
    // The pilots, the widths round each fair price, and all against all.
    enum { USUAL_PILOTS = 100, USUAL_WIDTHS = 4 };
    double matches = priced * prices->field_size * USUAL_WIDTHS + pow(prices->prices->len, 2) / 2;
    double trials = priced * USUAL_PILOTS * (double)prices_first_pilot(prices) +
                    matches * (double)prices->trials;
    prices->conditions.experiment->work_planned += MATCH_WORK * trials;
    return MATCH_WORK * trials <= MOST_RUN_WORK ||
           bad_input(error,
                     "these prices would take about %s trials, too many to finish; ask for fewer "
                     "trials or troops",
                     say_about(arena, trials));
}

bool prices_plan(Arena *arena, Prices *prices, const char *troops, const char *field,
                 GError **error) {
    const Rules *rules = prices->conditions.rules;
    GPtrArray *land = roster_of_land(arena, rules, false);
    GPtrArray *priced = troops ? prices_read_troops(arena, rules, troops, land, error) : land;
    GPtrArray *enemies = priced ? prices_read_troops(arena, rules, field, land, error) : NULL;
    if (!enemies) {
        return false;
    }
    prices->prices = arena_array(arena, sizeof(Price));
    double counts[2] = {0};
    for (guint i = 0; i < land->len; i++) {
        Price price = {.troop = land->pdata[i],
                       .file = cheaper_drill(rules, land->pdata[i]),
                       .priced = roster_has(priced, land->pdata[i]),
                       .in_field = roster_has(enemies, land->pdata[i])};
        price.listed = side_half_ap(rules, &price.file) / 2.0;
        if (price.priced || price.in_field) {
            if (!check_budget(prices, &price, error)) {
                return false;
            }
            g_array_append_val(prices->prices, price);
            counts[0] += price.priced;
            counts[1] += price.in_field;
        }
    }
    if (counts[0] == 0 || counts[1] == 0) {
        return bad_input(error, "'%s' holds no land troops that have a cost",
                         counts[0] == 0 ? troops : field);
    }
    prices->field_size = (int)counts[1];
    return expect_work(arena, prices, counts[0], error);
}
