#include "sim/rules/side.h"

Side side_of(const Rules *rules, int troop) {
    const Number *costs = rules->traits[troop].half_ap;
    bool irregular = !costs[DRILL_REGULAR].entry && costs[DRILL_IRREGULAR].entry;
    return (Side){.depth = 1,
                  .troops = {(uint8_t)rules->traits[troop].plays_as},
                  .drills = {irregular ? DRILL_IRREGULAR : DRILL_REGULAR}};
}

static void spell_column(const Rules *rules, const Side *side, bool with_drills, GString *text) {
    for (int rank = 0, end = 0; rank < side->depth; rank = end) {
        int troop = side->troops[rank], drill = side->drills[rank];
        while (end < side->depth && side->troops[end] == troop &&
               (!with_drills || side->drills[end] == drill)) {
            end++;
        }
        bool unusual = with_drills && drill != side_of(rules, troop).drills[0];
        g_string_append_printf(text, "%s%s%s", rank ? "/" : "", unusual ? "Irr " : "",
                               rules->catalogue->troops[troop].name);
        if (end - rank > 1) {
            g_string_append_printf(text, ":%d", end - rank);
        }
    }
}

char *side_spelling(const Rules *rules, const Side *side, bool with_drills) {
    GString *text = g_string_new("");
    spell_column(rules, side, with_drills, text);
    for (int i = 0; i < rules->flag_count; i++) {
        if (side->flags[i]) {
            g_string_append_printf(text, ",%s", rules->flags[i].names[0]);
        }
        if (side->flags[i] && rules->flags[i].most) {
            g_string_append_printf(text, "=%d", side->flags[i]);
        }
    }
    if (side->stance != STANCE_DEFAULT) {
        g_string_append_printf(text, ",%s", STANCE_WORDS[side->stance]);
    }
    return g_string_free(text, FALSE);
}

int side_rank_half_ap(const Rules *rules, const Side *side, int rank) {
    Drill drill = side->drills[rank];
    bool general = rank == 0 && side->flags[FLAG_GENERAL];
    return rules->traits[side->troops[rank]].half_ap[drill].value +
           (general ? rules->general_half_ap[drill].value : 0);
}

int side_half_ap(const Rules *rules, const Side *side) {
    int total = 0;
    for (int rank = 0; rank < side->depth; rank++) {
        total += side_rank_half_ap(rules, side, rank);
    }
    return total;
}
