// Whether troops that may fight either way do better mounted or on foot.
#include "sim/commander/quarry.h"

enum {
    DECIDE_WITHIN = 520 * PACE,
    RIDE_BEYOND = 750 * PACE,
    CLEARLY_BETTER = 70,
    A_FASTER_FILE = 30,
};

static int worth_against(Mind *mind, Rival own, const Rival *foe) {
    return worth_of_charge(mind, own, *foe) + worth_of_being_shot(mind, own, *foe);
}

// For one file, against the enemies that are ahead of it, the nearest counting most.
static int worth_of_changing(Mind *mind, Rival own) {
    const BattleElement *element = own.element;
    Rival other = own;
    other.fighter = fighter_as(own.fighter, element->other_kind);
    int sum = 0, weights = 0;
    bool any_near = false;
    for (const Rival *foe = mind->foes; foe < mind->foes + mind->foe_count; foe++) {
        Point seen = point_seen(element->base.front, element->base.facing, foe->element->centre);
        int weight = (DECIDE_WITHIN - ABS(seen.y) - ABS(seen.x) * 3 / 2) / PACE;
        any_near |= point_dot(seen, seen) < squared(RIDE_BEYOND);
        if (weight > 0 && seen.y > 0 && !element_is(foe->element, TRAIT_BAGGAGE)) {
            sum += weight * (worth_against(mind, other, foe) - worth_against(mind, own, foe));
            weights += weight;
        }
    }
    if (!any_near) {
        return element->other_kind->moves[GOING_GOOD] > element->kind->moves[GOING_GOOD]
                   ? A_FASTER_FILE
                   : 0;
    }
    return weights ? sum / weights - CLEARLY_BETTER : 0;
}

void think_of_mounting(Mind *mind, Thought *thought) {
    const Rank *line = &thought->line;
    for (int first = 0, end = 0; first < line->count; first = end + 1) {
        int worth = 0;
        for (end = first; end < line->count && line->files[end].element->other_kind; end++) {
            worth += worth_of_changing(mind, line->files[end]);
        }
        Order order = {.kind = ORDER_MOUNT};
        if (worth > 0 && party_try(mind, line, party_of_files(first, end - first), &order)) {
            thought_offer(mind, thought, party_of_files(first, end - first), &order, worth);
        }
    }
}
